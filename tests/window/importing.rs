use std::fs;
use std::path::Path;
use std::process::Stdio;

use faultline_app::App;
use faultline_app::import::{ImportControl, ImportRequest};
use faultline_model::Source;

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

#[test]
fn the_window_and_four_command_lines_import_into_one_database_at_once() {
    let desktop = Desktop::start();
    let window = desktop.open(&[&desktop.report(1, &[("lends", "the shelf is empty")])]);
    window.see("article", "the shelf is empty");
    let reports: Vec<_> = (2..=25).map(|day| desktop.report(day, &[("lends", "the shelf is empty")])).collect();
    // Each report is given to two of the five programs, or to three.
    let start = |program: &Path, first: usize| {
        let mut command = desktop.command(program);
        command.args(program.ends_with("faultline").then_some("import"));
        command.args(reports.iter().cycle().skip(first).take(12)).arg("--db").arg(desktop.database());
        command.stdout(Stdio::null()).spawn().expect("`cargo build --workspace` builds the command line")
    };
    let desktop_program = Path::new(env!("CARGO_BIN_EXE_faultline-desktop"));
    let command_line = desktop_program.with_file_name("faultline");
    window.press("1");
    let imports = [0, 6, 12, 18].map(|first| start(&command_line, first));
    for mut import in imports.into_iter().chain([start(desktop_program, 3)]) {
        assert!(import.wait().unwrap().success());
    }
    window.see("dialog", "day-16.xml");
    window.press("escape");
    window.see_no("dialog");
    window.press("g r");
    window.see("main > header", "25 runs,");

    let app = App::open(Some(desktop.database())).unwrap();
    let latest = app.latest_run(app.latest_project().unwrap().unwrap().id).unwrap().unwrap();
    assert_eq!(app.run_overview(latest.id).unwrap().failures[0].analysis.source, Source::User);
}

#[test]
fn a_folder_typed_into_the_open_dialog_is_imported() {
    let desktop = Desktop::start();
    let (report, folder) = (desktop.report(1, &[("renews", "no fee schedule")]), desktop.path("results"));
    std::fs::create_dir(&folder).unwrap();
    std::fs::rename(report, folder.join("junit.xml")).unwrap();
    let window = desktop.open(&[]);
    window.click("button", "Open folder");
    window.choose_file("Open test results", &folder);
    window.see("article", "no fee schedule");
}
