//! The lines of a spreadsheet: every test of a run, or every failure of a period.

use faultline_model::TestResult;
use faultline_report::ResultLine;
use faultline_store::Store;
use rustc_hash::FxHashMap;

use super::ExportScope;
use crate::Result;
use crate::decisions::Ledger;
use crate::period::Period;

/// With one whole result for each headline, which shows the secrets that its lines may repeat.
pub fn result_lines(store: &Store, scope: &ExportScope, period: &Period) -> Result<(Vec<ResultLine>, Vec<TestResult>)> {
    let (runs, all_tests) = match scope {
        ExportScope::Run(_) => (std::slice::from_ref(period.last_run()?), true),
        ExportScope::Period(_) => (period.runs(), false),
    };
    let tests = FxHashMap::from_iter(store.tests(period.project)?.into_iter().map(|test| (test.id, test)));
    let (ledger, mut lines, mut examples) = (Ledger::load(store, period.project)?, Vec::new(), FxHashMap::default());
    for run in runs {
        let briefs = store.finding_briefs(run.id)?;
        let mut failures = FxHashMap::from_iter(
            store.failures_with_text(run.id)?.into_iter().map(|failure| (failure.0.test, failure)),
        );
        for row in
            store.sheet(run.id)?.iter().filter(|row| (all_tests || row.outcome.has_failure()) && period.has(row.test))
        {
            let Some(test) = tests.get(&row.test) else { continue };
            let failure = failures.remove(&row.test).and_then(|(row, text)| {
                examples.insert(text.headline.clone(), (run.id, row.position));
                Some((row.standing.group, text.headline, ledger.analysis(&row, briefs.get(&row.finding)?)))
            });
            lines.push(ResultLine {
                run: run.id,
                started_at: run.started_at,
                suite: test.suite.clone(),
                test: test.full_name.clone(),
                owner: test.owner.clone(),
                outcome: row.outcome,
                duration_ms: row.duration_ms,
                failure,
            });
        }
    }
    let sources = examples.into_values().filter_map(|(run, position)| store.detailed_result(run, position).transpose());
    Ok((lines, sources.collect::<Result<_, _>>()?))
}
