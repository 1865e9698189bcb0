use std::fs;

use serde_json::{Value, json};

use crate::support::{Faultline, failed, junit, passed, passed_on_retry, sample, stderr};

fn counts(passed: u32, failed: u32, retried_to_pass: u32) -> Value {
    json!({"passed": passed, "failed": failed, "skipped": 0, "retried_to_pass": retried_to_pass})
}

fn runs(faultline: &Faultline) -> Vec<Value> {
    faultline.json(&["runs"])["runs"].as_array().unwrap().clone()
}

#[test]
fn a_folder_of_builds_becomes_runs_of_one_project_and_importing_it_again_changes_nothing() {
    let faultline = Faultline::new();
    let said = faultline.text(&["import", &sample("stories/library-go/runs")]);
    assert!(said.contains("so each is a run") && said.contains("--one-run"), "{said}");
    let before = runs(&faultline);
    assert_eq!(before.len(), 10);
    let again = faultline.json(&["import", &sample("stories/library-go/runs")]);
    assert!(again["runs"].as_array().unwrap().iter().all(|run| run["change"] == "unchanged"));
    assert_eq!(runs(&faultline), before);
}

#[test]
fn shards_make_one_run_and_a_rerun_joins_it() {
    let faultline = Faultline::new();
    faultline.write("1.xml", junit(1, &[passed("lends"), failed("renews", "no due date")]));
    faultline.write("2.xml", junit(1, &[failed("fines", "too high"), passed_on_retry("reminds", "queued")]));
    faultline.write("rerun.xml", junit(2, &[passed("renews"), failed("fines", "too high")]));
    let run = &faultline.json(&["import", "--one-run", "1.xml", "2.xml"])["runs"][0];
    assert_eq!(run["counts"], counts(2, 2, 1));
    for change in ["rerun_added", "unchanged"] {
        let joined = &faultline.json(&["import", "--rerun-of", &run["id"].to_string(), "rerun.xml"])["runs"][0];
        assert_eq!((&joined["change"], &joined["counts"]), (&json!(change), &counts(3, 1, 2)));
    }
    assert_eq!(runs(&faultline).len(), 1);
}

#[test]
fn a_broken_file_leaves_the_run_incomplete_until_the_folder_is_mended() {
    let faultline = Faultline::new();
    let second = junit(1, &[failed("renews", "no due date"), passed("fines")]);
    faultline.write("out/TEST-1.xml", junit(1, &[passed("lends")]));
    faultline.write("out/TEST-2.xml", &second[..second.len() - 20]);
    let output = faultline.command(&["import", "out"]).output().unwrap();
    assert!(output.status.success() && stderr(&output).contains("incomplete: out/TEST-2.xml: the XML is cut off"));
    assert_eq!((&runs(&faultline)[0]["incomplete"], &runs(&faultline)[0]["counts"]), (&json!(true), &counts(1, 0, 0)));

    faultline.write("out/TEST-2.xml", second);
    assert_eq!(faultline.json(&["import", "out"])["runs"][0]["change"], "completed");
    let all = runs(&faultline);
    assert_eq!((all.len(), &all[0]["incomplete"], &all[0]["counts"]), (1, &json!(false), &counts(2, 1, 0)));
}

#[test]
fn one_unreadable_build_among_others_is_named_and_the_rest_are_kept() {
    let faultline = Faultline::new();
    for day in 1..=3 {
        faultline.write(&format!("builds/{day}/junit.xml"), junit(day, &[passed("lends")]));
    }
    faultline.write("builds/2/junit.xml", "");
    assert!(faultline.refusal(&["import", "builds"]).contains("builds/2/junit.xml: the file is empty"));
    assert_eq!(runs(&faultline).len(), 2);
}

#[test]
fn unusable_input_leaves_the_database_as_it_was() {
    let faultline = Faultline::new();
    faultline.next_run(&[passed("lends")]);
    let before = (runs(&faultline), faultline.json(&["project", "list"]));
    faultline.write("notes.xml", "<notes/>");
    let message = faultline.refusal(&["import", "notes.xml", "--project", "new"]);
    assert!(message.contains("notes.xml: it is not a test report"), "{message}");
    assert_eq!((runs(&faultline), faultline.json(&["project", "list"])), before);
}

#[test]
fn an_allure_folder_that_was_never_cleaned_can_be_split() {
    let faultline = Faultline::new();
    for hour in [0_i64, 1] {
        let start = 1_796_115_600_000 + hour * 3_600_000;
        let result =
            json!({"uuid": start.to_string(), "historyId": "a", "name": "a", "status": "passed", "start": start});
        faultline.write(&format!("allure/{hour}-result.json"), result.to_string());
    }
    assert!(faultline.text(&["import", "allure", "--project", "whole"]).contains("--run-per-launch"));
    let split = faultline.json(&["import", "allure", "--run-per-launch", "--project", "split"]);
    let names: Vec<_> = split["runs"].as_array().unwrap().iter().map(|run| &run["name"]).collect();
    assert_eq!(names, ["allure, launch 1", "allure, launch 2"]);
}

#[test]
fn an_attachment_is_stored_once_and_outlives_its_folder() {
    let faultline = Faultline::new();
    let attaching = |name: &str| {
        let output = format!("<system-out>[[ATTACHMENT|/agent/work/shots/{name}.txt]]</system-out></testcase>");
        faultline.write(&format!("out/shots/{name}.txt"), "the page said no");
        failed(name, "no").replace("</testcase>", &output)
    };
    faultline.write("out/junit.xml", junit(1, &[attaching("lends"), attaching("renews")]));
    assert_eq!(faultline.json(&["import", "out"])["passed_over"], 0);
    fs::remove_dir_all(faultline.path("out")).unwrap();
    let app = faultline_app::App::open(Some(faultline.db())).unwrap();
    let stored = app.attachment(faultline_model::ContentId::of(b"the page said no")).unwrap();
    assert_eq!(stored, b"the page said no");
}
