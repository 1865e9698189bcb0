//! Turns answers into a defect type. Whoever answers, built in or a model, never picks the type.
//!
//! 1. Answer the quick questions and call [`conclude`] with [`Answers::Quick`].
//! 2. Where [`needs_investigation`] says so, answer D1 to D8 and call it with [`Answers::Deep`].
//!
//! A Yes or No without evidence counts as Unknown.

mod deep;
mod quick;

use faultline_model::{Answer, Answered, Claim, DefectType, Evidence, Finding, GroupId, RunnerUp};

/// From here on a confidence is high, and a finding of the classifier is remembered.
pub const HIGH_CONFIDENCE: f64 = 0.85;

#[derive(Clone, Debug)]
pub enum Answers {
    Quick(QuickAnswers),
    Deep(DeepAnswers),
}

/// An answer, why it was given, and what shows it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply<T = Answer> {
    pub answer: T,
    /// One plain sentence. Where the answer is unknown, what is missing.
    pub reason: String,
    pub evidence: Vec<Evidence>,
}

impl<T: Copy + Default> Reply<T> {
    /// The answer, or its unknown value where nothing shows it.
    fn shown(&self) -> T {
        if self.evidence.is_empty() { T::default() } else { self.answer }
    }

    fn claim(&self) -> Claim {
        Claim { text: self.reason.clone(), evidence: self.evidence.clone() }
    }
}

/// Whose code or machine something is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    Product,
    Test,
    /// A dependency: another service, the disk, the browser, a load balancer or the runner.
    External,
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default)]
pub struct QuickAnswers {
    /// Where did the error originate?
    pub origin: Reply<Origin>,
    /// Is there an infrastructure signal?
    pub infrastructure: Reply,
    /// Did the product break its own contract?
    pub contract_broken: Reply,
    /// Was the test's interaction invalid?
    pub invalid_interaction: Reply,
    /// Which other failing group of this run explains it?
    pub follows: Reply<Option<GroupId>>,
    /// The defect type of an analysed look-alike.
    pub look_alike: Option<DefectType>,
}

/// Whose expectation the API specification supports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backing {
    Test,
    Product,
    /// There is no specification, or it does not say.
    #[default]
    Neither,
}

#[derive(Clone, Debug, Default)]
pub struct DeepAnswers {
    /// D1 to D8. One that is left out is Unknown.
    pub answers: Vec<Answered>,
    /// Who owns the failing component.
    pub component: Origin,
    /// The failure, the run, attributes, a confirmed analysis or a tool shows that. Otherwise confidence is capped.
    pub owner_settled: bool,
    /// The product gave a valid but unexpected value.
    pub unexpected_value: bool,
    pub specification: Reply<Backing>,
    /// The product reported an error, such as a 5xx or an exception.
    pub product_error: bool,
    /// What was seen, whatever it means. It opens the description of an undecided failure.
    pub observed: Option<Claim>,
}

/// Gives `base` the type, rule, confidence, description, explanation, runner-up and missing evidence that follow from
/// `answers`. Its source, category, look-alikes, commits and merge reasons stay.
pub fn conclude(answers: Answers, base: Finding) -> Finding {
    let base = Finding { link: None, caused_by: None, runner_up: None, missing: Vec::new(), ..base };
    match answers {
        Answers::Quick(answers) => quick::conclude(&answers, base),
        Answers::Deep(answers) => deep::conclude(answers, base),
    }
}

/// Whether what the quick questions gave goes on to D1 to D8.
pub fn needs_investigation(quick: &Finding, seen_before: bool) -> bool {
    quick.defect_type == DefectType::ToInvestigate || (quick.defect_type == DefectType::ProductBug && !seen_before)
}

fn runner_up(defect_type: DefectType, deciding_evidence: &str) -> Option<RunnerUp> {
    Some(RunnerUp { defect_type, deciding_evidence: deciding_evidence.to_owned() })
}

/// The type that comes second where no evidence points to another, and what would have chosen it.
fn usual_runner_up(chosen: DefectType) -> Option<RunnerUp> {
    match chosen {
        DefectType::SystemIssue => runner_up(
            DefectType::ProductBug,
            "A log or trace showing that the product's own code or configuration caused the outage.",
        ),
        DefectType::AutomationIssue => runner_up(
            DefectType::ProductBug,
            "A specification or an unchanged passing test showing that the product should have accepted this.",
        ),
        DefectType::ProductBug => runner_up(
            DefectType::AutomationIssue,
            "A request or set-up log showing that the test sent something that the product need not handle.",
        ),
        DefectType::FollowUpError => {
            runner_up(DefectType::AutomationIssue, "The same failure in a run where the earlier test passes.")
        }
        DefectType::ToInvestigate => None,
    }
}
