//! The titles and sentences that say what a failure is.

use crate::reading::{Comparison, Reading};
use crate::run::Case;
use crate::signals as is;
use crate::text::{sentence, shorten, words};

const HEADLINE_BYTES: usize = 160;
const VALUE_BYTES: usize = 60;

fn joined(first: &str, second: &str) -> String {
    [first, second].iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(": ")
}

fn host(reading: &Reading<'_>) -> Option<String> {
    Some(reading.cause.host.as_ref()?.trim_end_matches(":<port>").to_owned())
}

/// `POST /orders answered 500`
fn answer(reading: &Reading<'_>) -> Option<String> {
    let status = reading.failing_status()?;
    let request = reading.operation().unwrap_or_else(|| format!("A request of “{}”", reading.base_name()));
    Some(format!("{request} answered {status}"))
}

/// The error in its own words, or in plainer ones where a matcher wrote them.
fn error(reading: &Reading<'_>) -> String {
    let cause = &reading.cause;
    let by_matcher = cause.said.contains("expect(");
    let is_bare = cause.error_type.is_empty() && !cause.by_product && words::telling(&cause.said).is_empty();
    let adds_nothing = |compared: &Comparison| {
        let rest = [&compared.expected, &compared.actual]
            .iter()
            .filter(|it| !it.is_empty())
            .fold(cause.said.clone(), |rest, value| rest.replace(*value, " "));
        words::telling(&rest).is_empty()
    };
    match &reading.comparison {
        Some(compared)
            if cause.error_type.is_empty()
                && !cause.by_product
                && (by_matcher || cause.said.ends_with(':') || adds_nothing(compared)) =>
        {
            let [expected, actual] = [&compared.expected, &compared.actual]
                .map(|value| if value.is_empty() { "nothing".to_owned() } else { shorten(value, VALUE_BYTES) });
            let place = reading
                .locator
                .clone()
                .map(|it| format!(" in {it}"))
                .or(reading.operation().map(|it| format!(" from {it}")));
            let place = place.or_else(|| compared.says_nothing().then(|| format!(" in “{}”", reading.base_name())));
            format!("Expected {expected} but got {actual}{}", place.unwrap_or_default())
        }
        _ if by_matcher => {
            format!(
                "{} failed in “{}”",
                cause.said.split(" //").next().unwrap_or_default().trim_end_matches(" failed"),
                reading.result.name
            )
        }
        _ if cause.said.is_empty() && cause.error_type.is_empty() => {
            format!("A check in “{}” failed with no message", reading.result.name)
        }
        _ if is_bare && !reading.statement.is_empty() => reading.statement.clone(),
        _ if is_bare => format!("{} in “{}”", cause.said, reading.base_name()),
        _ if cause.said.contains(&cause.error_type) || cause.error_type == "Error" => cause.said.clone(),
        _ => joined(&cause.error_type, &cause.said),
    }
}

/// One line for a list of groups.
pub fn headline(case: &Case<'_>) -> String {
    let (reading, cause) = (&case.reading, &case.reading.cause);
    let missing = reading.locator.as_ref().filter(|_| cause.is(&is::MISSING_ELEMENT) || cause.is(&is::RENAMED_ELEMENT));
    let line = match (missing, answer(reading)) {
        (Some(locator), _) => format!("Element not found: {locator}"),
        _ if cause.host.is_some() => joined(cause.signal.says, &host(reading).unwrap_or_default()),
        (_, Some(_)) if case.in_outage => {
            joined(&format!("Requests answered {}", reading.failing_status().unwrap_or_default()), &cause.said)
        }
        (_, Some(answer)) if cause.error_type.is_empty() => joined(&answer, &cause.said),
        _ => match place(reading)
            .filter(|_| (cause.said.is_empty() && !cause.error_type.is_empty()) || cause.is(&is::PRODUCT_CRASH))
        {
            Some(place) => joined(&format!("{} in {place}", cause.error_type), &cause.said),
            None => error(reading),
        },
    };
    shorten(&line, HEADLINE_BYTES)
}

/// The function or file that raised the error, without its package.
fn place<'a>(reading: &'a Reading<'_>) -> Option<&'a str> {
    let place = reading.cause.origin.as_deref().or(reading.cause.file.as_deref()).filter(|place| !place.is_empty())?;
    Some(place.rmatch_indices('.').nth(1).filter(|_| !place.contains(' ')).map_or(place, |(at, _)| &place[at + 1..]))
}

/// The cause in a sentence or two.
pub fn description(case: &Case<'_>) -> String {
    let (reading, cause) = (&case.reading, &case.reading.cause);
    let (says, error) = (cause.signal.says, shorten(&error(reading), HEADLINE_BYTES));
    let in_code = [
        &is::PRODUCT_CRASH,
        &is::TEST_CODE_ERROR,
        &is::PRODUCT_REFUSAL,
        &is::UNCLEAR_CAUSE,
        &is::UNCLEAR_OWNER,
        &is::UNREADABLE_INPUT,
    ]
    .contains(&cause.signal);
    let text = if let Some(place) = place(reading).filter(|_| in_code) {
        joined(&format!("{says} in {place}"), &error)
    } else if let Some(host) = host(reading) {
        format!("{says} when the {} called {host}", if cause.by_product { "product" } else { "test" })
    } else if let Some(locator) = reading.locator.as_ref().filter(|_| cause.is(&is::RENAMED_ELEMENT)) {
        format!("A locator looks out of date: the page is healthy and has {}, but no {locator}", cause.evidence.quote)
    } else if let Some(locator) =
        reading.locator.as_ref().filter(|_| cause.is(&is::MISSING_ELEMENT) || cause.is(&is::BAD_LOCATOR))
    {
        joined(says, locator)
    } else if answer(reading).is_some() && cause.error_type.is_empty() {
        let plain_error = cause.is(&is::SERVER_ERROR) || cause.is(&is::CLIENT_ERROR);
        if plain_error { headline(case) } else { format!("{says}. {}", headline(case)) }
    } else if cause.is(&is::WRONG_VALUE) || cause.is(&is::UNEXPLAINED) {
        error
    } else {
        joined(says, &error)
    };
    sentence(text)
}
