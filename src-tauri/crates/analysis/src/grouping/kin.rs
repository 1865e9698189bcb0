//! Wrong values say little by themselves. Two tests' belong together only where they appear in the same run and more
//! than their look connects them.

use crate::reading::Comparison;
use crate::run::Case;
use crate::signals as is;
use crate::text::words;

/// Whether `case` has the kind of failure that [`why`] can connect.
pub fn may_have_kin(case: &Case<'_>) -> bool {
    let (reading, cause) = (&case.reading, &case.reading.cause);
    let bare_error =
        reading.failing_status().is_some() && !cause.specific && reading.operation().is_none() && !cause.is_trouble();
    let says_something = !cause.is(&is::UNEXPLAINED) && !cause.is(&is::MISSING_ELEMENT);
    case.follows.is_none()
        && !reading.passed_on_retry
        && says_something
        && (cause.is_symptom() || cause.is(&is::SCHEMA) || bare_error)
}

/// The keys under which kin are looked up.
pub fn circles(case: &Case<'_>) -> impl Iterator<Item = String> {
    let reading = &case.reading;
    let difference = reading.comparison.as_ref().and_then(telling_difference);
    [Some(case.family().to_owned()), reading.operation(), Some(reading.base_name().to_owned()), difference]
        .into_iter()
        .flatten()
}

/// Off by one or two is too common to mean anything, unless the values have decimals, as prices do.
fn telling_difference(compared: &Comparison) -> Option<String> {
    let difference = compared.difference()?;
    let status = crate::reading::http::status_value(&compared.actual).is_some();
    (!status && (difference.abs() >= 10.0 || compared.expected.contains('.'))).then(|| format!("{difference:.4}"))
}

pub fn why(one: &Case<'_>, other: &Case<'_>) -> Option<String> {
    let (first, second) = (&one.reading, &other.reading);
    let began_together = one.passed_last_time() && other.passed_last_time();
    let same_look = first.cause.signal == second.cause.signal && first.failing_status() == second.failing_status();
    let same_family = one.family() == other.family();
    if let Some(operation) = first.operation().filter(|it| began_together && Some(it) == second.operation().as_ref()) {
        return Some(format!("They began failing in the same run, and both check {operation}."));
    }
    let [difference, theirs] = [first, second].map(|reading| reading.comparison.as_ref().and_then(telling_difference));
    if began_together && difference.is_some() && difference == theirs {
        return Some("They began failing in the same run, and are off by the same amount.".to_owned());
    }
    let (names, shared) =
        ((one.name_words(), other.name_words()), words::shared(one.name_words(), other.name_words()).count());
    let alike = shared >= 2 && 3 * shared >= names.0.len() + names.1.len();
    if same_look && alike && (same_family || first.base_name() == second.base_name()) {
        return Some("They first failed in the same run, and are variations of one test.".to_owned());
    }
    let same_helper = first.cause.origin.is_some() && first.cause.origin == second.cause.origin;
    if began_together && same_look && same_family && (same_helper || one.position.abs_diff(other.position) == 1) {
        return Some("They began failing in the same run, side by side and in the same way.".to_owned());
    }
    let of_family = words::telling(one.family());
    let (subject, theirs) = (one.subject(), other.subject());
    let word = words::shared(&subject, &theirs).find(|word| !of_family.contains(word));
    let comparable = same_look || (first.failing_status().is_none() && second.failing_status().is_none());
    (began_together && same_family && comparable && word.is_some())
        .then(|| "They began failing in the same run, in one suite, and check the same thing.".to_owned())
}
