//! The gate, watched folders, the project file and sharing.

use std::fs;
use std::path::Path;

use crate::harness::Desktop;

fn write_run(folder: &Path, day: u32) {
    let report = format!(
        r#"<testsuite name="LoanTest" timestamp="2026-01-0{day}T08:00:00Z">
        <testcase classname="LoanTest" name="lists"/>
        <testcase classname="LoanTest" name="renews"><failure message="overdue loans have no fee schedule"/></testcase>
        </testsuite>"#
    );
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("junit.xml"), report).unwrap();
}

#[test]
fn an_acceptance_opens_the_gate_travels_in_a_file_and_can_be_lifted() {
    let desktop = Desktop::start();
    write_run(&desktop.path("library"), 1);
    let window = desktop.open(&[&desktop.path("library")]);
    window.see("article", "no fee schedule");
    window.press("a");
    window.see("dialog", "Accept the tests of this group");
    window.write("The fix is due");
    window.audit("accept");
    window.press("enter");
    window.see("article .notice", "The fix is due");
    window.audit("accepted");

    window.command("Export verdicts");
    window.choose_file("Export verdicts", &desktop.path("verdicts.jsonl"));
    window.see("body", "Added 1 decision");
    assert!(fs::read_to_string(desktop.path("verdicts.jsonl")).unwrap().contains("The fix is due"));

    window.click("a", "See the gate");
    window.see(".notice", "The gate passes run 1");
    window.audit("gate");
    window.click("button", "Lift");
    window.see(".notice", "The gate fails run 1");

    fs::write(desktop.path("faultline.toml"), "[gate]\nmin_pass_rate = 50").unwrap();
    window.click("main nav a", "Project");
    window.click("button", "Choose file");
    window.choose_file("Choose faultline.toml", &desktop.path("faultline.toml"));
    window.see("main", "It holds gate policy");
    window.audit("project-file");
    window.click("main nav a", "Gate");
    window.see(".notice", "The gate passes run 1");
}

#[test]
fn a_watched_folder_brings_its_run_and_retention_asks_before_it_deletes() {
    let desktop = Desktop::start();
    write_run(&desktop.path("library/1"), 1);
    write_run(&desktop.path("library/2"), 2);
    let window = desktop.open(&[&desktop.path("library/1"), &desktop.path("library/2")]);
    window.see("article", "no fee schedule");
    window.press("escape");
    window.command("Go to Settings");
    window.click("main nav a", "Watched folders");
    window.click("main input", "");
    window.write(&desktop.path("results").display().to_string());
    window.press("enter");
    window.click("option", "2 seconds");
    write_run(&desktop.path("results"), 3);
    window.see("body", "New run in library: 1 passed, 1 failed");
    window.audit("watched");

    window.click("main nav a", "Data");
    window.click("label", "Runs to keep");
    window.write("2");
    window.audit("data");
    window.press("enter");
    window.see("dialog", "Delete 1 run now?");
    window.click("dialog button", "Delete runs");
    window.see("body", "Deleted 1 run");
}
