//! The whole analysis of one run, in order: read, compare, group, and then judge each group once.

mod case;
mod follow_up;
mod siblings;

use faultline_model::{
    AnalysisSettings, Attributes, Claim, Commit, DefectType, Evidence, Finding, GroupId, PastResult, PatternRule,
    Place, RunId, ShapeId, Signature, Source, TestId, TestResult,
};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub(crate) use case::Case;
pub(crate) use siblings::SHARED_STRAIN_FROM;

use crate::answerer::{self, Subject};
use crate::grouping::{Catalogue, Fingerprint, Grouper};
use crate::openapi::Specification;
use crate::reading::{Contents, Peers, Reading};
use crate::rules::Matcher;

/// Below this many failures, starting threads costs more than it saves.
const PARALLEL_FROM: usize = 2000;

/// A result with a failure to analyse.
pub struct Failed<'a> {
    pub test: TestId,
    /// Its place in the order the tests ran.
    pub position: u32,
    pub result: &'a TestResult,
    /// Its earlier results on this branch and environment, oldest first, without skips.
    pub history: Vec<PastResult>,
}

/// What the analysis may know besides the failures themselves.
pub struct Surroundings<'a> {
    pub run: RunId,
    pub tests_run: usize,
    pub attributes: &'a Attributes,
    pub settings: &'a AnalysisSettings,
    /// The settings' rules, compiled.
    pub rules: &'a [(Matcher, PatternRule)],
    /// Or why the project's file could not be used.
    pub specification: Option<&'a Result<Specification, String>>,
    pub contents: &'a Contents,
    pub peers: &'a Peers,
    /// The groups that a user has judged lately.
    pub judged: &'a FxHashMap<GroupId, DefectType>,
    /// The commits after one run up to another, each with every file that it changed, or why that is not known.
    pub commits: &'a dyn Fn(RunId, RunId) -> Result<Vec<Commit>, String>,
}

pub struct Placed {
    pub signature: Signature,
    pub headline: String,
    pub shape: ShapeId,
    pub group: GroupId,
    pub group_size: u32,
    /// An index into [`Analysed::findings`].
    pub finding: usize,
}

pub struct Analysed {
    /// One for each of the failures given.
    pub failures: Vec<Placed>,
    pub findings: Vec<Finding>,
}

fn map<'a, T: Sync, U: Send>(items: &'a [T], each: impl Fn(&'a T) -> U + Sync + Send) -> Vec<U> {
    if items.len() < PARALLEL_FROM { items.iter().map(each).collect() } else { items.par_iter().map(each).collect() }
}

/// `failed` is in the order the tests ran.
pub fn analyse<C: Catalogue>(
    failed: &[Failed<'_>],
    around: &Surroundings<'_>,
    grouper: &mut Grouper,
    catalogue: &C,
) -> Result<Analysed, C::Error> {
    let Surroundings { settings, contents, peers, rules, .. } = *around;
    let mut cases = map(failed, |it| {
        Case::new(Reading::of(it.test, it.result, settings, contents, peers), it.position, &it.history)
    });
    siblings::compare(&mut cases, around.tests_run);
    follow_up::find(&mut cases);
    siblings::spread_total_outage(&mut cases, around.tests_run);
    let prints = map(&cases, |case| Fingerprint::of(case, settings));
    let places = grouper.place(&cases, &prints, settings, catalogue)?;

    // The members of a group share a finding, but for each pass on retry and for those that a rule matches.
    let (mut parties, mut party_of, mut sizes) = (Vec::<Vec<usize>>::new(), FxHashMap::default(), FxHashMap::default());
    let matched = map(failed, |it| rules.iter().position(|(matcher, _)| matcher.matches(it.result)));
    let mut failures = Vec::with_capacity(cases.len());
    for (at, (&(shape, group), print)) in places.iter().zip(&prints).enumerate() {
        let apart = cases[at].reading.passed_on_retry.then_some(at);
        let finding = *party_of.entry((group, matched[at], apart)).or_insert(parties.len());
        parties.resize_with(parties.len().max(finding + 1), Vec::new);
        parties[finding].push(at);
        *sizes.entry(group).or_insert(0) += 1;
        let (signature, headline) = (print.signature(), print.headline().to_owned());
        failures.push(Placed { signature, headline, shape, group, group_size: 0, finding });
    }
    failures.iter_mut().for_each(|placed| placed.group_size = sizes[&placed.group]);

    let mut findings = Vec::with_capacity(parties.len());
    for party in &parties {
        let (group, lead) = (places[party[0]].1, answerer::lead(party, &cases));
        let mut base = Finding::default();
        if party.iter().any(|at| prints[*at].signature() != prints[lead].signature()) {
            base.merge_reasons = grouper.merge_reasons(group, catalogue)?;
        }
        if !around.judged.is_empty() || answerer::may_stay_undecided(&cases[lead]) {
            base.look_alikes = grouper.look_alikes(group, &prints[lead], catalogue)?;
        }
        let follows = cases[lead].follows.as_ref().map(|follows| places[follows.cause].1);
        let members = party.iter().map(|at| &cases[*at]).collect();
        let finding = answerer::judge(&Subject { group, lead: &cases[lead], members, follows, around }, base);
        findings.push(match matched[lead] {
            Some(rule) => by_rule(&rules[rule].1, &cases[lead], finding),
            None => finding,
        });
    }
    Ok(Analysed { failures, findings })
}

fn by_rule(rule: &PatternRule, case: &Case<'_>, built_in: Finding) -> Finding {
    let setting =
        Evidence { place: Place::Outside { name: "the project's rules".to_owned() }, quote: rule.pattern.clone() };
    let text = format!("The failure matches the project's rule “{}”.", rule.pattern);
    let undecided = rule.defect_type == DefectType::ToInvestigate;
    Finding {
        defect_type: rule.defect_type,
        source: Source::Rule,
        confidence: 1.0,
        description: if rule.description.is_empty() { text.clone() } else { rule.description.clone() },
        link: rule.link.clone(),
        explanation: vec![Claim { text, evidence: vec![case.reading.error.clone(), setting] }],
        rule: Some("A project rule outranks the built-in analysis.".to_owned()),
        runner_up: None,
        missing: Vec::from_iter(undecided.then(|| "A person's verdict, which the rule asks for.".to_owned())),
        caused_by: built_in.caused_by.filter(|_| rule.defect_type == DefectType::FollowUpError),
        ..built_in
    }
}
