//! The models' work, done beside everything else so that no import waits for it.

use std::sync::{Arc, Mutex};
use std::thread;

use faultline_app::App;
use faultline_app::ai::{AiControl, AiProgress, AiRequest, AskAnswer};
use faultline_app::import::{ImportRequest, ImportSummary};
use faultline_model::{GroupId, ProjectId, RunId};

use crate::events::HostEvent;
use crate::host::{Host, Result, lock};

#[derive(Default)]
pub struct Investigations {
    /// Under way or waiting.
    open: Mutex<Vec<Arc<AiControl>>>,
    /// Work that nobody asked for takes turns, so that a local model is not asked for several things at once.
    turn: Mutex<()>,
    question: Mutex<Arc<AiControl>>,
}

impl Host {
    /// Returns at once. The page is told when the work starts and how it ended.
    pub fn investigate(&self, request: AiRequest) {
        let (host, control) = (self.clone(), Arc::<AiControl>::default());
        lock(&self.investigations.open).push(Arc::clone(&control));
        self.send(HostEvent::Investigating);
        thread::spawn(move || {
            let turn = (!request.by_user).then(|| lock(&host.investigations.turn));
            let outcome = host.app.investigate(&request, &control);
            drop(turn);
            lock(&host.investigations.open).retain(|other| !Arc::ptr_eq(other, &control));
            let (summary, error) =
                outcome.map_or_else(|error| (None, Some(error.to_string())), |summary| (summary, None));
            host.send(HostEvent::Investigated {
                summary,
                error,
                cancelled: control.is_cancelled(),
                by_user: request.by_user,
            });
        });
    }

    /// Takes a run's open groups up the ladder, or one group to the agent.
    pub fn investigate_now(&self, run: RunId, group: Option<GroupId>) -> Result<()> {
        self.investigate(AiRequest { runs: vec![run], group, by_user: true });
        Ok(())
    }

    pub fn import_and_investigate(&self, request: &ImportRequest) -> Result<ImportSummary> {
        let imported = self.imports.run(&self.app, request)?;
        self.investigate(AiRequest::after(&imported.runs));
        Ok(imported)
    }

    pub fn reanalyse_and_investigate(&self, runs: Vec<RunId>) -> Result<()> {
        self.app.reanalyse(&runs, |_| true)?;
        self.investigate(AiRequest { runs, ..AiRequest::default() });
        Ok(())
    }
}

impl Investigations {
    pub fn progress(&self) -> Result<Vec<AiProgress>> {
        Ok(lock(&self.open).iter().map(|control| control.progress()).collect())
    }

    pub fn cancel(&self) -> Result<()> {
        lock(&self.open).iter().for_each(|control| control.cancel());
        Ok(())
    }

    pub fn ask(&self, app: &App, project: ProjectId, question: &str) -> Result<AskAnswer> {
        let control = Arc::<AiControl>::default();
        std::mem::replace(&mut *lock(&self.question), Arc::clone(&control)).cancel();
        Ok(app.ask(project, question, &control)?)
    }

    pub fn question_steps(&self) -> Result<Vec<String>> {
        Ok(lock(&self.question).progress().steps)
    }

    pub fn cancel_question(&self) -> Result<()> {
        lock(&self.question).cancel();
        Ok(())
    }
}
