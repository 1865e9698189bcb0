//! The flaky score and flag, and a test's identity.

use faultline_analysis::{flakiness, identity};
use faultline_model::*;

use crate::support::*;

const EMPTY: &str = "AssertionError: expected 0 to equal 3";

/// One letter a run: pass, fail, pass on retry.
fn after(runs: &str, report: &str) -> Flakiness {
    let mut project = Bench::default();
    for run in runs.chars() {
        project.run(&[match run {
            'p' => passed("lists"),
            'f' => failed("lists", report),
            _ => failed("lists", report).then_passing(),
        }]);
    }
    project.flakiness("lists")
}

fn past(lane: u32, outcome: Outcome) -> PastResult {
    PastResult { run: RunId(1), lane, outcome, duration_ms: 10, failure: None }
}

#[test]
fn the_score_weighs_its_four_parts() {
    let scored = after("prfpp", EMPTY);
    assert_eq!((scored.retry_recovery, scored.switch_rate), (0.2, 0.5));
    assert!((scored.score - (0.4 * 0.2 + 0.3 * 0.5)).abs() < 1e-9);
}

#[test]
fn a_pass_on_retry_and_a_failure_that_comes_and_goes_are_flaky() {
    assert!(after("ppr", EMPTY).flaky && after("pfpfp", EMPTY).flaky);
    assert!(after("fpfppfp", "AssertionError: expected 'b' to equal 'a'").flaky);
}

#[test]
fn regressions_outages_and_bad_data_are_not_flaky() {
    assert!(!after("ppfffpp", EMPTY).flaky);
    assert!(!after("pfpfp", "AssertionError: expected 'USD' to equal 'EUR'").flaky);
    for report in
        ["Error: connect ECONNREFUSED db.test:5432", "Error: duplicate key value", "AssertionError: GET /a -> 500"]
    {
        assert!(!after("pfpfpfp", report).flaky, "{report}");
    }
}

#[test]
fn a_test_that_now_always_fails_is_broken_since_a_run() {
    let judged = after("prpfff", EMPTY);
    assert_eq!((judged.flaky, judged.broken_since), (false, Some(RunId(4))));
}

#[test]
fn too_little_history_is_said() {
    assert!(after("pf", EMPTY).too_little_history);
}

#[test]
fn skips_and_other_branches_are_no_switches() {
    use Outcome::*;
    assert_eq!(flakiness(&[past(0, Passed), past(0, Skipped), past(0, Passed), past(0, Skipped)]).switch_rate, 0.0);
    assert_eq!(flakiness(&[past(0, Passed), past(1, Failed), past(0, Passed), past(1, Failed)]).switch_rate, 0.0);
}

#[test]
fn a_pass_in_a_separate_launch_is_no_sign_of_timing() {
    let relaunched = failed("lists", EMPTY).then_passing().edit(|it| it.attempts[1].separate_launch = true);
    assert_eq!(alone(relaunched).answer(Question::D8), Answer::Unknown);
}

#[test]
fn random_parts_of_a_name_are_no_part_of_identity() {
    assert_eq!(
        identity("pays[7b2133da-b1ba-41c1-a790-2caa0d8b5fb7]"),
        identity("pays[f952c6f0-1f85-4fb2-a641-8d21f4c423ca]")
    );
    assert_eq!(identity("logs at 2026-03-01T10:20:30Z"), identity("logs at 2026-04-02T11:00:00Z"));
    for (one, other) in
        [("test_http_404", "test_http_500"), ("pays[admin]", "pays[guest]"), ("due[2026-03-01]", "due[2026-03-02]")]
    {
        assert_ne!(identity(one), identity(other));
    }
}
