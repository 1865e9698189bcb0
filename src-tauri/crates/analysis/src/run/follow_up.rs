//! Finds the failures that an earlier failed test caused, by not making what they need.

use faultline_model::{Evidence, Outcome, Place};
use rustc_hash::FxHashMap;

use super::Case;
use crate::identity;
use crate::reading::{is_unset, names};
use crate::signals as is;
use crate::text::{self, mentions, quoted, words};

/// How many earlier failures of its suite, and of the run, a failure is held against.
const LOOKS_BACK: usize = 12;
const STATEMENT_WITHIN_BYTES: usize = 16 << 10;
/// Stems of the verbs of a test that leaves something behind.
const MAKES: &[&str] = &[
    "creat",
    "add",
    "regist",
    "register",
    "sav",
    "plac",
    "stor",
    "insert",
    "submit",
    "post",
    "open",
    "issu",
    "upload",
    "sign",
    "signup",
    "enrol",
    "enroll",
    "book",
    "reserv",
    "start",
    "import",
    "publish",
    "schedul",
    "generat",
    "mak",
    "provision",
    "seed",
    "login",
    "log",
    "persist",
    "join",
    "invit",
    "subscrib",
    "borrow",
    "send",
    "deploy",
];

static NOT_THERE: [&is::Signal; 5] =
    [&is::NOT_FOUND, &is::MISSING_DATA, &is::MISSING_ELEMENT, &is::RENAMED_ELEMENT, &is::TEST_ASSUMPTION];

pub struct Follows {
    /// The earlier failure's place among the cases.
    pub cause: usize,
    pub name: String,
    /// Of the earlier test, the same in every run and on every machine.
    pub identity: String,
    pub evidence: Vec<Evidence>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Need {
    /// It failed a check, which it may do for any reason.
    Unclear,
    /// What it looked for was not there.
    Absent,
    /// It used an id or object that was never set.
    Unset,
}

fn need(case: &Case<'_>) -> Option<Need> {
    let (reading, cause) = (&case.reading, &case.reading.cause);
    let path = reading.response.as_ref().and_then(|it| it.request.as_ref()).map_or("", |request| &request.path);
    let unset_in_path = names::shows_unset(path)
        || path.contains("//")
        || (reading.failing_status().is_some()
            && (path.ends_with("/0") || path.contains("/0/") || (path.len() > 1 && path.ends_with('/'))));
    let lookup = [&is::NOT_FOUND, &is::MISSING_DATA, &is::CLIENT_ERROR, &is::REJECTED_INPUT, &is::PRODUCT_REFUSAL]
        .contains(&cause.signal);
    let in_test_code = cause.is(&is::TEST_ASSUMPTION) || cause.is(&is::TEST_CODE_ERROR);
    let names_an_id = || words::split(&cause.said).any(|word| text::is_any(word, &["id", "token"]));
    let never_set = is::spells(&cause.said, &is::NULL_ERROR)
        || cause.said.starts_with("Variable '")
        || (names_an_id() && !is::spells(&cause.said, &is::CODE_ERROR))
        || mentions(&cause.error_type, &["null"]);
    // Python has no null for an attribute or a global that was never set.
    let undefined = quoted(&cause.said)
        .last()
        .filter(|_| in_test_code && mentions(&cause.said, &["has no attribute", "' is not defined"]));
    let undefined_id = undefined.is_some_and(|name| name.ends_with("_id") && !name.contains("_by_"));
    let lacks_data =
        undefined.is_some() || cause.tripped_over_data() || (cause.is(&is::REJECTED_INPUT) && names_an_id());
    let got_nothing = match &reading.comparison {
        Some(compared) => is_unset(&compared.expected) != is_unset(&compared.actual),
        None => names::shows_unset(&cause.said),
    };
    if reading.passed_on_retry || cause.is_trouble() {
        None
    } else if unset_in_path
        || (lookup && names::shows_unset(&cause.said))
        || (in_test_code && never_set && reading.response.is_none())
        || undefined_id
    {
        Some(Need::Unset)
    } else if (cause.is_symptom() && got_nothing) || NOT_THERE.contains(&cause.signal) || lacks_data {
        Some(Need::Absent)
    } else {
        cause.is_symptom().then_some(Need::Unclear)
    }
}

fn makes_something(case: &Case<'_>) -> bool {
    let posted = case.reading.response.as_ref().is_some_and(|it| {
        it.failed && (it.expected_status == Some(201) || it.request.as_ref().is_some_and(|it| it.method == "POST"))
    });
    let wrote = posted || case.reading.creating || case.reading.cause.is(&is::DUPLICATE);
    let refuses = mentions(&case.reading.result.name, &["reject", "refus", "invalid", "cannot", "not "]);
    // "reads the stored order" and "finds a post" make nothing, and "the order is stored" does.
    let name: Vec<&str> = words::split(case.reading.base_name()).collect();
    let follows = |at: usize, words: &[&str]| at > 0 && text::is_any(name[at - 1], words);
    let mut verbs = (0..name.len()).filter(|&at| {
        if name[at].ends_with("ed") {
            follows(at, &["is", "be", "are", "gets"])
        } else {
            !follows(at, &["a", "an", "the", "of"])
        }
    });
    !refuses && (wrote || verbs.any(|at| words::telling(name[at]).iter().any(|stem| MAKES.contains(&stem.as_str()))))
}

/// The things that a test works on.
fn nouns(case: &Case<'_>) -> Vec<String> {
    let mut nouns = case.name_words().to_vec();
    nouns.extend(words::telling(&case.reading.operation().unwrap_or_default().to_lowercase().replace("post ", "")));
    if !case.reading.cause.is(&is::PRODUCT_CRASH) && !case.reading.cause.is_trouble() && need(case) == Some(Need::Unset)
    {
        nouns.extend(words::telling(&case.reading.cause.said));
    }
    nouns
}

/// A text that the later test looks for, and the earlier one failed to put there.
fn shares_a_value(earlier: &Case<'_>, later: &Case<'_>) -> bool {
    let sent = earlier.reading.response.as_ref().map_or("", |response| &response.sent);
    let expected = earlier.reading.comparison.as_ref().map_or("", |compared| &compared.expected);
    let texts = [sent, expected, &earlier.reading.statement, earlier.reading.locator.as_deref().unwrap_or_default()];
    let sought = [later.reading.locator.as_deref().unwrap_or_default(), &later.reading.cause.said];
    let mut values = sought.into_iter().flat_map(|text| quoted(text).map(str::to_owned).chain(names::records(text)));
    values.any(|value| {
        value.len() >= 5
            && value.contains(|c: char| !c.is_ascii_lowercase())
            && texts.iter().any(|text| text.contains(&value))
    })
}

/// `maker` failed to insert the very record that `seeker` did not find.
fn failed_to_insert(maker: &Case<'_>, seeker: &Case<'_>) -> bool {
    let failure = maker.reading.result.failed_attempt().and_then(|(_, attempt)| attempt.main_failure());
    let (trace, sought) =
        (failure.map_or("", |(_, failure)| &failure.trace), names::records(&seeker.reading.cause.said));
    let statement =
        text::after(text::head(trace, STATEMENT_WITHIN_BYTES), &["insert into "]).map_or("", text::first_line);
    quoted(statement).any(|value| sought.iter().any(|record| record == value))
}

/// The later test has failed like this while the earlier one passed, or has passed while it failed.
fn stands_on_its_own(earlier: &Case<'_>, later: &Case<'_>) -> bool {
    later.history.iter().any(|past| {
        let theirs = earlier.history.iter().find(|theirs| theirs.run == past.run).map(|theirs| theirs.outcome);
        let same_failure =
            past.outcome == Outcome::Failed && past.failure.is_some_and(|it| it.signature == later.reading.signature);
        let their_failure = earlier.history.iter().any(|it| {
            it.run == past.run
                && it.outcome == Outcome::Failed
                && it.failure.is_some_and(|it| it.signature == earlier.reading.signature)
        });
        (same_failure && theirs == Some(Outcome::Passed)) || (past.outcome == Outcome::Passed && their_failure)
    })
}

/// `cases` are in the order they ran.
pub fn find(cases: &mut [Case<'_>]) {
    let needs: Vec<Option<Need>> = cases.iter().map(need).collect();
    let any_unset = needs.contains(&Some(Need::Unset));
    let mut families: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    let (mut makers, mut unclear) = (Vec::new(), Vec::new());
    for at in 0..cases.len() {
        let later = &cases[at];
        let family = families.entry(later.family()).or_default();
        let near = family.iter().rev().take(LOOKS_BACK).copied();
        let possible = |earlier: &usize| {
            let earlier = &cases[*earlier];
            let alike = earlier.reading.message == later.reading.message
                && earlier.reading.operation() == later.reading.operation();
            let same_element = later.reading.locator.is_some() && earlier.reading.locator == later.reading.locator;
            earlier.follows.is_none() && !alike && !same_element && !stands_on_its_own(earlier, later)
        };
        let same_thing = |earlier: &usize| {
            words::shared(&nouns(&cases[*earlier]), &nouns(later)).any(|noun| !MAKES.contains(&noun.as_str()))
        };
        let just_before =
            |earlier: &usize| later.position.abs_diff(cases[*earlier].position) as usize <= at - earlier + 1;
        let maker = |earlier: &usize| makes_something(&cases[*earlier]);
        let hard_failure = |earlier: &usize| !cases[*earlier].reading.cause.is_symptom();
        let cause = match needs[at] {
            Some(Need::Unset) => (near.clone().filter(maker).filter(possible).find(same_thing))
                .or_else(|| {
                    near.clone().filter(just_before).filter(possible).find(|it| {
                        maker(it) || (hard_failure(it) && same_thing(it) && !later.reading.cause.is_symptom())
                    })
                })
                .or_else(|| {
                    makers
                        .iter()
                        .rev()
                        .take(LOOKS_BACK)
                        .copied()
                        .filter(possible)
                        .find(|it| later.passed_last_time() && cases[*it].passed_last_time() && same_thing(it))
                }),
            Some(Need::Absent) => near.clone().filter(maker).filter(possible).find(|it| {
                let began_together = later.passed_last_time() == cases[*it].passed_last_time();
                (hard_failure(it) && !cases[*it].in_outage && began_together && just_before(it) && same_thing(it))
                    || shares_a_value(&cases[*it], later)
            }),
            Some(Need::Unclear) | None => None,
        };
        if cause.is_none() && needs[at].is_some() {
            unclear.extend(near.filter(just_before).filter(maker).find(possible).map(|earlier| (at, earlier)));
        }
        if !later.reading.passed_on_retry {
            family.push(at);
            makers.extend((any_unset && cause.is_none() && makes_something(later)).then_some(at));
        }
        cases[at].follows = cause.map(|cause| follows(cases, at, cause));
    }
    // Some reports do not keep the order that the tests ran in, and this proof needs none.
    for family in families.values() {
        let writers = family.iter().copied().filter(|at| cases[*at].reading.creating && needs[*at].is_none());
        let writers = Vec::from_iter(writers.take(LOOKS_BACK));
        for &at in family {
            if cases[at].follows.is_none()
                && cases[at].reading.cause.is(&is::MISSING_DATA)
                && let Some(&cause) = writers.iter().find(|it| failed_to_insert(&cases[**it], &cases[at]))
            {
                cases[at].follows = Some(follows(cases, at, cause));
            }
        }
    }
    // A failed check in an unbroken row of follow-ups is one too.
    let proven: rustc_hash::FxHashSet<usize> =
        cases.iter().filter_map(|case| Some(case.follows.as_ref()?.cause)).collect();
    for (at, cause) in unclear.into_iter().filter(|(at, cause)| proven.contains(cause) && !proven.contains(at)) {
        if words::shared(&nouns(&cases[cause]), &nouns(&cases[at])).next().is_some() {
            cases[at].follows = Some(follows(cases, at, cause));
        }
    }
}

fn follows(cases: &[Case<'_>], at: usize, cause: usize) -> Follows {
    let earlier = &cases[cause].reading;
    let failed_first = Evidence {
        place: Place::Test { test: earlier.test },
        quote: format!("{}: {}", earlier.result.name, earlier.cause.evidence.quote),
    };
    Follows {
        cause,
        name: text::shorten(&earlier.result.name, 120),
        identity: identity(&earlier.result.full_name()).into_owned(),
        evidence: vec![cases[at].reading.cause.evidence.clone(), failed_first],
    }
}
