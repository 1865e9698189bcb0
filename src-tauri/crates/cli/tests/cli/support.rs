use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// The built program, with a scratch folder and a database in it.
pub struct Faultline {
    folder: TempDir,
    days: Cell<u32>,
}

impl Faultline {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), days: Cell::new(0) }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn db(&self) -> PathBuf {
        self.path("faultline.db")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Runs in the scratch folder, with none of the variables of whatever CI runs the tests.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_faultline"));
        command.env_clear().envs(std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "SYSTEMROOT"));
        command
            .args(args)
            .env("FAULTLINE_DB", self.db())
            .env("FAULTLINE_AUTHOR", "tester")
            .current_dir(self.folder.path());
        command
    }

    pub fn text(&self, args: &[&str]) -> String {
        let output = self.command(args).output().unwrap();
        assert!(output.status.success(), "{args:?}: {}", stderr(&output));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.text(&[args, &["--json"]].concat())).unwrap()
    }

    /// Asserts exit status 2, and returns the message.
    pub fn refusal(&self, args: &[&str]) -> String {
        let output = self.command(args).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?}: {}", stderr(&output));
        stderr(&output)
    }

    /// Imports a JUnit run that ran a day after the last one, and shows it.
    pub fn next_run(&self, cases: &[String]) -> Shown {
        self.days.set(self.days.get() + 1);
        let name = format!("day-{}/junit.xml", self.days.get());
        self.write(&name, junit(self.days.get(), cases));
        let id = self.json(&["import", &name])["runs"][0]["id"].to_string();
        self.show(&id)
    }

    pub fn show(&self, run: &str) -> Shown {
        Shown(self.json(&["show", run]))
    }
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// A path under the repository's `tests/samples`.
pub fn sample(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/samples").join(name).display().to_string()
}

/// What `show --json` printed.
pub struct Shown(pub Value);

impl Shown {
    pub fn id(&self) -> String {
        self.0["run"]["id"].to_string()
    }

    pub fn failure(&self, test: &str) -> &Value {
        let mut failures = self.0["failures"].as_array().unwrap().iter();
        let found = failures.find(|failure| failure["test"].as_str().unwrap().ends_with(test));
        found.unwrap_or_else(|| panic!("{test} is not among {}", self.0["failures"]))
    }

    pub fn group(&self, test: &str) -> String {
        self.failure(test)["group"].to_string()
    }

    /// The description of the user's verdict that the test's failure has, if it has one.
    pub fn verdict(&self, test: &str) -> Option<&str> {
        let analysis = &self.failure(test)["analysis"];
        (analysis["source"] == "user").then(|| analysis["description"].as_str().unwrap())
    }
}

/// `day` counts from 1 January 2026.
pub fn junit(day: u32, cases: &[String]) -> String {
    let started = faultline_model::Timestamp(1_767_139_200_000 + i64::from(day) * 86_400_000);
    format!("<testsuite name=\"org.example.LoanTest\" timestamp=\"{started}\">\n{}\n</testsuite>", cases.join("\n"))
}

fn case(name: &str, body: &str) -> String {
    format!(r#"<testcase classname="org.example.LoanTest" name="{}" time="0.1">{body}</testcase>"#, escape(name))
}

fn error(tag: &str, name: &str, message: &str) -> String {
    let (kind, message) = ("java.lang.IllegalStateException", escape(message));
    let frames = format!(
        "at org.example.Loans.renew(Loans.java:40)\n\tat org.example.LoanTest.{}(LoanTest.java:12)",
        escape(name)
    );
    let trace = format!("{kind}: {message}\n\t{frames}");
    let trace = if tag == "failure" { trace } else { format!("<stackTrace>{trace}</stackTrace>") };
    format!(r#"<{tag} type="{kind}" message="{message}">{trace}</{tag}>"#)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

pub fn passed(name: &str) -> String {
    case(name, "")
}

pub fn skipped(name: &str) -> String {
    case(name, "<skipped/>")
}

pub fn failed(name: &str, message: &str) -> String {
    case(name, &error("failure", name, message))
}

pub fn passed_on_retry(name: &str, message: &str) -> String {
    case(name, &error("flakyFailure", name, message))
}
