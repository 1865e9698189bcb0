//! What the rest of the run, the repository and the API specification say about a group.

use faultline_model::{Answer, Commit, Evidence, Place};

use super::Subject;
use crate::conclusion::Reply;
use crate::openapi::Verdict;
use crate::reading::Clue;
use crate::signals as is;
use crate::text::count;

const MOST_SUSPECTS: usize = 10;

/// What the specification says of one member's request and response.
pub struct Checked {
    pub verdict: Verdict,
    pub reason: String,
    pub evidence: Vec<Evidence>,
}

impl Checked {
    pub fn breach(&self) -> Option<Clue> {
        (self.verdict == Verdict::ResponseInvalid)
            .then(|| Clue { signal: &is::BREAKS_SPECIFICATION, evidence: self.evidence[0].clone() })
    }
}

pub fn unknown(missing: impl Into<String>) -> Reply {
    Reply { reason: missing.into(), ..Reply::default() }
}

impl Subject<'_> {
    pub(super) fn against_specification(&self) -> Option<Checked> {
        let specification =
            self.around.specification?.as_ref().ok().filter(|_| !self.lead.reading.cause.is_trouble())?;
        self.read_members().find_map(|member| {
            let (verdict, reason, operation) = specification.check(&member.reading)?;
            let said = Evidence { place: Place::Outside { name: "the OpenAPI file".to_owned() }, quote: operation };
            Some(Checked { verdict, reason, evidence: vec![member.reading.response.as_ref()?.evidence.clone(), said] })
        })
    }

    /// D6
    pub(super) fn same_operation(&self) -> Reply {
        let reading = &self.lead.reading;
        let operation = reading.operation();
        let passed = operation.as_ref().map_or(&[][..], |operation| self.around.peers.passed_with(operation));
        let failed = self.members.iter().filter(|member| member.reading.test != reading.test);
        let shown = passed.iter().map(|(test, name)| (*test, name)).take(2);
        let shown = shown.chain(failed.map(|member| (member.reading.test, &member.reading.result.name)).take(2));
        let evidence =
            shown.map(|(test, name)| Evidence { place: Place::Test { test }, quote: name.clone() }).collect();
        let (others, operation) = (self.members.len() - 1, operation.unwrap_or_default());
        let reason = match (passed.len(), others) {
            (0, 0) => return unknown("No other test is seen to use the same operation."),
            (0, _) => format!("{} failed the same way.", count(others, "other test")),
            (passed, 0) => format!("{} used {operation} and passed.", count(passed, "other test")),
            (passed, _) => format!(
                "{} failed the same way, and {passed} used {operation} and passed.",
                count(others, "other test")
            ),
        };
        Reply { answer: Answer::Yes, reason, evidence }
    }

    /// D7, and the commits between the last pass and the first failure: first those that touch a file of the failure.
    pub(super) fn changes(&self) -> (Reply, Vec<Commit>) {
        if self.around.settings.repository.is_none() {
            return (unknown("What changed lately: the project has no git repository set."), Vec::new());
        }
        let Some((passed, failed)) = self.onset() else {
            return (unknown("What changed: there is no earlier pass to compare with."), Vec::new());
        };
        let mut commits = match (self.around.commits)(passed, failed) {
            Ok(commits) => commits,
            Err(cause) => return (unknown(format!("What changed: {cause}.")), Vec::new()),
        };
        let runs = Evidence {
            place: Place::History { test: self.lead.reading.test, runs: vec![passed, failed] },
            quote: "the last pass and the first failure".to_owned(),
        };
        if commits.is_empty() {
            let reason = "Nothing was committed between the last pass and the first failure.".to_owned();
            return (Reply { answer: Answer::No, reason, evidence: vec![runs] }, commits);
        }
        let named: Vec<&String> = self
            .read_members()
            .flat_map(|member| member.reading.files.iter().chain(&member.reading.result.file))
            .collect();
        let file_name = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        commits
            .iter_mut()
            .for_each(|commit| commit.files.retain(|file| named.iter().any(|name| file_name(name) == file_name(file))));
        commits.sort_by_key(|commit| commit.files.is_empty());
        let first = &commits[0];
        let touching =
            first.files.first().map(|file| format!(", and {:.8} changed {file}", first.id)).unwrap_or_default();
        let reason =
            format!("{} came between the last pass and the first failure{touching}.", count(commits.len(), "commit"));
        let commit = Evidence {
            place: Place::Outside { name: format!("commit {:.8}", first.id) },
            quote: first.summary.clone(),
        };
        commits.truncate(MOST_SUSPECTS);
        (Reply { answer: Answer::Yes, reason, evidence: vec![commit, runs] }, commits)
    }

    /// The project's dependency that the failure names.
    pub(super) fn named_dependency(&self) -> Option<&String> {
        let (reading, cause) = (&self.lead.reading, &self.lead.reading.cause);
        let asked = reading.response.as_ref().and_then(|response| response.request.as_ref()?.host.as_deref());
        let texts = [cause.host.as_deref(), asked, Some(&cause.said)];
        let named = |name: &&String| {
            !name.trim().is_empty()
                && texts.iter().flatten().any(|text| text.to_lowercase().contains(&name.trim().to_lowercase()))
        };
        self.around.settings.dependencies.iter().find(named)
    }

    /// A run or test attribute, such as a base URL, says what the failing host is.
    pub(super) fn attributes_name_host(&self) -> bool {
        let Some(host) = self.lead.reading.cause.host.as_deref().and_then(|host| host.split(':').next()) else {
            return false;
        };
        self.around
            .attributes
            .values()
            .chain(self.lead.reading.result.attributes.values())
            .any(|value| value.contains(host))
    }
}
