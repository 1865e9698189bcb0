//! The rules over the quick questions.

use faultline_model::{Answer, DefectType, Finding};

use super::{HIGH_CONFIDENCE, Origin, QuickAnswers, usual_runner_up};

const DECIDED: f64 = 0.5;
const PER_ANSWER: f64 = 0.06;
const UNDECIDED: f64 = 0.2;
const FOLLOW_UP: f64 = 0.8;
const NOTHING_FOUND: &str = "The report does not show where the error began.";

pub fn conclude(answers: &QuickAnswers, base: Finding) -> Finding {
    let QuickAnswers { origin, infrastructure, contract_broken, invalid_interaction, follows, look_alike } = answers;
    let replies = [infrastructure, invalid_interaction, contract_broken];
    let yes = replies.map(|reply| reply.shown() == Answer::Yes);
    let (defect_type, rule, deciding) = match (follows.shown(), origin.shown(), yes) {
        (Some(_), ..) => (DefectType::FollowUpError, "Another failure of this run explains it.", follows.claim()),
        (_, Origin::External, [true, ..]) => {
            (DefectType::SystemIssue, "Something outside the product and the test failed.", infrastructure.claim())
        }
        (_, _, [_, true, _]) => {
            (DefectType::AutomationIssue, "What the test did was not valid.", invalid_interaction.claim())
        }
        (_, Origin::Product, [.., true]) => {
            (DefectType::ProductBug, "The product broke its own contract.", contract_broken.claim())
        }
        _ => (DefectType::ToInvestigate, "The quick questions do not decide it.", origin.claim()),
    };

    let unknown = replies.iter().filter(|reply| reply.shown() == Answer::Unknown);
    let mut missing: Vec<String> = unknown.map(|reply| reply.reason.clone()).collect();
    missing.extend((origin.shown() == Origin::Unknown).then(|| NOTHING_FOUND.to_owned()));
    let answered = replies.len() + 1 - missing.len();
    let confidence = match defect_type {
        DefectType::ToInvestigate => UNDECIDED,
        _ if missing.is_empty() && *look_alike == Some(defect_type) => HIGH_CONFIDENCE + PER_ANSWER,
        DefectType::FollowUpError => FOLLOW_UP,
        _ => DECIDED + PER_ANSWER * answered as f64,
    };
    missing.retain(|reason| !reason.is_empty() && defect_type == DefectType::ToInvestigate);
    if missing.is_empty() && defect_type == DefectType::ToInvestigate {
        missing.push("Evidence that the test, the product or a dependency misbehaved.".to_owned());
    }

    let description = if deciding.text.is_empty() { NOTHING_FOUND.to_owned() } else { deciding.text.clone() };
    let mut explanation = vec![deciding, origin.claim()];
    explanation.dedup_by(|one, other| one.text == other.text);
    explanation.retain(|claim| !claim.evidence.is_empty());
    Finding {
        defect_type,
        confidence,
        description,
        explanation,
        answers: Vec::new(),
        rule: Some(rule.to_owned()),
        runner_up: usual_runner_up(defect_type),
        missing,
        caused_by: follows.shown(),
        ..base
    }
}
