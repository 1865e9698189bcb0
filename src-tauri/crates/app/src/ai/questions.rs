//! What the models are asked, and where the evidence for each answer has to stand.

use faultline_agent::Grounds::{self, Error, History, Output, Outside, Run};
use faultline_agent::{Asked, Checked, Questionnaire};
use faultline_model::{Answer, Answered, Question};

const ANYWHERE: &[Grounds] = &[Error, Output, Run, History, Outside];
/// Another test's trouble is no sign of this one's.
const OWN: &[Grounds] = &[Error, Output, Outside];
/// An error alone never blames the test: a crashed page looks the same as a stale locator.
const BEYOND_THE_ERROR: &[Grounds] = &[Output, Outside];

pub const QUICK_ADVICE: &str = "You get an excerpt of one failure, and nothing else.";
pub const DEEP_ADVICE: &str = "\
Before you answer, use the tools where they could turn an unknown into an answer: the full logs and attachments, other \
tests of the run, the test's code, recent commits, the API specification, and any work item or merge request that an \
attribute or link names. A tool's test and run default to the failure in hand. An error message alone shows nothing \
about D1 or D2, and a screenshot cannot be quoted.";

fn yes_or_no(key: &str, text: &str, yes: &'static [Grounds], no: &'static [Grounds]) -> Asked {
    Asked { key: key.into(), text: text.into(), choices: vec![("yes", yes), ("no", no)] }
}

const INFRASTRUCTURE: &str = "Yes only where the part that failed is outside the product and the test: a refused \
    connection, DNS, TLS, 502, 503, 504, a restarting container, exhausted resources, a lost browser.";
const CONTRACT: &str = "Yes for a 500, an unhandled exception, a crash, or a response that the specification forbids. \
    A value that only the test finds wrong is no.";

/// In the order: origin, infrastructure, contract, invalid interaction, follow-up.
pub fn quick() -> Questionnaire {
    let origins = vec![("product", OWN), ("test", OWN), ("external", OWN)];
    let follows = "Does one of the earlier failures listed explain this one, because this test needs what that one \
        should have made? For yes, quote two lines: the earlier failure's, and this one's.";
    Questionnaire(vec![
        Asked { key: "origin".into(), text: "Where did the error originate?".into(), choices: origins },
        yes_or_no("infrastructure", &format!("Is there an infrastructure signal? {INFRASTRUCTURE}"), OWN, OWN),
        yes_or_no("contract", &format!("Did the product break its own contract? {CONTRACT}"), OWN, OWN),
        yes_or_no("invalid", "Was the test's request or action invalid? Quote a step or log.", BEYOND_THE_ERROR, OWN),
        yes_or_no("follows", follows, &[Error, Output, Run], ANYWHERE),
    ])
}

/// D1 to D8, in their order.
pub fn deep() -> Questionnaire {
    let asked = |&question: &Question| {
        let (hint, yes, no): (_, &[Grounds], &[Grounds]) = match question {
            Question::D1 => {
                ("Quote the request, the action, the test's code or the specification.", ANYWHERE, BEYOND_THE_ERROR)
            }
            Question::D2 => {
                ("Login, seed data, flags, fixtures. Quote a set-up log or step.", ANYWHERE, BEYOND_THE_ERROR)
            }
            Question::D3 => (
                "For a wrong value, yes only if it repeats and never passes on retry.",
                &[Error, Output, History, Outside],
                ANYWHERE,
            ),
            Question::D4 => (CONTRACT, OWN, ANYWHERE),
            Question::D5 => (INFRASTRUCTURE, OWN, ANYWHERE),
            Question::D6 => ("Say how they ended, and quote one.", &[Run], &[Run]),
            Question::D7 => ("Quote a commit or merge request.", &[Outside], &[Outside]),
            Question::D8 => ("Quote the history, a retry or a log.", &[Output, History, Outside], ANYWHERE),
        };
        yes_or_no(&question.code().to_uppercase(), &format!("{} {hint}", question.label()), yes, no)
    };
    Questionnaire(Question::ALL.iter().map(asked).collect())
}

/// As an answer to `question`, where the choice `yes` stands for Yes and any other for No.
pub fn answered(question: Question, checked: &Checked, yes: &str) -> Answered {
    let answer = checked.choice.map_or(Answer::Unknown, |choice| if choice == yes { Answer::Yes } else { Answer::No });
    Answered { question, answer, reason: checked.reason.clone(), evidence: checked.evidence.clone() }
}
