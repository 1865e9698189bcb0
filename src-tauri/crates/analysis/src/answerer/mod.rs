//! The built-in answerer: answers both sets of questions from signals, history, the API specification and commits.

mod circumstances;
mod history;
mod questions;

use faultline_model::{Answer, Answered, Claim, DefectType, Evidence, Finding, GroupId, Place, Question, Source};

use crate::category::categorise;
use crate::conclusion::{Answers, DeepAnswers, HIGH_CONFIDENCE, QuickAnswers, Reply, conclude, needs_investigation};
use crate::reading::Clue;
use crate::run::{Case, Surroundings};
use crate::signals::{self as is, Role, Signal};

/// The members whose own evidence is read. The rest only count.
const MEMBERS_READ: usize = 8;
const WIDESPREAD_FROM: usize = 3;

/// The failures that get one finding.
pub struct Subject<'a> {
    pub group: GroupId,
    pub lead: &'a Case<'a>,
    pub members: Vec<&'a Case<'a>>,
    /// The group of the earlier failure that explains these.
    pub follows: Option<GroupId>,
    pub around: &'a Surroundings<'a>,
}

/// The member whose report says most.
pub fn lead(members: &[usize], cases: &[Case<'_>]) -> usize {
    let rank = |at: &usize| {
        let (reading, cause) = (&cases[*at].reading, &cases[*at].reading.cause);
        let own_evidence = matches!(cause.evidence.place, Place::Line { test, .. } if test == reading.test);
        (cause.is_symptom(), !cause.specific, !own_evidence, reading.comparison.is_none())
    };
    members.iter().copied().min_by_key(rank).unwrap_or_default()
}

pub fn may_stay_undecided(case: &Case<'_>) -> bool {
    case.follows.is_none()
        && (case.in_outage || matches!(case.reading.cause.signal.role, Role::Context | Role::Strain | Role::Timing))
}

pub fn judge(subject: &Subject<'_>, base: Finding) -> Finding {
    let verdict = subject.against_specification();
    let clues = subject.clues(verdict.as_ref());
    let (changes, suspect_commits) = subject.changes();
    let base = Finding { source: Source::Classifier, category: categorise(&clues), suspect_commits, ..base };
    let judged = subject.around.judged;
    let look_alike = base.look_alikes.iter().find_map(|alike| judged.get(&alike.group)).copied();
    let mut deep = questions::answer(subject, &clues, verdict, changes);
    deep.owner_settled |= look_alike.is_some() || judged.contains_key(&subject.group);

    // The investigation is free here, so the quick questions end the ladder only where they are sure.
    if subject.follows.is_some() || look_alike.is_some() {
        let quick = conclude(Answers::Quick(quick_answers(subject, &deep, look_alike)), base.clone());
        let seen_before =
            subject.lead.history.iter().any(|past| past.failure.is_some_and(|it| it.group == subject.group));
        if quick.defect_type == DefectType::FollowUpError
            || (quick.confidence >= HIGH_CONFIDENCE && !needs_investigation(&quick, seen_before))
        {
            return quick;
        }
    }
    conclude(Answers::Deep(deep), base)
}

fn quick_answers(subject: &Subject<'_>, deep: &DeepAnswers, look_alike: Option<DefectType>) -> QuickAnswers {
    let reply = |question: Question| {
        let Answered { answer, reason, evidence, .. } = deep.answers[question as usize].clone();
        Reply { answer, reason, evidence }
    };
    let mut invalid = [Question::D1, Question::D2]
        .map(reply)
        .into_iter()
        .max_by_key(|it| (it.answer == Answer::No, it.answer == Answer::Yes))
        .unwrap_or_default();
    invalid.answer = match invalid.answer {
        Answer::Yes => Answer::No,
        Answer::No => Answer::Yes,
        Answer::Unknown => Answer::Unknown,
    };
    let Claim { text, evidence } = deep.observed.clone().unwrap_or(Claim { text: String::new(), evidence: Vec::new() });
    let follows = subject.lead.follows.as_ref().map(|follows| Reply {
        answer: subject.follows,
        reason: format!(
            "“{}” failed earlier in this run, and did not leave behind what this test needs.",
            follows.name
        ),
        evidence: follows.evidence.clone(),
    });
    QuickAnswers {
        origin: Reply { answer: deep.component, reason: text, evidence },
        infrastructure: reply(Question::D5),
        contract_broken: reply(Question::D4),
        invalid_interaction: invalid,
        follows: follows.unwrap_or_default(),
        look_alike,
    }
}

impl Subject<'_> {
    fn read_members(&self) -> impl Iterator<Item = &Case<'_>> {
        let others = self.members.iter().filter(|member| !std::ptr::eq(**member, self.lead)).take(MEMBERS_READ);
        [self.lead].into_iter().chain(others.copied())
    }

    /// Every signal that holds, the one that explains the failure first.
    fn clues(&self, verdict: Option<&circumstances::Checked>) -> Vec<Clue> {
        let (reading, cause) = (&self.lead.reading, &self.lead.reading.cause);
        let mut clues = Vec::from_iter(verdict.and_then(circumstances::Checked::breach));
        clues.push(Clue { signal: cause.signal, evidence: cause.evidence.clone() });
        // Once the cause is known, the look of the test's own error says nothing more.
        let open = matches!(clues[0].signal.role, Role::Context | Role::Timing) && !cause.is(&is::LOGIN_OUTAGE);
        let own = self.read_members().flat_map(|member| &member.reading.clues).cloned();
        let mut further: Vec<Clue> = own.chain(self.of_history()).collect();
        let in_run = |signal: &'static Signal, quote| Clue {
            signal,
            evidence: Evidence { place: Place::Test { test: reading.test }, quote },
        };
        match self.members.len() {
            1 => further.push(in_run(&is::ALONE, reading.result.name.clone())),
            size if size >= WIDESPREAD_FROM && cause.is(&is::WRONG_VALUE) => {
                further.push(in_run(&is::WIDESPREAD, format!("{size} tests")))
            }
            _ => {}
        }
        let category = clues[0].signal.category;
        let unsteady = |signal: &Signal| {
            *signal == is::PASSED_ON_RETRY
                || (!cause.is_trouble() && [&is::RECOVERED_BEFORE, &is::ALTERNATES].contains(&signal))
        };
        for clue in further {
            let counts = open || clue.signal.category == category || unsteady(clue.signal);
            if counts && clues.iter().all(|known| known.signal != clue.signal) {
                clues.push(clue);
            }
        }
        clues
    }
}
