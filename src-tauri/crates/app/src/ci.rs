//! The CI build that this process is part of, and the runs that it imported.

use faultline_model::{Attributes, ProjectId, Run, RunId, attribute};
use faultline_store::Store;
use serde::{Deserialize, Serialize};

use crate::{App, Error, Result};

const RECEIPTS_SECTION: &str = "ci_receipts";
const KEPT_RECEIPTS: usize = 500;

/// The variables of one CI service. Of several names, the first that is set counts.
struct Service {
    marker: &'static str,
    branch: &'static str,
    /// Set for a pull request: the branch that it is to be merged into.
    target: &'static str,
    commit: &'static str,
    /// The number that people know the build by, and what is unique to it.
    number: &'static str,
    id: &'static str,
    job: &'static str,
    attempt: &'static str,
}

#[rustfmt::skip]
const SERVICES: &[Service] = &[
    Service { marker: "GITHUB_ACTIONS", branch: "GITHUB_HEAD_REF GITHUB_REF_NAME", target: "GITHUB_BASE_REF",
        commit: "GITHUB_SHA", number: "GITHUB_RUN_NUMBER", id: "GITHUB_RUN_ID",
        job: "GITHUB_JOB", attempt: "GITHUB_RUN_ATTEMPT" },
    Service { marker: "GITLAB_CI", branch: "CI_MERGE_REQUEST_SOURCE_BRANCH_NAME CI_COMMIT_REF_NAME",
        target: "CI_MERGE_REQUEST_TARGET_BRANCH_NAME", commit: "CI_COMMIT_SHA", number: "CI_PIPELINE_IID",
        id: "CI_PIPELINE_ID", job: "CI_JOB_NAME", attempt: "CI_JOB_ID" },
    Service { marker: "JENKINS_URL JENKINS_HOME", branch: "CHANGE_BRANCH BRANCH_NAME GIT_BRANCH",
        target: "CHANGE_TARGET", commit: "GIT_COMMIT", number: "BUILD_NUMBER", id: "BUILD_TAG", job: "", attempt: "" },
    Service { marker: "TF_BUILD", branch: "SYSTEM_PULLREQUEST_SOURCEBRANCH BUILD_SOURCEBRANCH",
        target: "SYSTEM_PULLREQUEST_TARGETBRANCH", commit: "BUILD_SOURCEVERSION", number: "BUILD_BUILDNUMBER",
        id: "BUILD_BUILDID", job: "SYSTEM_JOBNAME", attempt: "SYSTEM_JOBATTEMPT" },
    Service { marker: "CIRCLECI", branch: "CIRCLE_BRANCH", target: "", commit: "CIRCLE_SHA1",
        number: "CIRCLE_BUILD_NUM", id: "CIRCLE_WORKFLOW_ID", job: "", attempt: "" },
    Service { marker: "BUILDKITE", branch: "BUILDKITE_BRANCH", target: "BUILDKITE_PULL_REQUEST_BASE_BRANCH",
        commit: "BUILDKITE_COMMIT", number: "BUILDKITE_BUILD_NUMBER", id: "BUILDKITE_BUILD_ID",
        job: "BUILDKITE_STEP_ID", attempt: "BUILDKITE_RETRY_COUNT" },
    Service { marker: "BITBUCKET_BUILD_NUMBER", branch: "BITBUCKET_BRANCH", target: "BITBUCKET_PR_DESTINATION_BRANCH",
        commit: "BITBUCKET_COMMIT", number: "BITBUCKET_BUILD_NUMBER", id: "BITBUCKET_PIPELINE_UUID",
        job: "BITBUCKET_STEP_UUID", attempt: "BITBUCKET_STEP_RUN_NUMBER" },
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CiBuild {
    /// Branch, commit and build, as far as the service tells them.
    pub attributes: Attributes,
    stage: Stage,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Stage {
    build: String,
    job: String,
    attempt: String,
}

/// Which stage imported which run, oldest first. Attributes cannot say that: two builds can write identical reports.
type Receipts = Vec<(Stage, RunId)>;

impl CiBuild {
    /// `None` outside CI.
    pub fn from_environment() -> Option<Self> {
        let value = |names: &str| {
            names.split_whitespace().find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
        };
        let service = SERVICES.iter().find(|service| value(service.marker).is_some())?;
        let short = |name: String| name.trim_start_matches("refs/heads/").trim_start_matches("origin/").to_owned();
        // A pull request from a fork's `main` must not become the baseline of ours.
        let branch = match (value(service.branch).map(short), value(service.target).map(short)) {
            (Some(branch), Some(target)) if branch == target => Some(format!("fork/{branch}")),
            (branch, _) => branch,
        };
        let known = [
            (attribute::BRANCH, branch),
            (attribute::COMMIT, value(service.commit)),
            (attribute::BUILD, value(service.number)),
        ];
        let text = |names| value(names).unwrap_or_default();
        Some(Self {
            attributes: known.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect(),
            stage: Stage {
                build: [service.id, service.number, service.commit].map(text).join(" "),
                job: text(service.job),
                attempt: text(service.attempt),
            },
        })
    }

    /// A job that is run again replaces what it imported the time before.
    pub(crate) fn note_import(&self, store: &Store, run: &Run) -> Result<()> {
        let (mut receipts, now): (Receipts, _) = (store.settings(run.project, RECEIPTS_SECTION)?, &self.stage);
        receipts.retain(|(old, id)| {
            (&old.build, &old.job) != (&now.build, &now.job) || (old.attempt == now.attempt && *id != run.id)
        });
        receipts.push((now.clone(), run.id));
        receipts.drain(..receipts.len().saturating_sub(KEPT_RECEIPTS));
        Ok(store.save_settings(run.project, RECEIPTS_SECTION, &receipts)?)
    }
}

impl App {
    /// The runs that `build` imported, into `project` or into any. Empty where runs are imported outside CI.
    ///
    /// Fails where the latest run is another build's: a gate must not pass on the history that a cache restored.
    pub fn runs_of_build(&self, build: &CiBuild, project: Option<ProjectId>) -> Result<Vec<Run>> {
        self.read(|store| {
            let (mut runs, mut foreign) = (Vec::<Run>::new(), None);
            for of in store.projects()?.iter().filter(|of| project.is_none_or(|named| named == of.id)) {
                let latest = store.latest_runs(of.id, 1)?.pop().map(|run| run.id);
                for (stage, run) in store.settings::<Receipts>(of.id, RECEIPTS_SECTION)? {
                    if stage.build != build.stage.build {
                        foreign = foreign.or(latest.filter(|latest| *latest == run));
                    } else if runs.iter().all(|listed| listed.id != run) {
                        runs.extend(store.run(run)?);
                    }
                }
            }
            match foreign.filter(|_| runs.is_empty()) {
                Some(run) => Err(Error::BadInput(format!(
                    "this build has imported no run, and run {run} is another build's. Import its reports, or name a run"
                ))),
                None => Ok(runs),
            }
        })
    }
}
