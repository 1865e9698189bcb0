use std::io::{self, Write};
use std::path::PathBuf;

use faultline_app::Result;
use faultline_app::ai::AiSummary;
use faultline_app::ci::CiBuild;
use faultline_app::import::{ImportChange, ImportControl, ImportRequest, ImportSummary, ImportedRun};
use faultline_app::wording::plural;
use faultline_model::{Layout, Run, RunFiles, RunId};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::ai::work;
use super::values;
use crate::context::Context;
use crate::exit::Exit;
use crate::output::{self, FAINT, Line, STRONG, counts};
use crate::progress;

/// Import and analyse report files, folders or zip archives
///
/// Each PATH is one run, unless it plainly holds several. Importing the same content again changes nothing.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline import target/
  faultline import --one-run shard-1.zip shard-2.zip --attribute branch=main
  faultline import --rerun-of 12 rerun-results/")]
pub struct Args {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Make one run of everything given, as for shards
    #[arg(long, group = "layout")]
    one_run: bool,
    /// Make a run of each sub-folder or archive
    #[arg(long, group = "layout")]
    run_per_part: bool,
    /// Make a run of each launch in an Allure folder that was never cleaned
    #[arg(long, group = "layout")]
    run_per_launch: bool,
    /// Add the results to this run as further attempts
    #[arg(long, group = "layout", value_name = "RUN_ID")]
    rerun_of: Option<RunId>,
    /// Set a run attribute, such as branch, commit, build or environment
    #[arg(long = "attribute", value_name = "KEY=VALUE", value_parser = values::attribute)]
    attributes: Vec<(String, String)>,
}

#[derive(Serialize)]
struct Imported<'a> {
    runs: Vec<ImportedJson<'a>>,
    guess: &'a Option<String>,
    passed_over: u64,
    refused: &'a [String],
    ai: &'a Option<AiSummary>,
}

#[derive(Serialize)]
struct ImportedJson<'a> {
    #[serde(flatten)]
    run: &'a Run,
    project_name: &'a str,
    change: ImportChange,
    files: &'a RunFiles,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let chosen = [
        (args.one_run, Layout::OneRun),
        (args.run_per_part, Layout::RunPerPart),
        (args.run_per_launch, Layout::RunPerLaunch),
    ];
    let request = ImportRequest {
        paths: args.paths,
        project: context.project_name.clone(),
        layout: chosen.into_iter().find_map(|(chosen, layout)| chosen.then_some(layout)).unwrap_or_default(),
        attributes: args.attributes.into_iter().collect(),
        rerun_of: args.rerun_of.map(|run| context.run(Some(run))).transpose()?.map(|run| run.id),
        ci: CiBuild::from_environment(),
        ..ImportRequest::default()
    };
    let summary = with_progress(|control| context.app.import(&request, control))?;
    summary.runs.iter().for_each(warn_of_files);
    summary.refused.iter().for_each(|cause| output::warn(format_args!("not imported: {cause}")));
    let ai = work::after_import(context, &summary.runs)?;
    let runs = summary.runs.iter().map(|imported| ImportedJson {
        run: &imported.run,
        project_name: &imported.project.name,
        change: imported.change,
        files: &imported.files,
    });
    let imported = Imported {
        runs: runs.collect(),
        guess: &summary.guess,
        passed_over: summary.passed_over,
        refused: &summary.refused,
        ai: &ai,
    };
    context.show(&imported, |out| describe(out, &summary).and_then(|()| work::describe(out, &ai)))?;
    Ok(if summary.refused.is_empty() { Exit::Done } else { Exit::UnusableInput })
}

fn with_progress<T>(work: impl FnOnce(&ImportControl) -> T) -> T {
    const STEPS: f64 = 1000.0;
    let control = ImportControl::default();
    let bar = || {
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {wide_msg}");
        ProgressBar::new(STEPS as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
    };
    let show = |bar: &ProgressBar| {
        let progress = control.progress();
        bar.set_position((progress.done.unwrap_or(0.0) * STEPS) as u64);
        bar.set_message(progress.done.map_or("Looking for reports".into(), |_| Line(&progress.current).to_string()));
    };
    progress::while_showing(bar, show, || work(&control))
}

fn warn_of_files(ImportedRun { run, files, .. }: &ImportedRun) {
    for note in &files.broken {
        output::warn(format_args!("run {} is incomplete: {}: {}", run.id, note.path, note.reason));
    }
    for note in &files.warnings {
        output::warn(format_args!("{}: {}", note.path, note.reason));
    }
}

pub fn describe_run(out: &mut dyn Write, imported: &ImportedRun) -> io::Result<()> {
    let ImportedRun { run, project, new_project, change, .. } = imported;
    let what = match change {
        ImportChange::Added if *new_project => "imported into the new project",
        ImportChange::Added => "imported into project",
        ImportChange::Unchanged => "was imported before, into project",
        ImportChange::Completed => "is updated with the mended files, in project",
        ImportChange::RerunAdded => "has the rerun added, in project",
    };
    let (name, project) = (Line(&run.name), Line(&project.name));
    writeln!(out, "{STRONG}Run {}{STRONG:#} ({name}) {what} “{project}”: {}", run.id, counts(run.counts))
}

fn describe(out: &mut dyn Write, summary: &ImportSummary) -> io::Result<()> {
    for imported in &summary.runs {
        describe_run(out, imported)?;
        let files = &imported.files;
        if summary.runs.len() == 1 {
            for read in &files.read {
                writeln!(
                    out,
                    "  {FAINT}read {} ({}, {}){FAINT:#}",
                    Line(&read.path),
                    read.format,
                    plural(read.files, "file")
                )?;
            }
        }
        for note in &files.skipped {
            writeln!(out, "  {FAINT}skipped {}: {}{FAINT:#}", Line(&note.path), Line(&note.reason))?;
        }
    }
    if summary.passed_over > 0 {
        writeln!(out, "{FAINT}Passed over {} with no report inside.{FAINT:#}", plural(summary.passed_over, "file"))?;
    }
    if let Some(guess) = &summary.guess {
        writeln!(out, "{}", Line(guess))?;
    }
    for layout in &summary.alternatives {
        let option = match layout {
            Layout::OneRun => "--one-run makes one run of it all",
            Layout::RunPerPart => "--run-per-part makes a run of each part",
            Layout::RunPerLaunch => "--run-per-launch makes a run of each launch",
            Layout::Guess => continue,
        };
        writeln!(
            out,
            "{FAINT}If that is wrong, delete with `faultline run delete` and import again: {option}.{FAINT:#}"
        )?;
    }
    Ok(())
}
