//! Backup, restore, retention and watched folders.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use crate::gate::OVERDUE;
use crate::support::*;

fn totals(faultline: &Faultline) -> Vec<u64> {
    let runs = faultline.json(&["runs"]);
    let total = |run: &Value| ["passed", "failed"].iter().map(|key| run["counts"][key].as_u64().unwrap()).sum();
    runs["runs"].as_array().unwrap().iter().map(total).collect()
}

#[test]
fn a_backup_is_restored_under_an_open_connection_and_what_was_there_is_kept() {
    let faultline = Faultline::new();
    faultline.next_run(&[passed("lists")]);
    let open = rusqlite::Connection::open(faultline.db()).unwrap();
    let runs_seen = || open.query_row("SELECT count(*) FROM runs", [], |row| row.get::<_, u32>(0)).unwrap();
    assert_eq!(runs_seen(), 1);
    faultline.next_run(&[passed("lists")]);
    faultline.json(&["backup", "copies/two.db"]);
    faultline.next_run(&[passed("lists")]);
    let previous = faultline.json(&["restore", "copies/two.db"])["previous"].clone();
    assert_eq!(runs_seen(), 2);
    faultline.json(&["restore", previous.as_str().unwrap()]);
    assert_eq!(runs_seen(), 3);
}

#[test]
fn a_damaged_database_can_be_restored_but_a_damaged_backup_changes_nothing() {
    let faultline = Faultline::new();
    faultline.next_run(&[passed("lists")]);
    faultline.json(&["backup", "good.db"]);
    let good = std::fs::read(faultline.path("good.db")).unwrap();
    faultline.write("cut.db", &good[..good.len() / 2]);
    faultline.write("empty.db", "");
    for name in ["cut.db", "empty.db", "absent.db", "day-1/junit.xml"] {
        assert!(faultline.refusal(&["restore", name]).contains(name));
    }
    assert!(faultline.refusal(&["backup", "faultline.db"]).contains("in use"));
    assert_eq!(totals(&faultline), [1]);
    faultline.write("faultline.db", "not a database any more, and long enough to be read as a header");
    faultline.json(&["restore", "good.db"]);
    assert_eq!(totals(&faultline), [1]);
}

#[test]
fn retention_drops_old_runs_but_no_verdict_and_no_proof_of_a_mend() {
    let faultline = Faultline::new();
    let group = faultline.next_run(&[failed("renews", OVERDUE)]).group("renews");
    faultline.json(&["verdict", "set", &group, "--type", "product_bug", "--description", "kept"]);
    (0..3).for_each(|_| drop(faultline.next_run(&[passed("renews")])));
    assert_eq!(faultline.json(&["retention", "--runs", "2", "--dry-run"])["would_delete"], 2);
    assert_eq!(faultline.json(&["retention", "--runs", "2"])["deleted"], 2);
    assert_eq!(faultline.next_run(&[failed("renews", OVERDUE)]).verdict("renews"), Some("kept"));
    assert_eq!(totals(&faultline).len(), 2);

    faultline.json(&["accept", "renews", "--reason", "fix is due"]);
    faultline.next_run(&[passed("renews")]);
    (0..3).for_each(|_| drop(faultline.next_run(&[failed("renews", OVERDUE)])));
    faultline.gate_fails(&[], "back again");
}

struct Watching(Child, Lines<BufReader<ChildStdout>>);

impl Watching {
    fn start(faultline: &Faultline) -> Self {
        let mut command = faultline.command(&["watch", "results", "--quiet-time", "1", "--json"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    fn next_kind(&mut self) -> Value {
        serde_json::from_str::<Value>(&self.1.next().unwrap().unwrap()).unwrap()["kind"].clone()
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn a_watched_run_is_never_left_in_halves() {
    let faultline = Faultline::new();
    let (first, second) = (junit(1, &[passed("lists")]), junit(1, &[passed("renews"), passed("extends")]));
    faultline.write("results/a.xml", &first);
    let mut watching = Watching::start(&faultline);
    assert_eq!(watching.next_kind(), "imported");
    faultline.write("results/b.xml", &second[..150]);
    assert_eq!(watching.next_kind(), "not_imported");
    faultline.write("results/b.xml", &second);
    assert_eq!(watching.next_kind(), "imported");
    assert_eq!(totals(&faultline), [3]);

    faultline.write("results/a.xml", junit(2, &[failed("lists", OVERDUE)]));
    faultline.write("results/b.xml", junit(2, &[passed("renews"), passed("extends")]));
    assert_eq!(watching.next_kind(), "imported");
    assert_eq!(totals(&faultline), [3, 3]);
}

#[test]
fn each_build_that_lands_in_a_watched_folder_is_a_run() {
    let faultline = Faultline::new();
    let mut watching = Watching::start(&faultline);
    for day in 1..=3 {
        faultline.write(&format!("results/build-{day}/junit.xml"), junit(day, &[passed("lists"), passed("renews")]));
        assert_eq!(watching.next_kind(), "imported");
    }
    faultline.write("results/build-4.zip", b"PK\x03\x04 and no more");
    assert_eq!(watching.next_kind(), "not_imported");
    assert_eq!(totals(&faultline), [2, 2, 2]);
}
