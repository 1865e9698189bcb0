//! What other failures of the run add to one that says little.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Case;
use crate::reading::{Cause, names};
use crate::signals as is;
use crate::text::{normalise, skeleton, words};

/// More tests than this failing to authenticate is the environment's doing.
const MOST_OWN_LOGIN_FAILURES: usize = 5;
const OUTAGE_TESTS: usize = 6;
const OUTAGE_SHARE: f64 = 0.25;
const OUTAGE_ENDPOINTS: usize = 3;
const TOTAL_OUTAGE_SHARE: f64 = 0.6;
/// So many tests losing a connection at once is not one request's doing.
pub const SHARED_STRAIN_FROM: usize = 3;

pub fn compare(cases: &mut [Case<'_>], tests_run: usize) {
    settle_guessed_statuses(cases);
    mark_outages(cases, tests_run);
    explain_bare_statuses(cases);
    name_hosts(cases);
    share_missing_records(cases);
    tell_slow_calls_from_hangs(cases);
    doubt_helpers(cases);
}

/// 500 against 200 is a status where the run's tests speak HTTP, and otherwise an amount.
fn settle_guessed_statuses(cases: &mut [Case<'_>]) {
    let speaks_http = cases.iter().any(|case| case.reading.response.as_ref().is_some_and(|it| !it.guessed));
    for reading in cases.iter_mut().map(|case| &mut case.reading) {
        if reading.response.take_if(|it| it.guessed && !(speaks_http && it.expected_status == Some(200))).is_some()
            && !reading.cause.specific
        {
            reading.cause = Cause {
                signal: &is::WRONG_VALUE,
                said: reading.message.clone(),
                by_product: false,
                ..reading.cause.clone()
            };
        }
    }
}

fn mark_outages(cases: &mut [Case<'_>], tests_run: usize) {
    let mut by_status: FxHashMap<u16, (usize, FxHashSet<String>)> = FxHashMap::default();
    for reading in cases.iter().map(|case| &case.reading) {
        if let Some(status) = reading.failing_status().filter(|_| !reading.cause.is(&is::PRODUCT_CRASH)) {
            let (tests, operations) = by_status.entry(status).or_default();
            *tests += 1;
            operations.extend(reading.operation());
        }
    }
    let logs_in = |case: &Case<'_>| case.reading.cause.is(&is::BAD_LOGIN) || case.reading.failing_status() == Some(401);
    let login_outage = cases.iter().filter(|case| logs_in(case)).count() > MOST_OWN_LOGIN_FAILURES;
    for case in cases {
        if login_outage && logs_in(case) {
            case.reading.cause.signal = &is::LOGIN_OUTAGE;
        }

        let Some(status @ 500..) = case.reading.failing_status() else { continue };
        let Some((tests, operations)) = by_status.get(&status) else { continue };
        let much_of_the_run =
            *tests >= OUTAGE_TESTS && *tests as f64 >= OUTAGE_SHARE * tests_run as f64 && operations.len() != 1;
        case.in_outage = much_of_the_run || (status > 501 && operations.len() >= OUTAGE_ENDPOINTS);
    }
}

/// Under each key, the case whose cause all the others there agree with, if they do.
struct Witnesses<K>(FxHashMap<K, Option<(usize, String)>>);

impl<K: std::hash::Hash + Eq> Witnesses<K> {
    fn of(testimony: impl Iterator<Item = (K, usize, String)>) -> Self {
        let mut all: FxHashMap<K, Option<(usize, String)>> = FxHashMap::default();
        for (key, at, says) in testimony {
            all.entry(key)
                .and_modify(|first| *first = first.take().filter(|(_, said)| *said == says))
                .or_insert(Some((at, says)));
        }
        Self(all)
    }

    fn get(&self, key: &K) -> Option<usize> {
        Some(self.0.get(key)?.as_ref()?.0)
    }
}

fn gist(cause: &Cause) -> String {
    let words = if cause.is_trouble() { String::new() } else { skeleton(&normalise(&cause.said)) };
    format!("{} {words}", cause.signal.name)
}

/// Each word of the test's name that tells it from the rest of its family.
fn topics<'a>(case: &'a Case<'_>) -> impl Iterator<Item = String> + 'a {
    let common = words::telling(case.family());
    let own = case.name_words().iter().filter(move |word| !common.contains(word));
    own.map(|word| format!("{}\n{word}", case.family()))
}

/// A bare 502 takes its cause from the tests that got the same status there and show the response.
fn explain_bare_statuses(cases: &mut [Case<'_>]) {
    let vague = |cause: &Cause| [&is::SERVER_ERROR, &is::GATEWAY, &is::CLIENT_ERROR].contains(&cause.signal);
    let unplaced = |case: &Case<'_>| vague(&case.reading.cause) && case.reading.operation().is_none();
    let by_topic = cases.iter().any(|case| case.reading.cause.is_trouble()) && cases.iter().any(unplaced);
    for explained in [false, true] {
        // First a real cause replaces a vague one, and then a vague one with a text replaces one without.
        let witnesses = cases
            .iter()
            .enumerate()
            .filter(|(_, case)| case.reading.cause.specific && vague(&case.reading.cause) == explained);
        let witnesses = Witnesses::of(
            witnesses.filter_map(|(at, case)| Some((at, case, case.reading.failing_status()?))).flat_map(
                |(at, case, status)| {
                    let (reading, gist) = (&case.reading, gist(&case.reading.cause));
                    let places = [reading.operation(), Some(case.family().to_owned()), Some(String::new())];
                    places
                        .into_iter()
                        .flatten()
                        .chain((by_topic && !explained).then(|| topics(case)).into_iter().flatten())
                        .map(move |place| ((status, place), at, gist.clone()))
                },
            ),
        );
        if witnesses.0.is_empty() {
            continue;
        }
        for at in 0..cases.len() {
            let (case, reading) = (&cases[at], &cases[at].reading);
            let Some(status) = reading.failing_status().filter(|_| vague(&reading.cause)) else { continue };
            let anywhere =
                || witnesses.get(&(status, String::new())).filter(|it| cases[*it].reading.cause.is_trouble());
            let began_together = |witness: &usize| case.passed_last_time() == cases[*witness].passed_last_time();
            let same_login = || {
                let refused = |it: &usize| status == 401 && cases[*it].reading.cause.is(&is::BAD_LOGIN);
                witnesses.get(&(status, String::new())).filter(refused).filter(began_together)
            };
            let same_topic = || {
                let mut found = topics(case).filter_map(|topic| witnesses.get(&(status, topic)));
                let first = found.next().filter(|it| status >= 500 && cases[*it].reading.cause.is_trouble());
                first.filter(|first| began_together(first) && found.all(|other| other == *first))
            };
            let about_the_same = |witness: &usize| {
                status >= 500
                    && words::shared(case.name_words(), cases[*witness].name_words())
                        .any(|word| !words::telling(case.family()).contains(word))
            };
            let witness = match reading.operation() {
                Some(operation) => {
                    witnesses.get(&(status, operation)).or_else(|| anywhere().filter(|_| case.in_outage))
                }
                None => witnesses
                    .get(&(status, case.family().to_owned()))
                    .filter(about_the_same)
                    .or_else(|| anywhere().filter(|_| status > 501 || case.in_outage))
                    .or_else(same_topic),
            };
            let witness = witness.or_else(same_login);
            let detail =
                |case: &Case<'_>| case.reading.response.as_ref().and_then(|it| it.detail.as_deref()).map(normalise);
            if let Some(witness) =
                witness.map(|it| &cases[it]).filter(|it| detail(case).is_none() || detail(case) == detail(it))
            {
                cases[at].reading.cause = witness.reading.cause.clone();
            }
        }
    }
}

/// Some clients say only "connection refused". Where all that name a host agree, it is that one.
fn name_hosts(cases: &mut [Case<'_>]) {
    let key = |cause: &Cause| (cause.signal.name, cause.by_product);
    let named = cases
        .iter()
        .enumerate()
        .filter_map(|(at, case)| Some((key(&case.reading.cause), at, case.reading.cause.host.clone()?)));
    let witnesses = Witnesses::of(named);
    for at in 0..cases.len() {
        let cause = &cases[at].reading.cause;
        if let Some(witness) = witnesses.get(&key(cause)).filter(|_| cause.host.is_none()) {
            cases[at].reading.cause.host = cases[witness].reading.cause.host.clone();
        }
    }
}

/// A check that names a record fails because of it, where another test shows that the record is missing.
fn share_missing_records(cases: &mut [Case<'_>]) {
    let missing = cases.iter().enumerate().filter(|(_, case)| case.reading.cause.is(&is::MISSING_DATA));
    let records = missing.flat_map(|(at, case)| {
        names::records(&case.reading.cause.said).into_iter().map(move |record| (record, at, String::new()))
    });
    let witnesses =
        Witnesses::of(records.filter(|(record, ..)| record.len() >= 4 && record.contains(char::is_alphabetic)));
    for at in (0..cases.len()).filter(|_| !witnesses.0.is_empty()) {
        let reading = &cases[at].reading;
        let path = reading.response.as_ref().and_then(|it| it.request.as_ref()).map_or("", |request| &request.path);
        let texts = [
            &reading.cause.said,
            &reading.statement,
            path,
            &reading.result.name,
            reading.locator.as_deref().unwrap_or_default(),
        ];
        let named = texts.into_iter().flat_map(names::records).find_map(|record| witnesses.get(&record));
        if let Some(witness) = named.filter(|_| reading.cause.is_symptom() || reading.cause.is(&is::NOT_FOUND)) {
            cases[at].reading.cause = cases[witness].reading.cause.clone();
        }
    }
}

/// A helper that finds no data may have been handed the server error that a test of the same thing began to get.
fn doubt_helpers(cases: &mut [Case<'_>]) {
    let erring = cases.iter().filter(|case| case.reading.failing_status() >= Some(500) && case.passed_last_time());
    let subjects: FxHashSet<(&str, String)> =
        erring.flat_map(|case| case.name_words().iter().map(|word| (case.family(), word.clone()))).collect();
    for case in cases.iter_mut().filter(|case| {
        !subjects.is_empty() && case.reading.response.is_none() && case.reading.cause.tripped_over_data()
    }) {
        if case.passed_last_time()
            && case.name_words().iter().any(|word| subjects.contains(&(case.family(), word.clone())))
        {
            case.reading.cause.signal = &is::TEST_ASSUMPTION;
        }
    }
}

/// Where only a test or two give up on their own call, their limit may be too short.
fn tell_slow_calls_from_hangs(cases: &mut [Case<'_>]) {
    let causes = cases.iter_mut().map(|case| &mut case.reading.cause);
    let mut waiting = Vec::from_iter(causes.filter(|cause| cause.is(&is::NO_REPLY) && !cause.by_product));
    if waiting.len() < SHARED_STRAIN_FROM {
        waiting.iter_mut().for_each(|cause| (cause.signal, cause.host) = (&is::TIMED_OUT, None));
    }
}

/// When one outage takes most of the run, it also explains a test that passed until now and shows no cause of its own.
pub fn spread_total_outage(cases: &mut [Case<'_>], tests_run: usize) {
    let mut outages: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for (at, cause) in cases
        .iter()
        .map(|case| &case.reading.cause)
        .enumerate()
        .filter(|(_, cause)| cause.signal.role == is::Role::Dependency)
    {
        outages.entry((cause.signal.name, cause.host.as_ref())).or_default().push(at);
    }
    let total = outages
        .into_values()
        .find(|hit| hit.len() >= OUTAGE_TESTS && hit.len() as f64 >= TOTAL_OUTAGE_SHARE * tests_run as f64);
    let Some(witness) = total.map(|hit| &cases[hit[0]].reading) else { return };
    let (cause, response) = (witness.cause.clone(), witness.response.clone());
    for case in cases.iter_mut().filter(|case| {
        (case.reading.cause.is_symptom() || case.reading.cause.tripped_over_data())
            && case.passed_last_time()
            && !case.reading.passed_on_retry
    }) {
        if case.follows.is_none() && case.reading.response.as_ref().is_none_or(|own| own.status.is_none()) {
            (case.reading.cause, case.reading.response, case.in_outage) = (cause.clone(), response.clone(), true);
        }
    }
}
