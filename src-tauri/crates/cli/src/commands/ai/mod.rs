mod enable;
mod records;
mod server;
pub mod work;

use std::io::{self, IsTerminal, Write};

use clap::Subcommand;
use faultline_app::ai::{AiRequest, AiSettings, Endpoint, KeyOwner, KeyPlace};
use faultline_app::{Error, Result};
use faultline_model::{GroupId, ProjectId, RunId};
use serde_json::json;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::{BAD, GOOD, Line};
use crate::progress;
use crate::table;

/// Show or change the project's AI-assisted mode, which is off until it is enabled
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  faultline ai enable --url http://127.0.0.1:11434/v1 --model qwen3:8b
  faultline ai test
  faultline ai investigate --group 7
  faultline ai sent --group 7")]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    Enable(Box<enable::Args>),
    /// Turn the mode off. The settings and what the agent decided stay
    Disable,
    /// Send each model one request, with nothing of the project in it
    Test,
    /// Read a key from standard input into the system's keychain
    Key {
        /// For the fast model, and not the deep one
        #[arg(long)]
        fast: bool,
        /// For this MCP server
        #[arg(long, value_name = "NAME", conflicts_with = "fast")]
        server: Option<String>,
        /// Take the key out of the keychain
        #[arg(long)]
        remove: bool,
    },
    Server(server::Args),
    /// Take a run's open groups to the models, or one group to the agent
    Investigate {
        /// [default: the latest]
        #[arg(value_name = "RUN_ID")]
        run: Option<RunId>,
        #[arg(long)]
        group: Option<GroupId>,
    },
    /// Show the tokens used, by day and by run
    Usage,
    /// List the exchanges with models, or print exactly what one of them sent and received
    Sent {
        id: Option<i64>,
        #[arg(long, conflicts_with = "id")]
        group: Option<GroupId>,
    },
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let project = context.project()?.id;
    let settings = context.app.ai_settings(project)?;
    match args.action {
        None => context.show(&settings, |out| describe(out, &settings)),
        Some(Action::Enable(args)) => save(context, project, &args.apply(settings)),
        Some(Action::Disable) => save(context, project, &AiSettings { enabled: false, ..settings }),
        Some(Action::Test) => test(context, project, &settings),
        Some(Action::Key { fast, server, remove }) => key(context, project, settings, (fast, server), remove),
        Some(Action::Server(args)) => server::run(args, context, project, settings),
        Some(Action::Investigate { run, group }) => {
            let run = group.map_or_else(|| context.run(run), |group| context.run_of_group(run, group))?;
            let summary = work::investigate(context, &AiRequest { runs: vec![run.id], group, by_user: true })?;
            context.show(&summary, |out| work::describe(out, &summary))
        }
        Some(Action::Usage) => records::usage(context, project),
        Some(Action::Sent { id: Some(id), .. }) => records::transcript(context, project, id),
        Some(Action::Sent { group, .. }) => records::transcripts(context, project, group),
    }
}

fn save(context: &Context, project: ProjectId, settings: &AiSettings) -> Result<Exit> {
    context.app.save_ai_settings(project, settings)?;
    context.show(settings, |out| describe(out, settings))
}

fn describe(out: &mut dyn Write, settings: &AiSettings) -> io::Result<()> {
    if !settings.enabled {
        return writeln!(out, "AI-assisted mode is off. Nothing is sent anywhere.");
    }
    let endpoint = |endpoint: &Endpoint| {
        let images = if endpoint.images { ", gets screenshots" } else { "" };
        format!(
            "{} at {} ({}{images})",
            endpoint.model,
            endpoint.url,
            endpoint.location().map_or("", |location| location.label())
        )
    };
    let mut rows = vec![
        ("deep model", endpoint(&settings.deep)),
        ("fast model", settings.fast.as_ref().map_or("the same".into(), endpoint)),
        ("allowed", Vec::from_iter(settings.allowed.iter().map(|location| location.label())).join(", ")),
        ("budget", format!("{} tokens a day", settings.daily_tokens)),
        (
            "for a group",
            format!("{} steps, {} s, replies of {} tokens", settings.steps, settings.seconds, settings.reply_tokens),
        ),
    ];
    rows.extend(
        settings.servers.iter().map(|server| ("MCP server", format!("{}: {}", server.name, server::allowed(server)))),
    );
    writeln!(out, "AI-assisted mode is on.")?;
    table::print(out, ["Setting", "Value"], rows.into_iter().map(|(name, value)| [name.to_owned(), value]))
}

fn test(context: &Context, project: ProjectId, settings: &AiSettings) -> Result<Exit> {
    if settings.deep.url.is_empty() {
        return Err(Error::BadInput("no model is set: faultline ai enable --url URL --model NAME".into()));
    }
    let tests = progress::with_spinner("Waiting for the model", || context.app.test_models(project, settings))?;
    context.show(&json!({ "models": tests }), |out| {
        tests.iter().try_for_each(|test| match &test.problem {
            None => writeln!(out, "{GOOD}{} answered{GOOD:#} in {} ms", Line(&test.model), test.milliseconds),
            Some(problem) => writeln!(out, "{BAD}{} failed:{BAD:#} {}", Line(&test.model), Line(problem)),
        })
    })?;
    Ok(if tests.iter().all(|test| test.problem.is_none()) { Exit::Done } else { Exit::OtherError })
}

fn key(
    context: &Context,
    project: ProjectId,
    mut settings: AiSettings,
    whose: (bool, Option<String>),
    remove: bool,
) -> Result<Exit> {
    let (owner, place): (_, &mut KeyPlace) = match whose {
        (_, Some(name)) => {
            let server = server::named(&mut settings, &name)?;
            (KeyOwner::Server(server.clone()), &mut server.key)
        }
        (fast, None) => {
            let endpoint = if fast { settings.fast.as_mut() } else { Some(&mut settings.deep) };
            let endpoint = endpoint.filter(|endpoint| !endpoint.url.is_empty());
            let endpoint =
                endpoint.ok_or_else(|| Error::BadInput("that model is not set: see faultline ai enable".into()))?;
            (KeyOwner::Endpoint(endpoint.clone()), &mut endpoint.key)
        }
    };
    place.keychain = !remove;
    if !remove && io::stdin().is_terminal() {
        return Err(Error::BadInput(
            "pipe the key in, so that it shows neither on the screen nor in the history".into(),
        ));
    }
    let key = (!remove).then(|| io::read_to_string(io::stdin())).transpose();
    context
        .app
        .store_key(&owner, key.map_err(|cause| Error::BadInput(format!("standard input: {cause}")))?.as_deref())?;
    context.app.save_ai_settings(project, &settings)?;
    context.say(&settings, if remove { "The key is out of the keychain." } else { "The key is in the keychain." })
}
