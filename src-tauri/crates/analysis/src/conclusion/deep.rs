//! The six rules over D1 to D8.

use faultline_model::Answer::{No, Unknown, Yes};
use faultline_model::DefectType::{AutomationIssue, ProductBug, SystemIssue, ToInvestigate};
use faultline_model::Question::{D1, D2, D3, D4, D5, D6, D7, D8};
use faultline_model::{Answered, Claim, DefectType, Finding, Question, RunnerUp};

use super::{Backing, DeepAnswers, Origin, runner_up, usual_runner_up};

const DECIDED: f64 = 0.6;
const UNDECIDED: f64 = 0.1;
const PER_ANSWER: f64 = 0.05;
const PER_CONTRADICTION: f64 = 0.15;
const HIGHEST: f64 = 0.95;
const HIGHEST_UNDECIDED: f64 = 0.35;
const HIGHEST_WITH_UNKNOWN_OWNER: f64 = 0.7;

/// A rule that applies.
struct Applied {
    defect_type: DefectType,
    rule: &'static str,
    /// The first gives the description.
    rests_on: &'static [Question],
    consults_specification: bool,
}

/// In the order of the rules.
fn applying(given: &DeepAnswers) -> Vec<Applied> {
    let is = |question: Question| given.answers[question as usize].answer;
    let mut applied = Vec::new();
    let mut rule = |applies: bool, defect_type, rests_on: &'static [Question], rule| {
        let consults_specification = rests_on == [D3];
        applied.extend(applies.then_some(Applied { defect_type, rule, rests_on, consults_specification }));
    };
    let outside = given.component == Origin::External;
    rule(is(D5) == Yes && outside, SystemIssue, &[D5], "Something outside the product and the test failed.");
    rule(is(D1) == No, AutomationIssue, &[D1], "What the test did was not valid.");
    rule(is(D2) == No, AutomationIssue, &[D2], "Something that the test needs was not in place.");
    rule(is(D4) == Yes && is(D3) == Yes, ProductBug, &[D4, D3], "The product raised the error and broke its contract.");
    let (defect_type, says) = match given.specification.shown() {
        Backing::Test => (ProductBug, "The product gave an unexpected value, and the specification backs the test."),
        Backing::Product => (AutomationIssue, "The test expects a value that the specification does not back."),
        Backing::Neither => (ToInvestigate, "The product gave an unexpected value, and nothing says who is right."),
    };
    rule(is(D3) == Yes && is(D4) == No && given.unexpected_value, defect_type, &[D3], says);
    let unsteady = "It depends on timing, order or data, and the product reported no error.";
    rule(is(D8) == Yes && !given.product_error, AutomationIssue, &[D8], unsteady);
    rule(true, ToInvestigate, &[], "The evidence fits no rule.");
    applied
}

/// One answer for each question, in their order.
fn complete(mut given: Vec<Answered>) -> Vec<Answered> {
    let answer = |&question: &Question| match given.iter().position(|answered| answered.question == question) {
        Some(at) if given[at].answer == Unknown || !given[at].evidence.is_empty() => given.swap_remove(at),
        _ => Answered { question, ..Answered::default() },
    };
    Question::ALL.iter().map(answer).collect()
}

fn claim(answered: &Answered) -> Claim {
    Claim { text: answered.reason.clone(), evidence: answered.evidence.clone() }
}

pub fn conclude(mut given: DeepAnswers, base: Finding) -> Finding {
    given.answers = complete(std::mem::take(&mut given.answers));
    let applied = applying(&given);
    let (chosen, answers) = (&applied[0], &given.answers);
    let decided = chosen.defect_type != ToInvestigate;
    let mut rivals = applied.iter().filter(|other| ![chosen.defect_type, ToInvestigate].contains(&other.defect_type));

    let mut explanation = Vec::new();
    explanation.extend((decided && chosen.consults_specification).then(|| given.specification.claim()));
    explanation.extend(given.observed.clone().filter(|_| !decided));
    let context = [D6, D7, D8].map(|question| &answers[question as usize]);
    let deciding = chosen.rests_on.iter().map(|question| &answers[*question as usize]);
    for answered in deciding.chain(context.into_iter().filter(|answered| answered.answer == Yes)) {
        if explanation.iter().all(|said| said.text != answered.reason) {
            explanation.push(claim(answered));
        }
    }
    let mut description = explanation.first().map_or(chosen.rule, |claim| &claim.text).to_owned();

    let known = answers.iter().filter(|answered| answered.answer != Unknown).count() as f64;
    let mut confidence = if decided {
        (DECIDED + PER_ANSWER * known).min(HIGHEST) - PER_CONTRADICTION * rivals.clone().count() as f64
    } else {
        (UNDECIDED + PER_ANSWER * known).min(HIGHEST_UNDECIDED)
    };
    if decided && !given.owner_settled {
        confidence = confidence.min(HIGHEST_WITH_UNKNOWN_OWNER);
        let text = "Nothing settles who owns the part that failed, so the confidence is capped.".to_owned();
        explanation.push(Claim { text, evidence: explanation[0].evidence.clone() });
    }
    if chosen.consults_specification && !decided {
        description.push_str(" Nothing says which is right.");
    }
    Finding {
        defect_type: chosen.defect_type,
        confidence: (confidence * 100.0).round() / 100.0,
        description,
        explanation,
        rule: Some(chosen.rule.to_owned()),
        runner_up: second(chosen, rivals.next()),
        missing: if decided { Vec::new() } else { missing(&given, chosen) },
        answers: given.answers,
        ..base
    }
}

fn second(chosen: &Applied, rival: Option<&Applied>) -> Option<RunnerUp> {
    let would_overturn = match chosen.rests_on {
        _ if chosen.defect_type == ToInvestigate => return None,
        [D5] => "A health check or log showing that the dependency was working at the time.",
        [D1] => "A specification showing that what the test did is valid.",
        [D2] => "A set-up log showing that the test's data and login were right when it began.",
        [D3] => "A newer specification that says otherwise.",
        [D8] => "An error in the product's log at the moment the test failed.",
        _ => "The same error from the product in a run where nothing else varies.",
    };
    match (rival, chosen.rests_on) {
        (Some(rival), _) => runner_up(rival.defect_type, would_overturn),
        (None, [D1 | D2 | D3 | D8]) if chosen.defect_type == AutomationIssue => runner_up(ProductBug, would_overturn),
        (None, [D3]) => runner_up(AutomationIssue, would_overturn),
        (None, _) => usual_runner_up(chosen.defect_type),
    }
}

fn missing(given: &DeepAnswers, chosen: &Applied) -> Vec<String> {
    let mut missing = Vec::new();
    if given.answers[D5 as usize].answer == Yes {
        missing.push("Who owns the part that failed: the product, or something that it runs on.".to_owned());
    }
    if given.unexpected_value {
        let reason = Some(given.specification.reason.as_str()).filter(|reason| !reason.is_empty());
        missing.push(reason.unwrap_or("A specification that says which value is right.").to_owned());
    }
    let open: &[Question] = if chosen.consults_specification { &[D7] } else { &[D3, D1, D4, D8] };
    let open = open.iter().map(|question| &given.answers[*question as usize]);
    let unknown = open.filter(|answered| answered.answer == Unknown && !answered.reason.is_empty());
    missing.extend(unknown.take(3).map(|answered| answered.reason.clone()));
    missing.dedup();
    if missing.is_empty() {
        missing.push("A log, response or trace that shows where the error began.".to_owned());
    }
    missing
}
