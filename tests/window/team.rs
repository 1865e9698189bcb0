//! The gate, watched folders, the project file and sharing.

use std::fs;

use crate::harness::Desktop;

const TESTS: &[(&str, &str)] = &[("lists", ""), ("renews", "overdue loans have no fee schedule")];

#[test]
fn an_acceptance_opens_the_gate_travels_in_a_file_and_can_be_lifted() {
    let desktop = Desktop::start();
    let window = desktop.open(&[&desktop.report(1, TESTS)]);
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
    window.see(".notice", "The gate passes day-1");
    window.audit("gate");
    window.click("button", "Lift");
    window.see(".notice", "The gate fails day-1");

    fs::write(desktop.path("faultline.toml"), "[gate]\nmin_pass_rate = 50").unwrap();
    window.click("main nav a", "Project");
    window.click("button", "Choose file");
    window.choose_file("Choose faultline.toml", &desktop.path("faultline.toml"));
    window.see("main", "It holds the gate's policy");
    window.audit("project-file");
    window.click("main nav a", "Gate");
    window.see(".notice", "The gate passes day-1");
}

#[test]
fn a_watched_folder_brings_its_run_retention_asks_before_it_deletes_and_a_bundle_opens_elsewhere() {
    let desktop = Desktop::start();
    let window = desktop.open(&[&desktop.report(1, TESTS), &desktop.report(2, TESTS)]);
    window.see("article", "no fee schedule");
    window.press("escape");
    window.command("Go to Settings");
    window.click("main nav a", "Watched folders");
    window.click("main input", "");
    window.write(&desktop.path("results").display().to_string());
    window.press("enter");
    window.click("option", "2 seconds");
    fs::create_dir(desktop.path("results")).unwrap();
    fs::rename(desktop.report(3, TESTS), desktop.path("results/junit.xml")).unwrap();
    window.see("body", "New run in");
    window.audit("watched");

    window.click("main nav a", "Data");
    window.click("label", "Runs to keep");
    window.write("2");
    window.audit("data");
    window.press("enter");
    window.see("dialog", "Delete 1 run now?");
    window.click("dialog button", "Delete runs");
    window.see("body", "Deleted 1 run");

    window.click("button", "Export bundle");
    window.choose_file("Export project", &desktop.path("all.faultline"));
    window.see("body", "Exported 2 runs");
    drop(window);
    let colleague = Desktop::start();
    colleague.open(&[&desktop.path("all.faultline")]).see("article", "no fee schedule");
}
