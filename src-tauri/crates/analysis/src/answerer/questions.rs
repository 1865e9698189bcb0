//! D1 to D8. Yes and No rest on a line or a run; anything less is Unknown, with what is missing.

use faultline_model::Answer::{No, Yes};
use faultline_model::{Answer, Answered, Claim, Evidence, Question};

use super::Subject;
use super::circumstances::{Checked, unknown};
use crate::conclusion::{Backing, DeepAnswers, Origin, Reply};
use crate::openapi::Verdict;
use crate::reading::{Cause, Clue};
use crate::run::SHARED_STRAIN_FROM;
use crate::signals::{self as is, Role, Signal};
use crate::text::mentions;
use crate::wording;

const BLAMES_ANOTHER: &[&str] = &[
    "upstream",
    "downstream",
    "provider",
    "third-party",
    "third party",
    "external service",
    "unavailable",
    "unreachable",
];

struct Inquiry<'a> {
    subject: &'a Subject<'a>,
    cause: &'a Cause,
    /// The cause's, unless more evidence changes what it means.
    role: Role,
    description: String,
    clues: &'a [Clue],
    checked: Option<Checked>,
}

pub fn answer(subject: &Subject<'_>, clues: &[Clue], checked: Option<Checked>, changes: Reply) -> DeepAnswers {
    let (reading, cause) = (&subject.lead.reading, &subject.lead.reading.cause);
    let mut description = wording::description(subject.lead);
    let dependency = subject.named_dependency();
    let failing = cause.is(&is::SERVER_ERROR) || cause.is_trouble();
    let role = match cause.signal.role {
        _ if failing && dependency.is_some() => Role::Dependency,
        Role::Strain
            if !cause.is(&is::OUT_OF_MEMORY) && (cause.by_product || subject.members.len() >= SHARED_STRAIN_FROM) =>
        {
            Role::Dependency
        }
        Role::Contract
            if cause.is(&is::SERVER_ERROR) && (subject.lead.in_outage || mentions(&cause.said, BLAMES_ANOTHER)) =>
        {
            Role::Context
        }
        Role::Context if [&is::CONSTRAINT, &is::CONFLICT].contains(&cause.signal) && reading.preparing => {
            Role::Precondition
        }
        role => role,
    };
    if let Some(name) = dependency.filter(|_| failing) {
        description = format!("{description} The project lists {name} as a dependency.");
    }
    let inquiry = Inquiry { subject, cause, role, description, clues, checked };
    let unsteady = inquiry.unsteady();
    let replies = [
        inquiry.valid_action(),
        inquiry.preconditions(),
        inquiry.raised_by_product(&unsteady),
        inquiry.contract_broken(),
        inquiry.infrastructure(),
        subject.same_operation(),
        changes,
        unsteady,
    ];
    let answered = |(&question, Reply { answer, reason, evidence }): (&Question, Reply)| Answered {
        question,
        answer,
        reason,
        evidence,
    };
    let guessed = reading.response.as_ref().is_some_and(|response| response.failed && response.guessed);
    // A bare 500 may be a dependency's, a bare 502 the product's, and a host that the test cannot reach either.
    let bare_500 = cause.is(&is::SERVER_ERROR) && !is::spells_a_bug(&cause.said);
    let might_be_another =
        bare_500 || cause.is(&is::GATEWAY) || (cause.is_of_network() && !cause.by_product && !cause.is(&is::DNS));
    DeepAnswers {
        answers: Question::ALL.iter().zip(replies).map(answered).collect(),
        component: match role {
            Role::Dependency => Origin::External,
            Role::Mistake | Role::Precondition => Origin::Test,
            Role::Contract => Origin::Product,
            _ => Origin::Unknown,
        },
        owner_settled: !guessed && (!might_be_another || dependency.is_some() || subject.attributes_name_host()),
        unexpected_value: inquiry.is_unexpected_value(),
        specification: inquiry.backing(),
        product_error: reading.failing_status() >= Some(500) || role == Role::Contract || cause.is(&is::UNCLEAR_CAUSE),
        observed: Some(Claim { text: inquiry.description.clone(), evidence: inquiry.shown() }),
    }
}

impl Inquiry<'_> {
    /// The cause's line, and the response where that is another.
    fn shown(&self) -> Vec<Evidence> {
        let response = self.subject.lead.reading.response.as_ref().filter(|response| response.failed);
        let response = response.map(|it| &it.evidence).filter(|it| it.place != self.cause.evidence.place);
        [&self.cause.evidence].into_iter().chain(response).cloned().collect()
    }

    fn by_cause(&self, answer: Answer) -> Reply {
        Reply { answer, reason: self.description.clone(), evidence: self.shown() }
    }

    fn because(&self, answer: Answer, reason: &str) -> Reply {
        Reply { answer, reason: reason.to_owned(), evidence: vec![self.cause.evidence.clone()] }
    }

    fn by_specification<T>(&self, verdict: Verdict, answer: T) -> Option<Reply<T>> {
        let checked = self.checked.as_ref().filter(|checked| checked.verdict == verdict)?;
        Some(Reply { answer, reason: checked.reason.clone(), evidence: checked.evidence.clone() })
    }

    fn clue(&self, signal: &Signal) -> Option<&Clue> {
        self.clues.iter().find(|clue| clue.signal == signal)
    }

    fn is_unexpected_value(&self) -> bool {
        let backed =
            self.checked.as_ref().is_some_and(|it| matches!(it.verdict, Verdict::BacksTest | Verdict::BacksProduct));
        self.cause.is(&is::WRONG_VALUE) || backed
    }

    fn backing(&self) -> Reply<Backing> {
        let reason = match self.subject.around.specification {
            None => "A specification that says which value is right. The project can name an OpenAPI file.".to_owned(),
            Some(Ok(_)) => "A specification of this value: the OpenAPI file does not settle it.".to_owned(),
            Some(Err(cause)) => format!("The OpenAPI file, which could not be used: {cause}."),
        };
        (self.by_specification(Verdict::BacksTest, Backing::Test))
            .or_else(|| self.by_specification(Verdict::BacksProduct, Backing::Product))
            .unwrap_or(Reply { reason, ..Reply::default() })
    }

    fn valid_action(&self) -> Reply {
        let accepted = self
            .subject
            .lead
            .reading
            .response
            .as_ref()
            .filter(|it| it.status.is_some_and(|status| status < 300) && it.expected_status.is_none());
        if let Some(reply) = self.by_specification(Verdict::RequestInvalid, No) {
            reply
        } else if self.role == Role::Mistake {
            self.by_cause(No)
        } else if let Some(response) = accepted {
            Reply {
                answer: Yes,
                reason: "The product accepted the test's last request.".to_owned(),
                evidence: vec![response.evidence.clone()],
            }
        } else if self.cause.is(&is::MISSING_ELEMENT) {
            unknown("The page as it was: a crashed page and an outdated locator both show as a missing element.")
        } else if self.cause.is(&is::TEST_ASSUMPTION) {
            unknown("What the test was given: it may read the wrong field, or the product may have left it out.")
        } else if self.subject.lead.reading.operation().is_some() {
            unknown("A specification or the test's code that shows whether this request was valid and intended.")
        } else {
            unknown("The request or action that the test made, and whether it was valid.")
        }
    }

    fn preconditions(&self) -> Reply {
        let reading = &self.subject.lead.reading;
        let steps = reading.result.failed_attempt().map_or(&[][..], |(_, attempt)| &attempt.steps);
        let set_up = steps.iter().any(|step| step.phase == faultline_model::Phase::Setup);
        if self.role == Role::Precondition {
            self.by_cause(No)
        } else if set_up && !reading.preparing && matches!(self.role, Role::Contract | Role::Dependency) {
            Reply {
                answer: Yes,
                reason: "Its set-up passed, and it failed later.".to_owned(),
                evidence: vec![reading.error.clone()],
            }
        } else {
            unknown("Set-up logs that show its login and data were in place.")
        }
    }

    fn raised_by_product(&self, unsteady: &Reply) -> Reply {
        if let Some(reply) = self.by_specification(Verdict::ResponseInvalid, Yes) {
            return reply;
        }
        match self.role {
            Role::Contract => self.by_cause(Yes),
            Role::Dependency => self.because(No, "The error began outside the product."),
            Role::Mistake | Role::Precondition if !self.cause.by_product => {
                self.because(No, "The error was raised in the test.")
            }
            _ if self.is_unexpected_value() && unsteady.answer == Yes => {
                unknown("The same value again: so far it comes and goes.")
            }
            _ if self.is_unexpected_value() => match self.clue(&is::PERSISTS) {
                Some(persists) => Reply {
                    answer: Yes,
                    reason: self.description.clone(),
                    evidence: vec![self.cause.evidence.clone(), persists.evidence.clone()],
                },
                None if self.subject.failed_again() => self.by_cause(Yes),
                None => unknown("A second run or a retry, to show whether the value repeats."),
            },
            _ if self.cause.is(&is::SERVER_ERROR) => {
                unknown("The server's log: the error may come from something that the product depends on.")
            }
            _ if self.cause.is(&is::UNCLEAR_CAUSE) => {
                unknown("The state of the services, settings, data and mocks that the product was given.")
            }
            Role::Strain => unknown("The product's log at that moment."),
            _ if self.cause.by_product => self.because(Yes, "The error came from the product."),
            _ => unknown("A product log, response or trace that shows where the error began."),
        }
    }

    fn contract_broken(&self) -> Reply {
        if let Some(reply) = self.by_specification(Verdict::ResponseInvalid, Yes) {
            reply
        } else if self.role == Role::Contract {
            self.by_cause(Yes)
        } else if self.is_unexpected_value() {
            self.because(No, "The value is not the expected one, but nothing crashed and the answer is well formed.")
        } else if self.cause.by_product && self.role == Role::Context && !self.cause.is(&is::UNCLEAR_CAUSE) {
            unknown("A specification that says whether the product should refuse this.")
        } else if matches!(self.role, Role::Mistake | Role::Precondition | Role::Dependency) {
            self.because(No, "The cause is no crash or malformed answer of the product.")
        } else {
            unknown("A response or trace that shows a crash or a malformed answer.")
        }
    }

    fn infrastructure(&self) -> Reply {
        match self.role {
            Role::Dependency | Role::Strain => self.by_cause(Yes),
            _ if self.cause.specific && !self.cause.is_symptom() && self.role != Role::Context => {
                self.because(No, "The error has another cause.")
            }
            _ => unknown("Logs or health checks of the environment."),
        }
    }

    fn unsteady(&self) -> Reply {
        let by_history = [&is::PASSED_ON_RETRY, &is::RECOVERED_BEFORE, &is::ALTERNATES]
            .into_iter()
            .find_map(|signal| self.clue(signal));
        let slept =
            self.clue(&is::FIXED_SLEEP).filter(|_| self.role == Role::Timing && self.clue(&is::PERSISTS).is_none());
        match (by_history.or(slept), self.clue(&is::PERSISTS)) {
            // A retry also gets past a passing fault of the network.
            _ if self.role == Role::Strain => unknown("Whether the test or its surroundings vary."),
            (Some(clue), _) => {
                let reason = format!("{}. {}", clue.signal.says, self.description);
                Reply { answer: Yes, reason, evidence: vec![clue.evidence.clone(), self.cause.evidence.clone()] }
            }
            _ if self.cause.is(&is::STALE_ELEMENT) => self.by_cause(Yes),
            (None, Some(persists)) => Reply {
                answer: No,
                reason: format!("{}.", persists.signal.says),
                evidence: vec![persists.evidence.clone()],
            },
            (None, None) => unknown("Retries or more runs, to show whether it comes and goes."),
        }
    }
}
