use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use faultline_app::Result;
use faultline_model::{AnalysisSettings, ProjectId};

use crate::context::Context;
use crate::exit::Exit;
use crate::table;

/// Show or change what the project tells the analysis
///
/// A list is separated by commas and replaces the one before. An empty value clears a setting.
#[derive(clap::Args, Default, PartialEq)]
#[command(after_help = "\
Examples:
  faultline settings --openapi api/openapi.yaml --repository .
  faultline settings --product-packages com.acme.billing --dependencies mail.example.com,redis")]
pub struct Args {
    /// The product's OpenAPI description, as JSON or YAML
    #[arg(long, value_name = "FILE")]
    openapi: Option<String>,
    /// A git checkout of the product or its tests
    #[arg(long, value_name = "FOLDER")]
    repository: Option<String>,
    /// Package or path prefixes of the product's code
    #[arg(long, value_name = "LIST")]
    product_packages: Option<String>,
    /// Package or path prefixes of the test code
    #[arg(long, value_name = "LIST")]
    test_packages: Option<String>,
    /// Hosts and services that are outside the product
    #[arg(long, value_name = "LIST")]
    dependencies: Option<String>,
    /// Whether failures that are alike but not equal may share a group
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    near_grouping: Option<bool>,
    /// How alike two messages must be for that, from 0 to 1
    #[arg(long, value_name = "NUMBER")]
    similarity_threshold: Option<f64>,
    /// Whether signatures ignore line numbers
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    strip_line_numbers: Option<bool>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let project = context.project()?.id;
    context.warn_if_file_holds(project, "analysis")?;
    let now = context.app.analysis_settings(project)?;
    if args == Args::default() {
        return context.show(&now, |out| table::print(out, ["Setting", "Value"], rows(&now)));
    }
    let path = |text: String| std::path::absolute(text).ok();
    let list =
        |text: String| text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect();
    let changed = AnalysisSettings {
        openapi_file: args.openapi.map_or(now.openapi_file, path),
        repository: args.repository.map_or(now.repository, path),
        product_packages: args.product_packages.map_or(now.product_packages, list),
        test_packages: args.test_packages.map_or(now.test_packages, list),
        dependencies: args.dependencies.map_or(now.dependencies, list),
        near_grouping: args.near_grouping.unwrap_or(now.near_grouping),
        similarity_threshold: args.similarity_threshold.unwrap_or(now.similarity_threshold),
        strip_line_numbers: args.strip_line_numbers.unwrap_or(now.strip_line_numbers),
        ..now
    };
    save(context, project, &changed)
}

pub fn save(context: &Context, project: ProjectId, settings: &AnalysisSettings) -> Result<Exit> {
    context.app.save_analysis_settings(project, settings)?;
    context.say(settings, "Saved for the next import. `faultline analyze --all` applies it to stored runs.")
}

fn rows(settings: &AnalysisSettings) -> [[String; 2]; 8] {
    let path = |path: &Option<PathBuf>| path.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
    let switch = |on| String::from(if on { "on" } else { "off" });
    [
        ("openapi", path(&settings.openapi_file)),
        ("repository", path(&settings.repository)),
        ("product-packages", settings.product_packages.join(",")),
        ("test-packages", settings.test_packages.join(",")),
        ("dependencies", settings.dependencies.join(",")),
        ("near-grouping", switch(settings.near_grouping)),
        ("similarity-threshold", settings.similarity_threshold.to_string()),
        ("strip-line-numbers", switch(settings.strip_line_numbers)),
    ]
    .map(|(name, value)| [name.to_owned(), value])
}
