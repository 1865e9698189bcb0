//! The model's part in `import`, `analyze`, `watch` and `ask`.

use std::io::{self, Write};

use faultline_app::Result;
use faultline_app::ai::{AiControl, AiRequest, AiSummary};
use faultline_app::import::ImportedRun;
use faultline_app::wording::plural;
use indicatif::ProgressBar;

use crate::context::Context;
use crate::output::{self, Line};
use crate::progress;

/// `None` where the mode is off.
pub fn investigate(context: &Context, request: &AiRequest) -> Result<Option<AiSummary>> {
    let summary = with_progress(|control| context.app.investigate(request, control))?;
    if let Some(AiSummary { problems, stopped, .. }) = &summary {
        problems.iter().for_each(output::warn);
        stopped.iter().for_each(|why| {
            output::warn(format_args!("the model's work stopped, and the built-in results stand: {why}"))
        });
    }
    Ok(summary)
}

pub fn after_import(context: &Context, imported: &[ImportedRun]) -> Result<Option<AiSummary>> {
    investigate(context, &AiRequest::after(imported))
}

pub fn describe(out: &mut dyn Write, summary: &Option<AiSummary>) -> io::Result<()> {
    let Some(AiSummary { groups, settled, given_up, tokens, .. }) = summary else { return Ok(()) };
    if *groups == 0 {
        return writeln!(out, "No group needed a model.");
    }
    writeln!(
        out,
        "The model decided or confirmed {settled} of {}, for {}.",
        plural(*groups, "group"),
        plural(tokens.total(), "token")
    )?;
    if *given_up > 0 {
        writeln!(
            out,
            "It had left {given_up} of them open twice before. `faultline ai investigate` tries those again."
        )?;
    }
    Ok(())
}

pub fn with_progress<T>(work: impl FnOnce(&AiControl) -> T) -> T {
    let control = AiControl::default();
    let show = |spinner: &ProgressBar| {
        let progress = control.progress();
        let group = progress
            .group
            .map(|group| format!("Group {group} ({} of {}): ", progress.groups_done + 1, progress.groups));
        let step = progress.steps.last().map_or("waiting for the model", String::as_str);
        spinner.set_message(format!("{}{:.70}", group.unwrap_or_default(), Line(step)));
        spinner.tick();
    };
    progress::while_showing(ProgressBar::new_spinner, show, || work(&control))
}
