//! Puts one drafted run in the database.

use faultline_model::{ContentId, Project, Run, RunFiles, Timestamp};
use faultline_store::{Store, TestIds};
use rustc_hash::FxHashSet;

use super::{Drafted, ImportChange, ImportRequest, ImportedRun, destination, rerun};
use crate::analyse::Analyser;
use crate::period::DAY_MS;
use crate::{Result, projects, runs};

/// What carries over from one run of an import to the next. An error ends the import, and this with it.
pub struct Storing<'a> {
    request: &'a ImportRequest,
    /// A path holds several runs, so they may be earlier builds'.
    many_runs: bool,
    test_ids: TestIds,
    analyser: Analyser,
    last_project: Option<Project>,
}

impl<'a> Storing<'a> {
    pub fn new(request: &'a ImportRequest, many_runs: bool) -> Self {
        Self { request, many_runs, test_ids: TestIds::default(), analyser: Analyser::default(), last_project: None }
    }

    pub fn store(&mut self, store: &Store, mut drafted: Drafted) -> Result<ImportedRun> {
        let digest = digest(&mut drafted.read.file_digests);
        if self.last_project.is_none() {
            store.delete_runs(&self.request.replacing)?;
        }
        let projects_before = store.projects()?.len();
        let same_content = store.runs_importing(digest)?;
        let project = self.project(store, &drafted, &same_content)?;
        let new_project = store.projects()?.len() > projects_before;
        self.last_project = Some(project.clone());

        let now_whole = drafted.read.facts.files.broken.is_empty() && self.request.rerun_of.is_none();
        let unchanged =
            same_content.into_iter().find(|run| run.project == project.id && !(run.incomplete && now_whole));
        let (run, change) = match unchanged {
            Some(run) => (run, ImportChange::Unchanged),
            None => self.save(store, &project, drafted, digest)?,
        };
        self.request.ci.as_ref().map(|build| build.note_import(store, &run)).transpose()?;
        Ok(ImportedRun { files: store.run_files(run.id)?, run, project, new_project, change })
    }

    fn project(&self, store: &Store, drafted: &Drafted, same_content: &[Run]) -> Result<Project> {
        if let Some(run) = self.request.rerun_of {
            return projects::existing(store, runs::existing(store, run)?.project);
        }
        if let Some(name) = &self.request.project {
            return projects::find_or_add(store, name);
        }
        if let Some(run) = same_content.first() {
            return projects::existing(store, run.project);
        }
        // A folder of builds is one project's, however much its tests changed.
        let same_folder = self.last_project.clone().filter(|_| self.request.paths.len() == 1);
        if let Some(project) =
            same_folder.map_or_else(|| destination::sharing_tests(store, &drafted.draft), |p| Ok(Some(p)))?
        {
            return Ok(project);
        }
        let path = self.request.paths.first().cloned().unwrap_or_default();
        Ok(store.add_project(&destination::new_name(store, &path)?)?)
    }

    fn save(
        &mut self,
        store: &Store,
        project: &Project,
        drafted: Drafted,
        digest: ContentId,
    ) -> Result<(Run, ImportChange)> {
        let Drafted { read, mut draft, rerun } = drafted;
        let (facts, mut digests) = (read.facts, read.file_digests);
        let (mut files, now) = (facts.files, Timestamp::now());
        let incomplete = store.incomplete_runs(project.id)?;
        let (mut run, change) = if let Some(id) = self.request.rerun_of {
            rerun::join(store, id, rerun, &mut draft)?;
            files = joined(store.run_files(id)?, files);
            digests.extend(incomplete.into_iter().filter(|(run, _)| *run == id).flat_map(|(_, digests)| digests));
            (runs::existing(store, id)?, ImportChange::RerunAdded)
        } else if let Some((id, _)) = {
            let held = FxHashSet::from_iter(&digests);
            incomplete.into_iter().find(|(_, read)| read.iter().all(|digest| held.contains(digest)))
        } {
            (runs::existing(store, id)?, ImportChange::Completed)
        } else {
            let started_at = facts.started_at.unwrap_or(now);
            (Run { project: project.id, name: facts.name, started_at, ..Run::default() }, ImportChange::Added)
        };
        let build = self.request.ci.as_ref().filter(|_| !self.many_runs || now.0 - run.started_at.0 < DAY_MS);
        for (key, value) in facts.attributes.into_iter().chain(build.into_iter().flat_map(|ci| ci.attributes.clone())) {
            run.attributes.entry(key).or_insert(value);
        }
        run.attributes.extend(self.request.attributes.clone());
        (run.imported_at, run.incomplete) = (now, !files.broken.is_empty());

        let failed = store.save_results(&mut run, draft, &mut self.test_ids)?;
        store.note_import(run.id, digest)?;
        store.save_run_files(run.id, &files, &digests)?;
        self.analyser.analyse(store, &run, &failed)?;
        Ok((run, change))
    }
}

/// Of the files' content alone, so that a copy or a zip of a folder is the same run.
fn digest(files: &mut [ContentId]) -> ContentId {
    files.sort_unstable();
    ContentId::of(&files.iter().flat_map(|file| file.0.to_be_bytes()).collect::<Vec<_>>())
}

fn joined(mut first: RunFiles, later: RunFiles) -> RunFiles {
    first.read.extend(later.read);
    first.broken.extend(later.broken);
    first.skipped.extend(later.skipped);
    first.warnings.extend(later.warnings);
    first
}
