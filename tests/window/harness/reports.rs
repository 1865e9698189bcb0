//! Reports to feed the window with.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Desktop, Window};

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

impl Desktop {
    /// A JUnit report of that day, in which each test has failed with its message, or passed where that is empty.
    pub fn report(&self, day: u32, tests: &[(&str, &str)]) -> PathBuf {
        let case = |&(name, message): &(&str, &str)| {
            let failure = if message.is_empty() { String::new() } else { format!(r#"<failure message="{message}"/>"#) };
            format!(r#"<testcase classname="Loans" name="{name}" time="0.2">{failure}</testcase>"#)
        };
        let cases: String = tests.iter().map(case).collect();
        let path = self.path(&format!("day-{day}.xml"));
        fs::write(&path, format!(r#"<testsuite timestamp="2026-03-{day:02}T02:00:00">{cases}</testsuite>"#)).unwrap();
        path
    }

    /// The app with the sample project's last run open in Triage.
    pub fn open_sample(&self) -> Window<'_> {
        let window = self.open(&[]);
        window.click("button", "Explore the sample project");
        window.see("main > header", "Nightly 12");
        window.see(".result", "");
        window
    }
}
