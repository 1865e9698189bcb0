//! Whatever happens to the process or the file, nothing stored is lost.

#[cfg(target_os = "linux")]
mod faults;
mod formats;

use std::fs;
use std::process::Stdio;

use rusqlite::Connection;
use serde_json::json;

use crate::support::{Faultline, failed, junit, passed, stderr};

const TESTS: u32 = 40;
const FAILURES: u32 = 4;

/// Returns the file's name.
fn write_run(faultline: &Faultline, day: u32) -> String {
    let case = |test| match format!("renews{test}") {
        name if test < FAILURES => failed(&name, "the loan is already closed"),
        name => passed(&name),
    };
    let name = format!("day-{day}.xml");
    faultline.write(&name, junit(day, &(0..TESTS).map(case).collect::<Vec<_>>()));
    name
}

fn assert_sound(faultline: &Faultline) {
    let database = Connection::open(faultline.db()).unwrap();
    let check = "SELECT integrity_check, (SELECT count(*) FROM pragma_foreign_key_check) FROM pragma_integrity_check";
    assert_eq!(database.query_row(check, [], |row| row.try_into()), Ok(("ok".to_owned(), 0)));
}

/// How many runs there are, having asserted that the file is sound and that the latest has all its results and analyses.
fn whole_runs(faultline: &Faultline) -> usize {
    let runs = faultline.json(&["runs"])["runs"].as_array().unwrap().clone();
    let counts = json!({ "passed": TESTS - FAILURES, "failed": FAILURES, "skipped": 0, "retried_to_pass": 0 });
    assert!(runs.iter().all(|run| run["counts"] == counts), "{runs:?}");
    assert_eq!(faultline.json(&["show"])["failures"].as_array().unwrap().len(), FAILURES as usize);
    assert_sound(faultline);
    runs.len()
}

#[test]
fn imports_that_race_for_a_new_database_store_each_run_once() {
    let faultline = Faultline::new();
    let runs: Vec<_> = (0..12).map(|day| write_run(&faultline, day)).collect();
    let start = |first: usize| {
        let mut import = faultline.command(&["import"]);
        import
            .args(runs.iter().cycle().skip(first).take(6))
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    for import in [0, 3, 6, 9].map(start) {
        let output = import.wait_with_output().unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
    }
    assert_eq!(whole_runs(&faultline), runs.len());
}

#[test]
fn a_database_that_cannot_be_used_is_named_and_left_alone() {
    let sql = |sql| move |faultline: &Faultline| Connection::open(faultline.db()).unwrap().execute_batch(sql).unwrap();
    let edit = |change: fn(&mut Vec<u8>)| {
        move |faultline: &Faultline| {
            let mut bytes = fs::read(faultline.db()).unwrap();
            change(&mut bytes);
            fs::write(faultline.db(), bytes).unwrap();
        }
    };
    let harms = [
        (&sql("PRAGMA user_version = 999") as &dyn Fn(&Faultline), "is from a newer Faultline"),
        (&sql("PRAGMA application_id = 7"), "is not a Faultline database"),
        (&edit(|bytes| bytes[..16].fill(b'x')), "is damaged"),
        (&edit(|bytes| bytes.truncate(bytes.len() / 2)), "is damaged"),
        (&edit(|bytes| bytes[4096..].fill(0xff)), "is damaged"),
    ];
    for (harm, cause) in harms {
        let faultline = Faultline::new();
        faultline.json(&["import", &write_run(&faultline, 0)]);
        harm(&faultline);
        let before = fs::read(faultline.db()).unwrap();
        for args in [&["runs"][..], &["import", &write_run(&faultline, 1)]] {
            let output = faultline.command(args).output().unwrap();
            assert_eq!(output.status.code(), Some(3), "{args:?}: {cause}");
            assert!(stderr(&output).contains(&format!("faultline.db {cause}")), "{}", stderr(&output));
        }
        assert!(fs::read(faultline.db()).unwrap() == before, "{cause}: the file changed");
    }
}
