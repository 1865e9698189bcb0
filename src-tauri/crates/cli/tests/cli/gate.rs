//! The gate, and the ways in which it must not turn green.

use std::process::Output;

use crate::support::*;

pub const OVERDUE: &str = "overdue loans cannot be renewed without a fee schedule";
pub const CATALOGUE: &str = "catalogue index has no shelf mark for this edition";

impl Faultline {
    pub fn gate_passes(&self, options: &[&str]) {
        self.text(&[&["gate"], options].concat());
    }

    /// Asserts exit status 1, and that the output has `why` in it.
    pub fn gate_fails(&self, options: &[&str], why: &str) {
        let output = self.command(&[&["gate"], options].concat()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{}{}", stdout(&output), stderr(&output));
        assert!(stdout(&output).contains(why), "{why:?} is not in {}", stdout(&output));
    }

    fn next_run_on(&self, branch: &str, commit: &str, cases: &[String]) {
        let (branch, commit) = (format!("branch={branch}"), format!("commit={commit}"));
        self.json(&["run", "edit", &self.next_run(cases).id(), "--attribute", &branch, "--attribute", &commit]);
    }

    /// As a step of the GitHub Actions build of this number.
    pub fn in_build(&self, number: u32, args: &[&str]) -> Output {
        let (number, commit) = (number.to_string(), format!("c0ffee{number}"));
        let mut command = self.command(args);
        command.envs([("GITHUB_ACTIONS", "true"), ("GITHUB_REF_NAME", "main"), ("GITHUB_SHA", &commit)]);
        command.envs([("GITHUB_RUN_ID", &number), ("GITHUB_RUN_NUMBER", &number)]);
        command.env("GITHUB_STEP_SUMMARY", self.path("summary.md")).output().unwrap()
    }
}

fn stdout(output: &Output) -> String {
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn in_suite(suite: &str, case: String) -> String {
    case.replace("classname=\"org.example.LoanTest\"", &format!("classname=\"{suite}\""))
}

#[test]
fn only_a_pass_on_retry_is_let_through_by_default() {
    let faultline = Faultline::new();
    faultline.next_run(&[passed("lists"), passed_on_retry("renews", OVERDUE)]);
    faultline.gate_passes(&[]);
    faultline.json(&["rule", "add", "fee schedule", "--type", "system_issue"]);
    let group = faultline.next_run(&[passed("lists"), failed("renews", OVERDUE)]).group("renews");
    faultline.gate_fails(&[], "renews");
    faultline.json(&["verdict", "set", &group, "--type", "automation_issue"]);
    faultline.gate_fails(&[], "1 failure stops it");
}

#[test]
fn an_acceptance_covers_no_other_failure_and_no_new_member() {
    let faultline = Faultline::new();
    let group = faultline.next_run(&[failed("renews", OVERDUE), passed("extends")]).group("renews");
    faultline.json(&["accept", "--group", &group, "--reason", "fix is due"]);
    faultline.gate_passes(&[]);
    faultline.next_run(&[failed("renews", OVERDUE), failed("extends", OVERDUE)]);
    faultline.gate_fails(&[], "1 failure stops it");
    faultline.next_run(&[failed("renews", CATALOGUE), passed("extends")]);
    faultline.gate_fails(&[], "for a different failure");
    let second_error = "<failure message=\"and the total is wrong\"/></testcase>";
    faultline.next_run(&[failed("renews", OVERDUE).replace("</testcase>", second_error), passed("extends")]);
    faultline.gate_fails(&[], "further errors");
}

#[test]
fn a_waiver_ends_with_a_mend_but_not_with_a_pass_on_an_unmerged_branch() {
    for act in ["accept", "quarantine"] {
        let faultline = Faultline::new();
        faultline.next_run_on("main", "1", &[failed("renews", OVERDUE)]);
        faultline.json(&[act, "renews", "--reason", "fix is due"]);
        faultline.next_run_on("fix", "2", &[passed("renews")]);
        faultline.next_run_on("main", "3", &[failed("renews", OVERDUE)]);
        faultline.gate_passes(&[]);
        faultline.next_run_on("main", "4", &[passed("renews")]);
        faultline.next_run_on("feature", "5", &[failed("renews", OVERDUE)]);
        faultline.gate_fails(&[], "mended as of run 4 and is back again");
    }
}

#[test]
fn a_quarantine_of_a_failure_that_comes_and_goes_outlasts_a_pass() {
    let faultline = Faultline::new();
    for case in [failed("renews", OVERDUE), passed("renews"), failed("renews", OVERDUE), passed("renews")] {
        faultline.next_run(&[case]);
    }
    assert!(faultline.refusal(&["accept", "renews", "--reason", "races"]).contains("no failure"));
    faultline.json(&["quarantine", "renews", "--reason", "races"]);
    faultline.next_run(&[failed("renews", OVERDUE)]);
    faultline.gate_passes(&[]);
}

#[test]
fn a_waiver_needs_terms_and_can_be_lifted_test_by_test_or_undone() {
    let faultline = Faultline::new();
    faultline.next_run(&[failed("renews", OVERDUE), failed("lists", CATALOGUE)]);
    assert!(faultline.refusal(&["accept", "renews", "--reason", " "]).contains("reason"));
    assert!(faultline.refusal(&["accept", "renews", "--reason", "x", "--days", "9999"]).contains("365"));
    faultline.json(&["accept", "renews", "lists", "--reason", "known"]);
    faultline.gate_passes(&[]);
    let lifted = faultline.json(&["waivers", "--lift", "lists"]);
    faultline.gate_fails(&[], "1 failure stops it");
    faultline.json(&["verdict", "undo", lifted["id"].as_str().unwrap()]);
    faultline.gate_passes(&[]);
    faultline.json(&["verdict", "undo"]);
    faultline.gate_fails(&[], "2 failures stop it");
    assert!(faultline.text(&["verdict", "log"]).contains("(undone) Accepted org.example.LoanTest > renews"));
}

#[test]
fn tests_that_did_not_run_fail_it_whatever_the_options() {
    let lenient = ["--min-pass-rate", "10"];
    let faultline = Faultline::new();
    faultline.next_run(&[skipped("lists"), skipped("renews")]);
    faultline.gate_fails(&lenient, "Every test was skipped");

    faultline.write("cut/a.xml", junit(5, &[passed("lists")]));
    faultline.write("cut/b.xml", &junit(5, &[passed("renews"), passed("extends")])[..150]);
    faultline.json(&["import", "cut"]);
    faultline.gate_fails(&lenient, "The run is incomplete");

    let faultline = Faultline::new();
    faultline.json(&["import", &sample("formats/testng")]);
    faultline.gate_fails(&lenient, "Failed outside any test");
}

#[test]
fn a_missing_suite_fails_it_again_when_the_commit_is_built_again() {
    let faultline = Faultline::new();
    let loans = [passed("lists"), passed("renews")];
    faultline.next_run_on("main", "1", &[&loans[..], &[in_suite("FeeTest", passed("charges"))]].concat());
    faultline.next_run_on("rename", "2", &[&loans[..], &[in_suite("FineTest", passed("charges"))]].concat());
    faultline.gate_passes(&[]);
    for _ in 0..2 {
        faultline.next_run_on("feature", "3", &loans);
        faultline.gate_fails(&[], "The suite “FeeTest” did not run");
    }
    faultline.gate_passes(&["--optional-suite", "Fee*"]);
}

#[test]
fn a_lost_shard_fails_it_although_every_suite_is_there() {
    let faultline = Faultline::new();
    let cases = Vec::from_iter((0..40).map(|number| passed(&format!("case_{number}"))));
    faultline.next_run(&cases);
    faultline.next_run(&cases[..30]);
    faultline.gate_fails(&[], "Only 30 tests ran, against 40");
}

#[test]
fn a_baseline_excuses_only_the_same_failure_of_the_same_test() {
    let (faultline, baseline) = (Faultline::new(), ["--baseline", "main"]);
    for _ in 0..2 {
        faultline.next_run_on("main", "1", &[failed("renews", OVERDUE), passed("extends")]);
        faultline.gate_fails(&baseline, "every failure counts as new");
    }
    faultline.next_run_on("a", "2", &[failed("renews", OVERDUE), passed("extends")]);
    faultline.gate_passes(&baseline);
    faultline.next_run_on("b", "3", &[failed("renews", CATALOGUE), failed("extends", OVERDUE)]);
    faultline.gate_fails(&baseline, "2 failures stop it");
}

#[test]
fn chosen_types_and_a_pass_rate_never_excuse_the_undecided_together() {
    let faultline = Faultline::new();
    let group = faultline.next_run(&[failed("renews", OVERDUE), passed("lists")]).group("renews");
    faultline.json(&["verdict", "set", &group, "--type", "to_investigate"]);
    faultline.gate_fails(&["--fail-on", "product_bug", "--min-pass-rate", "50"], "1 failure stops it");
    faultline.gate_passes(&["--min-pass-rate", "50"]);
    faultline.json(&["verdict", "set", &group, "--type", "system_issue"]);
    faultline.gate_passes(&["--fail-on", "product_bug"]);
    faultline.gate_fails(&["--fail-on", "product_bug", "--min-pass-rate", "50.1"], "pass rate is 50%");
    assert!(faultline.refusal(&["gate", "--min-pass-rate", "0.95"]).contains("such as 95"));
}

#[test]
fn in_ci_it_judges_all_that_this_build_imported_and_nothing_else() {
    let faultline = Faultline::new();
    faultline.write("red.xml", junit(1, &[failed("renews", OVERDUE)]));
    faultline.write("green.xml", junit(2, &[passed("charges")]));
    faultline.in_build(1, &["import", "red.xml", "green.xml", "--attribute", "build=first"]);
    assert_eq!(faultline.in_build(1, &["gate"]).status.code(), Some(1));
    let attributes = &faultline.show("1").0["run"]["attributes"];
    assert_eq!([&attributes["branch"], &attributes["commit"], &attributes["build"]], ["main", "c0ffee1", "first"]);

    let stale = faultline.in_build(2, &["gate"]);
    assert!(stale.status.code() == Some(2) && stderr(&stale).contains("this build has imported no run"));
    faultline.in_build(2, &["import", "green.xml"]);
    assert!(faultline.in_build(2, &["gate"]).status.success());

    faultline.write("matrix/old/junit.xml", junit(3, &[failed("charges", OVERDUE)]));
    faultline.write("matrix/new/junit.xml", junit(4, &[passed("charges")]));
    faultline.in_build(3, &["import", "matrix"]);
    assert_eq!(faultline.in_build(3, &["gate"]).status.code(), Some(1));
}

#[test]
fn report_text_reaches_github_as_text_without_its_secrets() {
    let faultline = Faultline::new();
    let message = "::stop-commands::x ##[warning]w 100% <img src=x> | password=hunter2hunter2";
    faultline
        .write("junit.xml", junit(1, &[failed("renews", message).replace("org.example.LoanTest\"", "::notice::\"")]));
    faultline.in_build(1, &["import", "junit.xml"]);
    for args in [&["gate"][..], &["gate", "--json"], &["show"], &["explain", "1"]] {
        let output = faultline.in_build(1, args);
        let printed = stdout(&output) + &stderr(&output);
        let commands = Vec::from_iter(printed.lines().filter(|line| line.trim_start().starts_with("::")));
        assert!(!printed.contains("##["), "{printed}");
        assert_eq!(commands.len(), usize::from(args[0] == "gate"), "{printed}");
        assert!(commands.iter().all(|line| line.starts_with("::error title=") && !line.contains("hunter2")));
    }
    let summary = std::fs::read_to_string(faultline.path("summary.md")).unwrap();
    assert!(summary.contains("The gate fails run 1") && summary.contains("renews"), "{summary}");
    assert!(!summary.contains("hunter2") && !summary.replace("\\<", "").contains("<img"), "{summary}");
}

#[test]
fn an_acceptance_outlasts_other_settings_but_covers_neither_another_value_nor_a_different_rerun() {
    let faultline = Faultline::new();
    let fee = |actual: u32| failed("renews", &format!("expected: <250> but was: <{actual}>"));
    faultline.next_run(&[fee(200)]);
    faultline.json(&["accept", "renews", "--reason", "fix is due"]);
    faultline.json(&["settings", "--near-grouping", "off"]);
    faultline.json(&["analyze"]);
    faultline.gate_passes(&[]);
    faultline.write("rerun.xml", junit(1, &[failed("renews", CATALOGUE)]));
    faultline.json(&["import", "rerun.xml", "--rerun-of", "1"]);
    faultline.gate_fails(&[], "for a different failure");
    faultline.next_run(&[fee(0)]);
    faultline.gate_fails(&[], "for a different failure");
}

#[test]
fn no_part_of_the_gates_output_holds_a_secret() {
    let faultline = Faultline::new();
    let logged = "<system-out>password=hunter2hunter2</system-out></testcase>";
    let repeats_its_log = failed("renews", "refused hunter2hunter2").replace("</testcase>", logged);
    faultline.next_run(&[repeats_its_log, failed("lists", CATALOGUE)]);
    faultline.json(&["run", "edit", "1", "--attribute", "api_key=hunter3hunter3"]);
    faultline.json(&["accept", "lists", "--reason", "needs password=hunter4hunter4"]);
    let printed = stdout(&faultline.command(&["gate", "--json"]).output().unwrap());
    assert!(printed.contains("refused [masked]") && !printed.contains("hunter"), "{printed}");

    let lost = passed("signs_in").replace("org.example.LoanTest", "Login with password=hunter5hunter5");
    faultline.next_run(&[passed("renews"), passed("lists"), lost]);
    faultline.next_run(&[passed("renews"), passed("lists")]);
    faultline.gate_fails(&[], "password=[masked]");
}
