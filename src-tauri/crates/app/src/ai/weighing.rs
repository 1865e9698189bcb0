//! Sets a model's checked answers against the built-in ones, and hands them to the same rules.

use faultline_agent::{Checked, Grounds};
use faultline_analysis::conclusion::{Answers, DeepAnswers, Origin, QuickAnswers, Reply, conclude};
use faultline_model::Answer::{No, Unknown, Yes};
use faultline_model::DefectType::{AutomationIssue, ProductBug, SystemIssue, ToInvestigate};
use faultline_model::Question::{D1, D2, D3, D4, D5, D6, D7, D8};
use faultline_model::{Answer, Answered, Claim, DefectType, Evidence, Finding, GroupId, Question, Source};

use super::questions::answered;

const PER_DISPUTE: f64 = 0.15;
const LOWEST_CONFIDENCE: f64 = 0.05;

/// The built-in answers, with the model's where they may stand.
struct Joined {
    /// D1 to D8.
    answers: Vec<Answered>,
    /// The model's answers that stand, or that agree.
    accepted: Vec<(Question, Answer)>,
    disputes: Vec<Claim>,
}

impl Joined {
    fn new(built_in: &Finding, mut given: Vec<Answered>) -> Self {
        set_aside_two_faced(&mut given);
        set_aside_rereadings(&mut given, built_in);
        let before = |&question: &Question| {
            let found = built_in.answers.iter().find(|answered| answered.question == question);
            found.cloned().unwrap_or(Answered { question, ..Answered::default() })
        };
        let mut joined =
            Self { answers: Question::ALL.iter().map(before).collect(), accepted: Vec::new(), disputes: Vec::new() };
        for said in given {
            let standing = &mut joined.answers[said.question as usize];
            match (standing.answer, said.answer) {
                (Unknown, Unknown) => {
                    standing.reason = format!("{} {}", standing.reason, said.reason).trim().to_owned()
                }
                (_, Unknown) => {}
                (before, now) if before == now => joined.accepted.push((said.question, now)),
                (before, now) if before == Unknown || (built_in.defect_type == ToInvestigate && overturns(&said)) => {
                    joined.accepted.push((said.question, now));
                    *standing = said;
                }
                // No rule reads these two, so there is nothing to dispute.
                _ if matches!(said.question, D6 | D7) => {
                    if overturns(&said) {
                        *standing = said;
                    }
                }
                _ => {
                    let text = format!("The model disagrees with the built-in evidence, which stands: {}", said.reason);
                    joined.disputes.push(Claim { text, evidence: said.evidence });
                }
            }
        }
        joined
    }

    fn is(&self, question: Question) -> Answer {
        self.answers[question as usize].answer
    }

    fn reply(&self, question: Question) -> Reply {
        let Answered { answer, reason, evidence, .. } = self.answers[question as usize].clone();
        Reply { answer, reason, evidence }
    }
}

/// A built-in answer that found something is firm. One that found nothing gives way to a model that did find
/// something, unless all that it quotes is the error, which the built-in answerer has read too.
fn overturns(said: &Answered) -> bool {
    let grounds: &[Grounds] = match (said.question, said.answer) {
        // Seeing an accepted request or a wrong value again in a log does not say who is right.
        (D1, No) | (D4, Yes) => &[Grounds::Outside],
        (D2, No) | (D3 | D5 | D6 | D7 | D8, Yes) => &[Grounds::Output, Grounds::Outside],
        _ => &[],
    };
    said.evidence.iter().any(|evidence| grounds.contains(&Grounds::of(&evidence.place)))
}

/// The type that an answer leads to.
fn blames(said: &Answered) -> Option<DefectType> {
    match (said.question, said.answer) {
        (D5, Yes) => Some(SystemIssue),
        (D1 | D2, No) | (D8, Yes) => Some(AutomationIssue),
        (D4, Yes) => Some(ProductBug),
        _ => None,
    }
}

/// A line that is quoted for two different types shows neither. An outage that stops a set-up is no such pair.
fn set_aside_two_faced(given: &mut [Answered]) {
    let clash = |one: &Answered, other: &Answered| {
        let questions = [one.question, other.question];
        blames(one).zip(blames(other)).is_some_and(|(one, other)| one != other)
            && !(questions.contains(&D5) && questions.contains(&D2))
            && one.evidence.iter().any(|evidence| other.evidence.contains(evidence))
    };
    let clashing: Vec<bool> = given.iter().map(|one| given.iter().any(|other| clash(one, other))).collect();
    for (said, _) in given.iter_mut().zip(clashing).filter(|(_, clashes)| *clashes) {
        set_aside(said, "it quoted the same line for another cause too");
    }
}

/// Where the built-in analysis knows this kind of error and still could not decide, the error alone decides nothing.
fn set_aside_rereadings(given: &mut [Answered], built_in: &Finding) {
    let in_error = |evidence: &Evidence| Grounds::of(&evidence.place) == Grounds::Error;
    let signals = built_in.category.claims.iter().flat_map(|claim| &claim.evidence);
    let known = signals.chain(built_in.answers.iter().flat_map(|answered| &answered.evidence)).any(in_error);
    if known && built_in.defect_type == ToInvestigate {
        for said in given.iter_mut().filter(|said| blames(said).is_some() && said.evidence.iter().all(in_error)) {
            set_aside(said, "it quoted only the error, which does not show that by itself");
        }
    }
}

fn set_aside(said: &mut Answered, why: &str) {
    let reason = format!("The model's answer was set aside: {why}.");
    *said = Answered { question: said.question, reason, ..Answered::default() };
}

fn credited(finding: Finding, model: &str) -> Finding {
    Finding {
        rule: finding.rule.map(|rule| format!("{rule} From the answers of {model}, whose quotations were checked.")),
        ..finding
    }
}

/// `None` where the quick answers decide nothing. `cause` is the group whose failure some evidence stands in.
pub fn quick(
    built_in: &Finding,
    answers: &[Checked],
    look_alike: Option<DefectType>,
    cause: impl Fn(&Evidence) -> Option<GroupId>,
    model: &str,
) -> Option<Finding> {
    let [origin, infrastructure, contract, invalid, follows] = answers else { return None };
    let given = [(D3, origin, "product"), (D5, infrastructure, "yes"), (D4, contract, "yes"), (D1, invalid, "no")];
    let joined = Joined::new(built_in, given.map(|(question, checked, yes)| answered(question, checked, yes)).into());
    let origin_is = match origin.choice {
        Some("product") => Origin::Product,
        Some("test") => Origin::Test,
        Some("external") => Origin::External,
        _ => Origin::Unknown,
    };
    let valid = joined.reply(D1);
    let invalid = match valid.answer {
        Yes => No,
        No => Yes,
        Unknown => Unknown,
    };
    let links_both = follows.evidence.iter().any(|evidence| Grounds::of(&evidence.place) != Grounds::Run);
    let cause = follows.evidence.iter().find_map(cause).filter(|_| follows.choice == Some("yes") && links_both);
    let answers = QuickAnswers {
        origin: Reply { answer: origin_is, reason: origin.reason.clone(), evidence: origin.evidence.clone() },
        infrastructure: joined.reply(D5),
        contract_broken: joined.reply(D4),
        invalid_interaction: Reply { answer: invalid, ..valid },
        follows: Reply { answer: cause, reason: follows.reason.clone(), evidence: follows.evidence.clone() },
        look_alike,
    };
    let finding = conclude(Answers::Quick(answers), built_in.clone());
    let decided = finding.defect_type != ToInvestigate && joined.disputes.is_empty();
    // Its source is the classifier, which alone would not tell a reader that a model had a part in it.
    let description = format!("{} (Quick answers of {model}.)", finding.description);
    decided.then(|| credited(Finding { answers: joined.answers, description, ..finding }, model))
}

/// Its source is the agent only where the model's answers stand behind it.
pub fn deep(built_in: &Finding, answers: &[Checked], model: &str) -> Finding {
    let given = Question::ALL.iter().zip(answers).map(|(question, checked)| answered(*question, checked, "yes"));
    let mut joined = Joined::new(built_in, given.collect());
    let says = |question, answer| joined.accepted.contains(&(question, answer));
    let open = built_in.defect_type == ToInvestigate;
    // The built-in answerer has left rule 5 unapplied, so it has seen the product report an error.
    let barred = open && built_in.answers.iter().any(|before| (before.question, before.answer) == (D8, Yes));
    let by_product = if open { joined.is(D3) == Yes } else { says(D3, Yes) };
    let answers = DeepAnswers {
        answers: joined.answers.clone(),
        // The model is told that D5 is Yes only for a part outside the product.
        component: if says(D5, Yes) && !by_product { Origin::External } else { Origin::Unknown },
        owner_settled: joined.is(D3) != Unknown,
        unexpected_value: joined.is(D3) == Yes && joined.is(D4) == No,
        product_error: barred || joined.is(D3) == Yes || joined.is(D4) != No,
        ..DeepAnswers::default()
    };
    let concluded = conclude(Answers::Deep(answers), built_in.clone());
    let bears_on_type = joined.accepted.iter().any(|(question, _)| !matches!(question, D6 | D7));
    let mut finding = match concluded.defect_type {
        undecided if undecided == ToInvestigate || !bears_on_type => {
            Finding { answers: joined.answers, ..built_in.clone() }
        }
        _ if open && !joined.disputes.is_empty() => Finding { answers: joined.answers, ..built_in.clone() },
        _ if open => credited(Finding { source: Source::Agent, ..concluded }, model),
        same if same == built_in.defect_type && joined.disputes.is_empty() => {
            let confidence = concluded.confidence.max(built_in.confidence);
            credited(Finding { source: Source::Agent, confidence, ..concluded }, model)
        }
        other => {
            if other != built_in.defect_type {
                let text = format!(
                    "The model's answers point to {}, but the built-in evidence stands: {}",
                    other.label().to_lowercase(),
                    concluded.description
                );
                let evidence = concluded.explanation.into_iter().next().map(|claim| claim.evidence).unwrap_or_default();
                joined.disputes.push(Claim { text, evidence });
            }
            Finding { answers: joined.answers, ..built_in.clone() }
        }
    };
    if !joined.disputes.is_empty() {
        let lowered = finding.confidence - PER_DISPUTE * joined.disputes.len() as f64;
        finding.confidence = ((lowered * 100.0).round() / 100.0).max(LOWEST_CONFIDENCE.min(finding.confidence));
        finding.explanation.extend(joined.disputes);
    }
    finding
}
