//! What a project tells the analysis, and the guards of memory.

use std::process::Command;

use serde_json::Value;

use crate::support::{Faultline, failed, junit, passed, sample};

const EXPORT: &str = "the nightly export stopped before every branch had sent its closing figures to the ledger";

fn judge(faultline: &Faultline, group: &str, description: &str) {
    faultline.json(&["verdict", "set", group, "--type", "product_bug", "--description", description]);
}

fn finding(faultline: &Faultline, group: &str) -> Value {
    faultline.json(&["explain", group])["finding"].take()
}

#[test]
fn a_rule_outranks_the_analysis_and_yields_to_a_user() {
    let faultline = Faultline::new();
    let run = [failed("renews", "Connection refused: licences.test:443"), failed("lists", EXPORT)];
    assert_eq!(faultline.next_run(&run).failure("renews")["analysis"]["defect_type"], "system_issue");
    faultline.json(&[
        "rule",
        "add",
        "LICENCES\\.test",
        "--type",
        "automation_issue",
        "--description",
        "No stub",
        "--link",
        "https://t.test/1",
    ]);
    let ruled = faultline.next_run(&run);
    let analysis = &ruled.failure("renews")["analysis"];
    let said = ["defect_type", "source", "description", "link"].map(|key| analysis[key].as_str().unwrap());
    assert_eq!(said, ["automation_issue", "rule", "No stub", "https://t.test/1"]);
    assert_eq!(ruled.failure("lists")["analysis"]["source"], "classifier");
    judge(&faultline, &ruled.group("renews"), "mine");
    assert_eq!(faultline.next_run(&run).verdict("renews"), Some("mine"));
}

#[test]
fn an_undecided_failure_says_what_is_missing_and_shows_near_matches() {
    let faultline = Faultline::new();
    let run = faultline
        .next_run(&[failed("renews", "the ledger refused 'fee'"), failed("lists", "the ledger refused 'fine'")]);
    let explained = faultline.text(&["explain", &run.group("lists")]);
    assert!(
        explained.contains("Missing") && explained.contains(&format!("Group {} ", run.group("renews"))),
        "{explained}"
    );
}

#[test]
fn memory_obeys_the_guards_of_grouping() {
    let faultline = Faultline::new();
    let answer = |id: u32, status: u16| format!("GET /loans/{id} returned {status}");
    judge(&faultline, &faultline.next_run(&[failed("renews", &answer(17, 403))]).group("renews"), "roles");
    let later = faultline.next_run(&[failed("renews", &answer(17, 404)), failed("lists", &answer(52, 403))]);
    assert_eq!((later.verdict("renews"), later.verdict("lists")), (None, Some("roles")));
}

#[test]
fn a_similar_failure_in_another_group_gets_the_verdict_until_it_is_undone_and_never_drifts() {
    let faultline = Faultline::new();
    faultline.next_run(&[passed("renews")]);
    faultline.json(&["settings", "--near-grouping", "off"]);
    let first = faultline.next_run(&[failed("renews", EXPORT)]);
    judge(&faultline, &first.group("renews"), "export");
    let near = format!("{EXPORT} late last night");
    let second = faultline.next_run(&[failed("renews", &near)]);
    assert_ne!(second.group("renews"), first.group("renews"));
    assert_eq!(second.verdict("renews"), Some("export"));
    assert_eq!(
        faultline.next_run(&[failed("renews", &format!("{near} once more without any warning"))]).verdict("renews"),
        None
    );
    faultline.json(&["verdict", "undo"]);
    assert_eq!(faultline.show(&second.id()).verdict("renews"), None);
}

#[test]
fn analysing_again_regroups_by_the_new_settings() {
    let faultline = Faultline::new();
    let run = faultline.next_run(&[failed("renews", EXPORT), failed("lists", &format!("{EXPORT} today"))]);
    assert_eq!(run.group("renews"), run.group("lists"));
    faultline.json(&["settings", "--similarity-threshold", "0.99"]);
    faultline.json(&["analyze"]);
    let again = faultline.show(&run.id());
    assert_ne!(again.group("renews"), again.group("lists"));
}

#[test]
fn an_openapi_file_settles_a_wrong_value() {
    let faultline = Faultline::new();
    let run = faultline.json(&["import", &sample("tour/runs/12.zip")])["runs"][0]["id"].to_string();
    let fines = || {
        let shown = faultline.show(&run).0;
        let mut groups = shown["groups"].as_array().unwrap().iter();
        groups.find(|it| it["headline"].as_str().unwrap().contains("/fines/")).unwrap()["analysis"]["defect_type"]
            .clone()
    };
    assert_eq!(fines(), "to_investigate");
    faultline.json(&["settings", "--openapi", &sample("tour/openapi.yaml")]);
    faultline.json(&["analyze"]);
    assert_eq!(fines(), "product_bug");
}

#[test]
fn unusable_settings_are_refused_and_a_file_that_goes_later_stops_no_import() {
    let faultline = Faultline::new();
    faultline.next_run(&[passed("renews")]);
    faultline.write("api.yaml", "name: library");
    assert!(faultline.refusal(&["settings", "--openapi", "api.yaml"]).contains("api.yaml: it is not an OpenAPI"));
    assert!(faultline.refusal(&["settings", "--repository", "."]).contains("not in a git repository"));
    faultline.write("api.yaml", "\u{feff}paths: {}\r\n");
    faultline.json(&["settings", "--openapi", "api.yaml"]);
    std::fs::remove_file(faultline.path("api.yaml")).unwrap();
    let wrong = r#"<testcase name="renews"><failure message="expected 1 to equal 2"/></testcase>"#;
    let run = faultline.next_run(&[wrong.to_owned()]);
    assert!(finding(&faultline, &run.group("renews"))["missing"].to_string().contains("api.yaml"));
}

/// Commits `file` at noon on a day of January 2026, and returns the commit's short id.
fn commit(faultline: &Faultline, file: &str, day: u32) -> String {
    faultline.write(&format!("code/{file}"), day.to_string());
    let git = |args: &[&str]| {
        let date = format!("2026-01-{day:02}T12:00:00Z");
        let mut git = Command::new("git");
        git.args(["-c", "user.name=tester", "-c", "user.email=tester@example.org", "-c", "commit.gpgsign=false"])
            .args(args);
        let output = git.current_dir(faultline.path("code")).env("GIT_COMMITTER_DATE", date).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    };
    git(&["init"]);
    git(&["add", "."]);
    git(&["commit", "-m", &format!("Change {file}")]);
    git(&["rev-parse", "--short", "HEAD"])
}

#[test]
fn suspect_commits_lie_between_the_last_pass_and_the_first_failure() {
    for by_commit in [true, false] {
        let faultline = Faultline::new();
        let ids = [("old.txt", 1), ("src/Loans.java", 2), ("README.md", 3), ("later.txt", 4)]
            .map(|(file, day)| commit(&faultline, file, day));
        let import = |day: u32, id: &str, case: String| {
            faultline.write("junit.xml", junit(day, &[case]));
            let named = ["--attribute", &format!("commit={id}")];
            faultline.json(&[&["import", "junit.xml"][..], if by_commit { &named[..] } else { &[] }].concat())["runs"]
                [0]["id"]
                .to_string()
        };
        import(2, &ids[0], passed("renews"));
        faultline.json(&["settings", "--repository", "code"]);
        import(4, &ids[2], failed("renews", EXPORT));
        let run = import(5, &ids[3], failed("renews", EXPORT));
        let finding = finding(&faultline, &faultline.show(&run).group("renews"));
        let suspects = Vec::from_iter(finding["suspect_commits"].as_array().unwrap().iter().map(|it| &it["summary"]));
        assert_eq!(suspects, ["Change src/Loans.java", "Change README.md"]);
        assert_eq!(
            (&finding["answers"][6]["answer"], &finding["suspect_commits"][0]["files"][0]),
            (&"yes".into(), &"src/Loans.java".into())
        );
    }
}

#[test]
fn only_a_confident_finding_is_remembered_when_the_same_failure_later_shows_less() {
    for (tests, remembered) in [(1, "to_investigate"), (2, "system_issue")] {
        let faultline = Faultline::new();
        let run =
            ["renews", "lists"].map(|name| failed(name, "GET http://partner.test/rates returned 500: upstream error"));
        faultline.next_run(&[passed("renews")]);
        commit(&faultline, "src/Loans.java", 1);
        faultline.json(&["settings", "--dependencies", "partner.test", "--repository", "code"]);
        faultline.next_run(&run[..tests]);
        faultline.json(&["settings", "--dependencies", ""]);
        assert_eq!(faultline.next_run(&run[..1]).failure("renews")["analysis"]["defect_type"], remembered);
    }
}

#[test]
fn a_huge_message_on_one_line_is_analysed() {
    let faultline = Faultline::new();
    let run = faultline.next_run(&[failed("renews", &format!("Connection refused {}", "a:1 '{[(/ ".repeat(200_000)))]);
    assert_eq!(run.failure("renews")["analysis"]["defect_type"], "system_issue");
    assert!(run.failure("renews")["headline"].as_str().unwrap().len() < 200);
}

#[test]
fn a_suite_s_shared_log_is_no_evidence_about_one_test() {
    let faultline = Faultline::new();
    let log = "<system-out>ERROR mail: Connection refused</system-out>".to_owned();
    let wrong = r#"<testcase name="renews"><failure message="expected 1 to equal 2"/></testcase>"#.to_owned();
    assert_eq!(
        faultline.next_run(&[passed("mails"), wrong, log]).failure("renews")["analysis"]["defect_type"],
        "to_investigate"
    );
}

#[test]
fn a_broken_set_up_method_is_analysed_and_not_counted() {
    let faultline = Faultline::new();
    let run = faultline.json(&["import", &sample("formats/testng")])["runs"][0]["id"].to_string();
    let shown = faultline.show(&run).0;
    assert_eq!(shown["run"]["counts"]["failed"], 3);
    assert_eq!(shown["run_failures"][0]["category"], "likely_test_data_issue");
}
