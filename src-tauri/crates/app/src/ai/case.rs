//! One group of one run, as it goes to a model and as its result is stored.

use faultline_agent::Reading;
use faultline_analysis::conclusion::HIGH_CONFIDENCE;
use faultline_analysis::mask_secrets;
use faultline_model::{DefectType, Evidence, Finding, GroupId, Place, Run, Source};
use faultline_store::{FailureRow, Store};

use super::memory;
use super::tools::{Focus, ProjectTools};
use crate::decisions::Ledger;
use crate::{App, Result, triage};

/// Of the failures before it in its suite, offered as its possible cause.
const POSSIBLE_CAUSES: usize = 5;

pub struct Case {
    pub run: Run,
    pub group: GroupId,
    pub headline: String,
    /// Those that share one analysis. The first is shown to the model.
    pub members: Vec<FailureRow>,
    pub built_in: Finding,
    /// The type of the nearest look-alike that a user or the agent has analysed.
    pub look_alike: Option<DefectType>,
    /// Each with the line that shows it.
    causes: Vec<(FailureRow, String)>,
}

impl Case {
    /// `None` where the group has left the run.
    pub fn load(store: &Store, run: &Run, group: GroupId) -> Result<Option<Self>> {
        let (ledger, all) = (Ledger::load(store, run.project)?, store.members(run.id, group)?);
        if all.is_empty() {
            return Ok(None);
        }
        let lead = *triage::lead(&all, &ledger);
        let Some((_, text)) = store.failure_with_text(run.id, lead.test)? else { return Ok(None) };
        let built_in = store.built_in_finding(lead.finding)?;
        let mut members = vec![lead];
        // A retry is no evidence about another test.
        for member in all.iter().filter(|member| member.test != lead.test && !member.passed_on_retry) {
            members.extend((store.built_in_finding(member.finding)? == built_in).then_some(*member));
        }
        let finding = store.finding(built_in)?;
        // The built-in analysis quotes the member whose report says most.
        let quoted = finding.explanation.iter().flat_map(|claim| &claim.evidence).find_map(|evidence| {
            let Place::Line { test, .. } = evidence.place else { return None };
            members.iter().position(|member| member.test == test && member.standing == lead.standing)
        });
        members.swap(0, quoted.unwrap_or(0));
        let look_alikes = triage::FailureAnalysis::of(store, &ledger, &lead, &text)?.look_alikes;
        let analysed =
            look_alikes.into_iter().map(|alike| alike.analysis).find(|analysis| analysis.source != Source::Classifier);
        Ok(Some(Self {
            run: run.clone(),
            group,
            headline: text.headline,
            built_in: finding,
            look_alike: analysed.map(|analysis| analysis.defect_type),
            causes: possible_causes(store, &members[0])?,
            members,
        }))
    }

    pub fn lead(&self) -> &FailureRow {
        &self.members[0]
    }

    pub fn tools(&self, app: &App) -> ProjectTools {
        let focus = Focus {
            run: self.run.id,
            lead: self.lead().test,
            members: self.members.iter().map(|member| member.test).collect(),
        };
        ProjectTools { app: app.clone(), project: self.run.project, focus: Some(focus) }
    }

    pub fn earlier_failures(&self, app: &App) -> Result<Reading> {
        let mut reading = Reading::new(mask_secrets);
        reading.heading(if self.causes.is_empty() {
            "No earlier failure can explain it"
        } else {
            "Earlier failures in its suite"
        });
        self.causes.iter().for_each(|(cause, line)| reading.fact(line, Place::Test { test: cause.test }));
        self.tools(app).mask_beside(self.causes.iter().map(|(cause, _)| (cause.run, cause.test)), &mut reading)?;
        Ok(reading)
    }

    pub fn cause_shown_by(&self, evidence: &Evidence) -> Option<GroupId> {
        let cause = self.causes.iter().find(|(cause, _)| evidence.place == Place::Test { test: cause.test });
        cause.map(|(cause, _)| cause.standing.group)
    }

    /// The rows are read again, because a user may have judged, regrouped or re-analysed them while the model worked.
    pub fn store(&self, store: &Store, finding: &Finding) -> Result<()> {
        let mut members = Vec::new();
        for before in &self.members {
            let now = store
                .failure(self.run.id, before.test)?
                .filter(|now| (now.shape, now.standing.group) == (before.shape, self.group));
            if let Some(now) = now
                && store.finding_brief(now.finding)?.analysis.source != Source::Rule
            {
                members.push(now);
            }
        }
        store.lay_finding_over(self.run.id, &members, finding)?;
        let newly_decided =
            self.built_in.defect_type == DefectType::ToInvestigate && finding.confidence >= HIGH_CONFIDENCE;
        // A follow-up error holds only beside its cause, so its quotations are checked again in each run.
        if (finding.source == Source::Agent || newly_decided) && finding.caused_by.is_none() {
            memory::remember(store, &self.run, &members, finding)?;
        }
        Ok(())
    }
}

/// Leaves out a failure without which this one has been seen.
fn possible_causes(store: &Store, lead: &FailureRow) -> Result<Vec<(FailureRow, String)>> {
    let suite = |failure: &FailureRow| Ok(crate::tests::existing(store, failure.test)?.suite) as Result<String>;
    let mut earlier = store.failures(lead.run)?;
    earlier.retain(|other| {
        let stands_alone = !other.passed_on_retry && other.standing.defect_type != DefectType::FollowUpError;
        stands_alone
            && !lead.passed_on_retry
            && other.position < lead.position
            && other.standing.group != lead.standing.group
    });
    earlier.sort_unstable_by_key(|other| lead.position - other.position);
    let (own_suite, seen_in, mut causes) = (suite(lead)?, store.runs_of_group(lead.standing.group)?, Vec::new());
    for other in earlier.into_iter().take(POSSIBLE_CAUSES) {
        let mut always_there = suite(&other)? == own_suite;
        for (run, _) in &seen_in {
            always_there = always_there && store.failure(*run, other.test)?.is_some();
        }
        if always_there && let Some((_, text)) = store.failure_with_text(other.run, other.test)? {
            causes.push((other, format!("{}: {}", text.full_name, text.headline)));
        }
    }
    Ok(causes)
}
