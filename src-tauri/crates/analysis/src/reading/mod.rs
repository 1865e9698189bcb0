//! Reads one failure as a tester would: the root cause under its wrappers, the request and response, what the server,
//! the page and the logs said. [`Reading::of`] ends with the one [`Cause`] that explains it best.

pub(crate) mod body;
mod cause;
mod comparison;
mod doubt;
pub(crate) mod http;
pub(crate) mod names;
mod page;
mod peers;
mod response;
mod root;
mod sightings;
mod texts;
mod thrown;

use faultline_model::{
    AnalysisSettings, Attempt, Claim, Evidence, Failure, LineKind, Outcome, Part, Phase, Place, Signature, Status,
    TestId, TestResult,
};

pub(crate) use cause::Cause;
pub use comparison::Comparison;
pub(crate) use comparison::is_unset;
pub use peers::Peers;
pub(crate) use response::Response;
pub use texts::{Contents, wanted_contents};

use crate::signals::{self, Signal};
use crate::text::{self, head, mentions, normalise, words};
use crate::trace::{OwnFrame, Owners, Trace};

const MESSAGE_BYTES: usize = 32 << 10;
const TRACE_BYTES: usize = 512 << 10;
const QUOTE_BYTES: usize = 200;
const SIGNED_MESSAGE_BYTES: usize = 200;
const SIGNED_FRAMES: usize = 3;

/// A signal that holds, and what shows it.
#[derive(Clone, Debug)]
pub struct Clue {
    pub signal: &'static Signal,
    pub evidence: Evidence,
}

impl Clue {
    pub fn claim(&self) -> Claim {
        Claim { text: format!("{}.", self.signal.says), evidence: vec![self.evidence.clone()] }
    }
}

/// All that one failure's own report says.
pub struct Reading<'a> {
    pub test: TestId,
    pub result: &'a TestResult,
    pub passed_on_retry: bool,
    /// In a set-up hook, or in a step that prepares data.
    pub preparing: bool,
    /// In a function of the product that makes a record.
    pub creating: bool,
    pub signature: Signature,
    /// The root cause's, normalised.
    pub message: String,
    /// The root cause's first line.
    pub error: Evidence,
    pub comparison: Option<Comparison>,
    /// The response that failed, or else the last.
    pub response: Option<Response>,
    pub locator: Option<String>,
    /// The test's failing statement where the report shows it, and its line.
    pub statement: String,
    pub line: u32,
    /// The source files of the product and test frames.
    pub files: Vec<String>,
    pub cause: Cause,
    pub clues: Vec<Clue>,
}

/// A failure taken apart. It borrows the report's texts, so it lives only while the failure is read.
struct Parts<'a> {
    test: TestId,
    attempt: (u32, &'a Attempt),
    failure: &'a Failure,
    result: &'a TestResult,
    owners: Owners<'a>,
    peers: &'a Peers,
    /// The whole message, as the report gives it.
    message: &'a str,
    message_part: Part,
    trace: Trace<'a>,
    trace_part: Part,
    /// Of the root cause.
    error_type: &'a str,
    root_message: &'a str,
    error: Evidence,
    comparison: Option<Comparison>,
    assertion: bool,
    texts: Vec<texts::Text<'a>>,
}

impl<'a> Reading<'a> {
    pub fn of(
        test: TestId,
        result: &'a TestResult,
        settings: &AnalysisSettings,
        contents: &Contents,
        peers: &Peers,
    ) -> Self {
        let (no_attempt, no_failure) = (Attempt::default(), Failure::default());
        let (attempt_index, attempt) = result.failed_attempt().unwrap_or((0, &no_attempt));
        let (index, failure) = root::telling_failure(attempt).unwrap_or((0, &no_failure));
        let (given, trace) =
            (text::plain(head(&failure.message, MESSAGE_BYTES)), text::plain(head(&failure.trace, TRACE_BYTES)));
        let (fuller, trace) = match root::without_node_wrapper(&trace) {
            Some((message, trace)) => (Some(message), trace.into()),
            None => (root::fuller_message(&given, &trace, &failure.error_type), trace),
        };
        let (in_message, in_trace) = (Part::Message { failure: index }, Part::Trace { failure: index });
        let (trace, trace_part) =
            if trace.is_empty() { (&given, in_message.clone()) } else { (&trace, in_trace.clone()) };
        let owners = Owners::of(result, trace, settings);
        let mut parts = Parts {
            test,
            attempt: (attempt_index as u32, attempt),
            failure,
            result,
            owners,
            peers,
            message: fuller.as_deref().unwrap_or(&given),
            message_part: if fuller.is_some() { in_trace } else { in_message },
            trace: Trace::parse(trace, owners),
            trace_part,
            error_type: "",
            root_message: "",
            error: Evidence { place: Place::Test { test }, quote: String::new() },
            comparison: None,
            assertion: false,
            texts: texts::texts(attempt, contents),
        };
        parts.find_root();
        let (response, locator) = (parts.response(), names::locator(parts.message));
        let cause = parts.doubted(parts.cause(response.as_ref(), locator.as_deref()), response.as_ref());
        let mut clues = parts.clues(locator.is_some(), trace);
        clues.retain(|clue| clue.signal != cause.signal);
        let (message, frames) = (normalise(parts.root_message), &parts.trace.frames);
        let mut files: Vec<String> = frames.iter().take(8).map(|own| own.frame.file_name().to_owned()).collect();
        files.extend(cause.file.clone());
        Self {
            test,
            result,
            passed_on_retry: result.outcome() == Outcome::PassedOnRetry,
            preparing: failure.phase == Phase::Setup
                || clues.iter().any(|clue| *clue.signal == signals::SEEDING_FAILED),
            creating: frames.iter().take(8).any(creates),
            signature: signature(parts.error_type, &message, frames, settings),
            message,
            response,
            locator,
            statement: text::shorten(parts.trace.statements.first().unwrap_or(&""), QUOTE_BYTES),
            line: frames.last().map_or(0, |own| own.frame.line),
            files,
            cause,
            clues,
            error: parts.error,
            comparison: parts.comparison,
        }
    }

    /// The name without its parameters, which the rows of a parameterised test share.
    pub fn base_name(&self) -> &str {
        self.result.name.split(['[', '(']).next().unwrap_or_default()
    }

    pub fn operation(&self) -> Option<String> {
        Some(self.response.as_ref()?.request.as_ref()?.operation())
    }

    /// The status, where it is why the test failed.
    pub fn failing_status(&self) -> Option<u16> {
        self.response.as_ref().filter(|response| response.failed)?.status
    }
}

fn creates(own: &OwnFrame<'_>) -> bool {
    let verbs = ["create", "add", "insert", "save", "register", "persist"];
    own.owner == LineKind::Product && text::is_any(own.frame.verb(), &verbs)
}

fn signature(error_type: &str, message: &str, frames: &[OwnFrame<'_>], settings: &AnalysisSettings) -> Signature {
    let checks = |own: &OwnFrame<'_>| {
        own.owner == LineKind::Test
            && !mentions(own.frame.function.rsplit('.').next().unwrap_or_default(), &["test"])
            && text::is_any(own.frame.verb(), &["assert", "expect", "verify", "check", "checked", "should", "ensure"])
    };
    let named = frames.iter().filter(|own| !checks(own)).filter_map(|own| {
        let name = own.frame.name()?;
        Some(if settings.strip_line_numbers { name } else { format!("{name}:{}", own.frame.line) })
    });
    let frames = named.take(SIGNED_FRAMES).collect::<Vec<_>>().join(",");
    Signature::of(format!("{error_type}|{}|{frames}", head(message, SIGNED_MESSAGE_BYTES)).to_lowercase().as_bytes())
}

impl<'a> Parts<'a> {
    fn evidence(&self, part: Part, line: u32, quote: &str) -> Evidence {
        let place = Place::Line { test: self.test, attempt: self.attempt.0, part, line };
        Evidence { place, quote: text::shorten(quote, QUOTE_BYTES) }
    }

    /// The signals that hold beside the cause.
    fn clues(&self, has_locator: bool, trace: &str) -> Vec<Clue> {
        let at_error = |signal| Clue { signal, evidence: self.error.clone() };
        let mut clues = Vec::from_iter(has_locator.then(|| at_error(&signals::LOCATOR)));
        if let Some(compared) = &self.comparison {
            clues.extend(compared.only_order_differs().then(|| at_error(&signals::OTHER_ORDER)));
            clues.extend(compared.expected.starts_with(['"', '\'']).then(|| at_error(&signals::HARD_CODED)));
            let source = (0..).zip(trace.lines()).take(80).filter(|(_, line)| !line.starts_with('\t'));
            let mut sleeps =
                source.filter(|(_, line)| mentions(line, &["sleep(", "waitfortimeout(", "wait_for_timeout("]));
            let sleep = sleeps.next().map(|(number, line)| self.evidence(self.trace_part.clone(), number, line));
            clues.extend(sleep.map(|evidence| Clue { signal: &signals::FIXED_SLEEP, evidence }));
        }
        let entity =
            mentions(&self.error.quote, &["@example.", "@test.", "testuser", "test_user", "test-user", "qa_", "qa."]);
        clues.extend(entity.then(|| at_error(&signals::TEST_ENTITY)));

        let steps = texts::steps(self.attempt.1);
        let prepares = |name: &str| {
            words::split(name).take(2).any(|word| text::is_any(word, &["seed", "create", "setup", "init", "prepare"]))
        };
        if let Some((path, step)) = steps.iter().find(|(_, step)| step.status == Status::Failed && prepares(&step.name))
        {
            let evidence = self.evidence(Part::Step { path: path.clone() }, 0, &step.name);
            clues.push(Clue { signal: &signals::SEEDING_FAILED, evidence });
        }
        let touched_product = self.trace.frames.iter().any(|own| own.owner == LineKind::Product);
        let passed_steps = steps.iter().filter(|(_, step)| step.status == Status::Passed).count();
        let early = self.failure.phase == Phase::Setup && passed_steps < 2 && !touched_product;
        clues.extend(early.then(|| at_error(&signals::EARLY_SETUP)));
        clues
    }
}
