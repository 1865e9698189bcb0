//! Verdicts, memory, merges, splits and undo.

use crate::support::*;

const OVERDUE: &str = "overdue loans cannot be renewed without a fee schedule";
const CATALOGUE: &str = "catalogue index has no shelf mark for this edition";

fn judge(faultline: &Faultline, group: &str, defect_type: &str, description: &str) {
    faultline.json(&["verdict", "set", group, "--type", defect_type, "--description", description]);
}

#[test]
fn a_verdict_is_reused_in_the_next_run_with_its_source_and_description() {
    let faultline = Faultline::new();
    let first = faultline.next_run(&[failed("renews", OVERDUE), passed("lists")]);
    judge(&faultline, &first.group("renews"), "product_bug", "Fees are missing");
    assert_eq!(faultline.show(&first.id()).failure("renews")["analysis"]["auto_analysed"], false);

    let second = faultline.next_run(&[failed("renews", OVERDUE), failed("lists", CATALOGUE)]);
    assert_eq!(second.group("renews"), first.group("renews"));
    assert_eq!(second.verdict("renews"), Some("Fees are missing"));
    assert_eq!(second.failure("renews")["analysis"]["auto_analysed"], true);
    assert_eq!(second.verdict("lists"), None);
    let explained = faultline.json(&["explain", &second.group("renews")]);
    assert_eq!(explained["verdict"]["run"].to_string(), first.id());
    assert_eq!(explained["verdict"]["author"], "tester");
}

#[test]
fn the_latest_verdict_wins_and_undo_brings_back_the_one_before() {
    let faultline = Faultline::new();
    let group = faultline.next_run(&[failed("renews", OVERDUE)]).group("renews");
    judge(&faultline, &group, "product_bug", "first");
    faultline.next_run(&[failed("renews", OVERDUE)]);
    judge(&faultline, &group, "automation_issue", "corrected");
    let third = faultline.next_run(&[failed("renews", OVERDUE)]);
    assert_eq!(third.verdict("renews"), Some("corrected"));

    let undo = faultline.json(&["verdict", "undo"]);
    assert_eq!(faultline.show(&third.id()).verdict("renews"), Some("first"));
    faultline.json(&["verdict", "undo", undo["id"].as_str().unwrap()]);
    assert_eq!(faultline.show(&third.id()).verdict("renews"), Some("corrected"));
    faultline.json(&["verdict", "undo"]);
    faultline.json(&["verdict", "undo"]);
    assert_eq!(faultline.show(&third.id()).verdict("renews"), None);
    assert_eq!(faultline.json(&["verdict", "log", &group])["entries"].as_array().unwrap().len(), 6);
    assert!(faultline.refusal(&["verdict", "undo"]).contains("nothing to undo"));
}

#[test]
fn to_investigate_withdraws_a_verdict_and_is_not_remembered() {
    let faultline = Faultline::new();
    let group = faultline.next_run(&[failed("renews", OVERDUE)]).group("renews");
    judge(&faultline, &group, "system_issue", "a guess");
    judge(&faultline, &group, "to_investigate", "not so sure");
    assert_eq!(faultline.next_run(&[failed("renews", OVERDUE)]).verdict("renews"), None);
}

#[test]
fn a_verdict_on_one_test_outranks_a_later_one_on_its_group() {
    let faultline = Faultline::new();
    let cases = [failed("renews", OVERDUE), failed("extends", OVERDUE)];
    let group = faultline.next_run(&cases).group("renews");
    faultline.json(&[
        "verdict",
        "set",
        &group,
        "--test",
        "extends",
        "--type",
        "automation_issue",
        "--description",
        "one",
    ]);
    judge(&faultline, &group, "product_bug", "all");
    for run in [faultline.show("1"), faultline.next_run(&cases)] {
        assert_eq!((run.verdict("renews"), run.verdict("extends")), (Some("all"), Some("one")));
    }
}

#[test]
fn a_pass_on_retry_neither_reads_memory_nor_writes_it() {
    let faultline = Faultline::new();
    let first = faultline.next_run(&[
        failed("renews", OVERDUE),
        passed_on_retry("extends", OVERDUE),
        passed_on_retry("lists", CATALOGUE),
    ]);
    judge(&faultline, &first.group("renews"), "product_bug", "real");
    judge(&faultline, &first.group("lists"), "automation_issue", "only here");
    let first = faultline.show(&first.id());
    assert_eq!((first.verdict("extends"), first.verdict("lists")), (None, Some("only here")));

    let second =
        faultline.next_run(&[passed_on_retry("renews", OVERDUE), passed("extends"), failed("lists", CATALOGUE)]);
    assert_eq!((second.verdict("renews"), second.verdict("lists")), (None, None));
}

#[test]
fn a_remembered_follow_up_applies_only_where_its_cause_fails_too() {
    let faultline = Faultline::new();
    let both = [failed("lists", CATALOGUE), failed("renews", OVERDUE)];
    let first = faultline.next_run(&both);
    let (cause, follower) = (first.group("lists"), first.group("renews"));
    faultline.json(&[
        "verdict",
        "set",
        &follower,
        "--type",
        "follow_up_error",
        "--description",
        "after",
        "--cause",
        &cause,
    ]);
    assert_eq!(faultline.next_run(&[passed("lists"), failed("renews", OVERDUE)]).verdict("renews"), None);
    let third = faultline.next_run(&both);
    assert_eq!(third.verdict("renews"), Some("after"));
    assert_eq!(third.0["groups"][1]["caused_by"].to_string(), cause);
}

#[test]
fn a_merge_holds_in_later_runs_and_can_be_undone() {
    let faultline = Faultline::new();
    let cases = [failed("renews", OVERDUE), failed("lists", CATALOGUE)];
    let first = faultline.next_run(&cases);
    assert_ne!(first.group("renews"), first.group("lists"));
    judge(&faultline, &first.group("lists"), "product_bug", "one cause");
    faultline.json(&["group", "merge", &first.group("renews"), &first.group("lists"), "--reason", "same migration"]);

    let second = faultline.next_run(&cases);
    assert_eq!(second.group("renews"), second.group("lists"));
    assert_eq!((second.verdict("renews"), second.verdict("lists")), (Some("one cause"), Some("one cause")));

    faultline.json(&["verdict", "undo"]);
    let second = faultline.show(&second.id());
    assert_eq!((second.group("renews"), second.group("lists")), (first.group("renews"), first.group("lists")));
    assert_eq!((second.verdict("renews"), second.verdict("lists")), (None, Some("one cause")));
}

#[test]
fn a_split_holds_in_later_runs_and_leaves_the_verdict_with_those_that_stay() {
    let faultline = Faultline::new();
    let cases = [failed("renews", OVERDUE), failed("extends", OVERDUE)];
    let group = faultline.next_run(&cases).group("renews");
    judge(&faultline, &group, "product_bug", "fees");
    let new_group = faultline.json(&["group", "split", &group, "--test", "renews"])["group"].to_string();
    for run in [faultline.show("1"), faultline.next_run(&cases)] {
        assert_eq!((run.group("renews"), run.group("extends")), (new_group.clone(), group.clone()));
        assert_eq!((run.verdict("renews"), run.verdict("extends")), (None, Some("fees")));
    }
    judge(&faultline, &new_group, "automation_issue", "stale date");
    let third = faultline.next_run(&cases);
    assert_eq!((third.verdict("renews"), third.verdict("extends")), (Some("stale date"), Some("fees")));
}

#[test]
fn analysing_again_with_other_settings_and_a_rule_leaves_a_verdict_alone() {
    let faultline = Faultline::new();
    let cases = [failed("renews", OVERDUE), failed("extends", OVERDUE), failed("lists", CATALOGUE)];
    let first = faultline.next_run(&cases);
    judge(&faultline, &first.group("renews"), "product_bug", "mine");
    faultline.json(&["settings", "--strip-line-numbers", "off", "--near-grouping", "off"]);
    faultline.json(&["rule", "add", "IllegalState", "--type", "system_issue", "--description", "by rule"]);
    faultline.json(&["analyze", "--all"]);
    for run in [faultline.show("1"), faultline.next_run(&cases)] {
        assert_eq!((run.verdict("renews"), run.verdict("extends")), (Some("mine"), Some("mine")));
    }
}

#[test]
fn a_verdict_outlives_its_run_and_moves_with_it() {
    let faultline = Faultline::new();
    let first = faultline.next_run(&[failed("renews", OVERDUE)]);
    judge(&faultline, &first.group("renews"), "product_bug", "kept");
    faultline.json(&["run", "delete", &first.id()]);
    let second = faultline.next_run(&[failed("renews", OVERDUE), failed("lists", CATALOGUE)]);
    assert_eq!(second.verdict("renews"), Some("kept"));

    judge(&faultline, &second.group("lists"), "system_issue", "travels");
    faultline.json(&["run", "move", &second.id(), "--to", "elsewhere"]);
    assert_eq!(faultline.show(&second.id()).verdict("lists"), Some("travels"));
    assert_eq!(faultline.json(&["runs", "--project", "elsewhere"])["runs"][0]["counts"]["failed"], 2);
}

#[test]
fn a_verdict_on_something_that_is_not_there_is_refused() {
    let faultline = Faultline::new();
    let group =
        faultline.next_run(&[failed("renews_once", OVERDUE), failed("renews_twice", OVERDUE)]).group("renews_once");
    let set = |rest: &[&str]| faultline.refusal(&[&["verdict", "set", "--type", "product_bug"], rest].concat());
    assert!(set(&["99"]).contains("no group 99"));
    assert!(set(&[&group, "--test", "renews"]).contains("fits 2 tests"));
    assert!(set(&[&group, "--project", "another"]).contains("in this project"));
    assert!(faultline.refusal(&["verdict", "set", &group, "--type", "bug"]).contains("product_bug"));
}
