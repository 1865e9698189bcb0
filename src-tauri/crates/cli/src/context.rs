//! The options that every command takes, and what they resolve to.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use faultline_app::ci::CiBuild;
use faultline_app::project_file::ProjectFile;
use faultline_app::tests::choose_by_name;
use faultline_app::{App, Error, Range, Result};
use faultline_model::{GroupId, Project, ProjectId, Run, RunId, TestId};
use serde::Serialize;

use crate::exit::Exit;
use crate::output;

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// The database [default: the desktop app's]
    #[arg(long, global = true, value_name = "FILE", env = "FAULTLINE_DB")]
    db: Option<PathBuf>,
    /// The project, made on first use [default: for an import, the one whose tests it shares; otherwise the one last
    /// imported into]
    #[arg(long, global = true, value_name = "NAME", env = "FAULTLINE_PROJECT")]
    project: Option<String>,
    /// The project file [default: the nearest faultline.toml in this checkout]
    #[arg(long, global = true, value_name = "FILE", env = "FAULTLINE_CONFIG")]
    config: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long, global = true)]
    json: bool,
}

pub struct Context {
    pub app: App,
    pub project_name: Option<String>,
    pub json: bool,
}

impl Context {
    pub fn open(options: Options) -> Result<Self> {
        let mut context = Self { app: App::open(options.db.clone())?, ..Self::unopened(&options)? };
        let named = options.config.is_some();
        if let Some(path) = options.config.or_else(|| ProjectFile::find(&std::env::current_dir().ok()?)) {
            context.follow(&path, named)?;
        }
        if CiBuild::from_environment().is_some() {
            ProjectFile::pin(None);
        }
        Ok(context)
    }

    /// For a command that must work whatever state the database and the project file are in.
    pub fn unopened(options: &Options) -> Result<Self> {
        let (app, project_name) = (App::unopened(options.db.clone())?, options.project.clone());
        Ok(Self { app, project_name, json: options.json })
    }

    /// A file that was merely found in the checkout is left alone where `--project` names another project.
    fn follow(&mut self, path: &Path, named: bool) -> Result<()> {
        let its_project = ProjectFile::read(path)?.project.clone();
        let Some(name) = self.project_name.clone().or(its_project.clone()) else {
            let (path, fix) = (path.display(), "begin it with project = \"NAME\", or pass --project");
            return Err(Error::BadInput(format!("{path}, line 1: it does not say which project it is for: {fix}")));
        };
        if let Some(other) = its_project.filter(|its| !named && its.trim() != name.trim()) {
            output::warn(format_args!("{} is not used, because it is for project “{other}”", path.display()));
            return Ok(());
        }
        let project = self.app.project_named(&name)?.id;
        self.app.link_project_file(project, Some(path))?;
        ProjectFile::pin(Some((project, path.to_owned())));
        self.project_name = Some(name);
        Ok(())
    }

    /// `None` in an empty database.
    pub fn project_if_any(&self) -> Result<Option<Project>> {
        self.named_project()?.map_or_else(|| self.app.latest_project(), |project| Ok(Some(project)))
    }

    pub fn project(&self) -> Result<Project> {
        let missing = || {
            Error::BadInput("nothing has been imported yet. Begin with `faultline import PATH`, or name a new project with --project".into())
        };
        self.project_if_any()?.ok_or_else(missing)
    }

    /// For a command on the stored settings, where the project file has a say in `part` too.
    pub fn warn_if_file_holds(&self, project: ProjectId, part: &str) -> Result<()> {
        if let Some(file) = self.app.project_file_status(project)?
            && let Some(held) = file.holds.iter().find(|words| words.contains(part))
        {
            output::warn(format_args!("{} has {held}, not shown here. The file comes first", file.path.display()));
        }
        Ok(())
    }

    /// The project's latest run by default.
    pub fn run(&self, id: Option<RunId>) -> Result<Run> {
        let Some(id) = id else {
            let project = self.project()?;
            let missing = || Error::BadInput(format!("project “{}” has no run yet", project.name));
            return self.app.latest_run(project.id)?.ok_or_else(missing);
        };
        let run = self.app.run(id)?.run;
        match self.named_project()? {
            Some(project) if project.id != run.project => {
                Err(Error::BadInput(format!("run {id} is not in project “{}”", project.name)))
            }
            _ => Ok(run),
        }
    }

    /// The latest run that has the group by default.
    pub fn run_of_group(&self, run: Option<RunId>, group: GroupId) -> Result<Run> {
        match run {
            Some(_) => self.run(run),
            None => self.app.latest_run_of_group(self.named_project()?.map(|project| project.id), group),
        }
    }

    pub fn member_named(&self, run: RunId, group: GroupId, name: &str) -> Result<TestId> {
        let members = self.app.members(run, group, name, Range::ALL)?.rows;
        choose_by_name(name, members.into_iter().map(|member| (member.test_id, member.test)).collect())
    }

    /// Prints `value` as JSON or, for a person, through `readable`.
    pub fn show(
        &self,
        value: &impl Serialize,
        readable: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Exit> {
        if self.json { output::print_json(value) } else { output::print(readable) }.map(|()| Exit::Done)
    }

    /// For a command whose outcome is one sentence.
    pub fn say(&self, value: &impl Serialize, sentence: &str) -> Result<Exit> {
        self.show(value, |out| writeln!(out, "{}", output::Lines(sentence)))
    }

    pub fn named_project(&self) -> Result<Option<Project>> {
        self.project_name.as_deref().map(|name| self.app.project_named(name)).transpose()
    }
}
