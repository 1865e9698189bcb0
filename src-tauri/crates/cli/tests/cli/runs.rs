//! Runs, projects and tests' identity.

use serde_json::json;

use crate::support::*;

const OVERDUE: &str = "overdue loans cannot be renewed without a fee schedule";

#[test]
fn the_same_content_again_changes_nothing_wherever_it_lies() {
    let faultline = Faultline::new();
    let report =
        junit(1, &[passed("lists"), failed("renews", OVERDUE), skipped("later"), passed_on_retry("waits", OVERDUE)]);
    faultline.write("lending/junit.xml", &report);
    faultline.write("copy/other.xml", &report);
    let first = faultline.json(&["import", "lending"]);
    assert_eq!(first["runs"][0]["counts"], json!({ "passed": 2, "failed": 1, "skipped": 1, "retried_to_pass": 1 }));
    let runs = faultline.json(&["runs"]);
    let again = faultline.json(&["import", "copy"]);
    assert_eq!((&again["runs"][0]["id"], &again["runs"][0]["change"]), (&first["runs"][0]["id"], &json!("unchanged")));
    assert_eq!(faultline.json(&["runs"]), runs);
}

#[test]
fn a_run_joins_the_project_whose_tests_it_shares() {
    let faultline = Faultline::new();
    faultline.write("lending/target/test-results/a.xml", junit(1, &[passed("lists"), passed("renews")]));
    faultline.write("billing/b.xml", junit(2, &[passed("charges"), passed("refunds")]));
    faultline.write("download/c.xml", junit(3, &[passed("lists"), passed("renews"), passed("extends")]));
    assert!(faultline.text(&["import", "lending/target/test-results"]).contains("new project “lending”"));
    assert!(faultline.text(&["import", "billing"]).contains("new project “billing”"));
    assert!(faultline.text(&["import", "download"]).contains("into project “lending”"));
}

#[test]
fn bad_input_names_the_file_and_leaves_the_database_as_it_was() {
    let faultline = Faultline::new();
    faultline.next_run(&[passed("lists")]);
    let report = junit(2, &[passed("lists"), failed("renews", OVERDUE)]);
    faultline.write("truncated.xml", &report[..report.len() - 40]);
    faultline.write("empty.xml", "");
    faultline.write("notes.txt", "not a report");
    let before = std::fs::read(faultline.db()).unwrap();
    for name in ["truncated.xml", "empty.xml", "notes.txt", "absent.xml"] {
        assert!(faultline.refusal(&["import", name, "--project", "fresh"]).contains(name));
    }
    assert!(std::fs::read(faultline.db()).unwrap() == before);
}

#[test]
fn runs_imported_out_of_order_give_the_same_history() {
    let flaky_after = |days: [u32; 5]| {
        let faultline = Faultline::new();
        for day in days {
            let case = if day % 2 == 0 { failed("renews", OVERDUE) } else { passed("renews") };
            faultline.write(&format!("{day}.xml"), junit(day, &[case]));
            faultline.json(&["import", &format!("{day}.xml")]);
        }
        let names = faultline.json(&["runs"])["runs"]
            .as_array()
            .unwrap()
            .iter()
            .map(|run| run["started_at"].clone())
            .collect::<Vec<_>>();
        let test = &faultline.json(&["flaky"])["tests"][0];
        (names, test["score"].clone(), test["switch_rate"].clone())
    };
    let in_order = flaky_after([1, 2, 3, 4, 5]);
    assert_eq!(in_order.2, 1.0);
    assert_eq!(flaky_after([4, 2, 5, 1, 3]), in_order);
}

#[test]
fn a_group_is_new_then_ongoing_then_back_again() {
    let faultline = Faultline::new();
    let state = |case| faultline.next_run(&[case]).0["groups"][0]["state"].clone();
    assert_eq!(state(failed("renews", OVERDUE)), "new");
    assert_eq!(state(failed("renews", OVERDUE)), "ongoing");
    assert_eq!(state(passed("renews")), json!(null));
    assert_eq!(state(failed("renews", OVERDUE)), "back_again");
}

#[test]
fn a_likely_rename_is_suggested_and_linking_joins_the_histories() {
    let faultline = Faultline::new();
    faultline.next_run(&[
        passed("lists"),
        passed("pays"),
        passed_on_retry("renews_a_loan", OVERDUE),
        passed("archives"),
    ]);
    faultline.next_run(&[passed("lists"), passed("pays"), passed("renews_a_loan_once"), passed("imports_covers")]);
    let renames = faultline.json(&["rename", "suggest"])["renames"].clone();
    assert_eq!(renames.as_array().unwrap().len(), 1);
    assert_eq!(renames[0]["earlier"]["full_name"], "org.example.LoanTest > renews_a_loan");

    let worst = || faultline.json(&["flaky"])["tests"][0].clone();
    faultline.json(&["rename", "link", "renews_a_loan", "renews_a_loan_once"]);
    assert_eq!((&worst()["test"], &worst()["retry_recovery"]), (&renames[0]["current"]["full_name"], &json!(0.5)));
    faultline.json(&["rename", "unlink", "renews_a_loan", "renews_a_loan_once"]);
    assert_eq!(worst()["test"], renames[0]["earlier"]["full_name"]);
}

#[test]
fn a_rerun_joins_its_run_as_further_attempts_once() {
    let faultline = Faultline::new();
    let run = faultline.next_run(&[passed("lists"), failed("renews", OVERDUE), failed("extends", OVERDUE)]).id();
    faultline.write("rerun.xml", junit(2, &[skipped("lists"), passed("renews"), failed("extends", OVERDUE)]));
    for change in ["rerun_added", "unchanged"] {
        let imported = &faultline.json(&["import", "rerun.xml", "--rerun-of", &run])["runs"][0];
        assert_eq!(imported["change"], change);
        assert_eq!(imported["counts"], json!({ "passed": 2, "failed": 1, "skipped": 0, "retried_to_pass": 1 }));
    }
    assert_eq!(faultline.json(&["runs"])["runs"].as_array().unwrap().len(), 1);
}

#[test]
fn control_characters_in_a_verdict_do_not_reach_the_terminal() {
    let faultline = Faultline::new();
    let group = faultline.next_run(&[failed("renews", OVERDUE)]).group("renews");
    faultline.json(&["verdict", "set", &group, "--type", "product_bug", "--description", "a\u{1b}]0;title\u{7}b"]);
    let shown = faultline.command(&["show"]).env("CLICOLOR_FORCE", "1").output().unwrap().stdout;
    assert!(String::from_utf8(shown).unwrap().contains("a ]0;title b"));
}

#[test]
fn a_run_that_moves_gets_the_owners_of_its_new_project() {
    let faultline = Faultline::new();
    let run = faultline.next_run(&[passed("renews")]);
    faultline.json(&["owners", "--project", "elsewhere", "--map", "LoanTest=lending"]);
    faultline.json(&["run", "move", &run.id(), "--to", "elsewhere"]);
    assert_eq!(faultline.json(&["owners", "--project", "elsewhere"])["owners"][0]["owner"], "lending");
}
