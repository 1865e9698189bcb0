use std::fs;

use faultline_app::App;
use faultline_app::import::{ImportControl, ImportRequest};

use crate::harness::{Desktop, sample};

#[test]
fn a_verdict_on_a_dropped_run_is_reused_after_a_restart() {
    let desktop = Desktop::start();
    let window = desktop.open(&[]);
    window.see("h1", "Why is the run red?");
    window.audit("welcome");
    window.drop_path(&sample("stories/library-selenium/runs/03"));
    window.see("[role=option]", "search-btn");
    window.click("[role=option]", "Unknown card");
    window.see("article h2", "Unknown card");
    window.press("e");
    window.click("dialog label", "System issue");
    window.click("dialog textarea", "");
    window.press("mod+a");
    window.write("the member import did not run");
    window.audit("verdict");
    window.click("dialog button", "Save verdict");
    window.see(".toast", "System issue for 1 test");
    drop(window);

    let window = desktop.open(&[]);
    window.see("main > header", "03");
    window.drop_path(&sample("stories/library-selenium/runs/04"));
    window.see(".switcher .name", "04");
    window.click("button", "known group");
    window.click("[role=option]", "Unknown card");
    let verdict = window.see(".verdict", "the member import did not run");
    assert!(verdict.contains("System issue") && verdict.contains("Remembered from"), "{verdict}");
}

#[test]
fn a_history_becomes_runs_and_the_guess_can_be_corrected() {
    let desktop = Desktop::start();
    let window = desktop.open(&[&sample("stories/library-selenium/runs")]);
    window.see("dialog", "Imported 9 runs");
    window.audit("import-summary");
    window.click("dialog button", "shards of one run");
    window.see(".switcher .name", "runs");
    window.press("escape");
    window.see_no("dialog");
    window.press("g r");
    window.see("main > header", "1 run,");
}

#[test]
fn a_file_that_is_no_report_is_named_and_changes_nothing() {
    let desktop = Desktop::start();
    let path = desktop.path("notes.txt");
    fs::write(&path, "nothing to see").unwrap();
    let window = desktop.open(&[&path]);
    window.see("dialog [role=alert]", "notes.txt");
    window.audit("import-failed");
    window.press("escape");
    window.see("h1", "Why is the run red?");
}

#[test]
fn the_window_follows_an_import_by_another_program() {
    let desktop = Desktop::start();
    let window = desktop.open(&[]);
    window.see("h1", "Why is the run red?");
    let app = App::open(Some(desktop.database())).unwrap();
    for (day, message) in [(1, "the shelf is empty"), (2, "the fine is negative")] {
        let paths = vec![desktop.report(day, &[("lends", message)])];
        app.import(&ImportRequest { paths, ..ImportRequest::default() }, &ImportControl::default()).unwrap();
        window.see("main", message);
    }
}

#[test]
fn a_second_launch_hands_its_paths_to_the_open_window() {
    let desktop = Desktop::start();
    let window = desktop.open(&[]);
    let mut second = desktop.command(env!("CARGO_BIN_EXE_faultline-desktop"));
    second.arg(desktop.report(1, &[("lends", "the shelf is empty")])).arg("--db").arg(desktop.database());
    assert!(second.status().unwrap().success());
    window.see(".toast", "day-1");
    window.see("main", "the shelf is empty");
}
