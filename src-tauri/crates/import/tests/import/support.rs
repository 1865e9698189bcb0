use std::collections::HashMap;
use std::fs;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use faultline_import::{ImportError, ReadRun, plan};
use faultline_model::{ContentId, Counts, Failure, Layout, ResultSink, RunFiles, TestResult};
use tempfile::TempDir;

#[derive(Default)]
pub struct Run {
    pub read: ReadRun,
    pub results: Vec<TestResult>,
    pub contents: HashMap<ContentId, Vec<u8>>,
}

impl ResultSink for Run {
    fn result(&mut self, result: TestResult) -> io::Result<()> {
        self.results.push(result);
        Ok(())
    }

    fn attachment(&mut self, content: &mut dyn Read) -> io::Result<(ContentId, u64)> {
        let mut bytes = Vec::new();
        let size = content.read_to_end(&mut bytes)? as u64;
        let id = ContentId::of(&bytes);
        self.contents.insert(id, bytes);
        Ok((id, size))
    }
}

impl Run {
    /// Passed, failed, skipped, passed on retry, and failures outside tests.
    pub fn counts(&self) -> [u32; 5] {
        let (outside, tests): (Vec<_>, Vec<_>) = self.results.iter().partition(|result| result.outside_tests);
        let mut counts = Counts::default();
        tests.iter().for_each(|test| counts.add(test.outcome()));
        [counts.passed, counts.failed, counts.skipped, counts.retried_to_pass, outside.len() as u32]
    }

    pub fn files(&self) -> &RunFiles {
        &self.read.facts.files
    }

    pub fn test(&self, name: &str) -> &TestResult {
        self.results.iter().find(|result| result.name == name).unwrap_or_else(|| panic!("{name} in {:?}", self.results))
    }

    pub fn failure(&self, name: &str) -> &Failure {
        self.test(name).failed_attempt().unwrap().1.main_failure().unwrap().1
    }

    /// The content of the first attachment of the first result.
    pub fn attached(&self) -> Option<&[u8]> {
        self.results[0].attempts[0].attachments[0].content.map(|id| self.contents[&id].as_slice())
    }
}

pub fn import(paths: &[PathBuf], layout: Layout) -> Result<Vec<Run>, ImportError> {
    let read = |planned: &faultline_import::PlannedRun| {
        let mut run = Run::default();
        run.read = planned.read(&mut run, &())?;
        Ok(run)
    };
    plan(paths, layout, &())?.runs.iter().map(read).collect()
}

pub fn one_run(path: PathBuf) -> Run {
    let mut runs = import(&[path], Layout::Guess).unwrap();
    assert_eq!(runs.len(), 1);
    runs.remove(0)
}

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/samples").join(name)
}

pub fn sample_text(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

pub fn try_report(content: impl AsRef<[u8]>) -> Result<Run, String> {
    let folder = Folder::new().with("report", content);
    import(&[folder.path("report")], Layout::Guess).map(|mut runs| runs.remove(0)).map_err(|error| error.to_string())
}

pub fn report(content: impl AsRef<[u8]>) -> Run {
    try_report(content).unwrap()
}

pub fn refusal(content: impl AsRef<[u8]>) -> String {
    try_report(content).err().expect("a refusal")
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn with_sample(self, name: &str, from: &str) -> Self {
        let files =
            walkdir::WalkDir::new(sample(from)).into_iter().map(Result::unwrap).filter(|it| it.path().is_file());
        files.fold(self, |folder, file| {
            let inside = file.path().strip_prefix(sample(from)).unwrap().display().to_string();
            folder.with(&format!("{name}/{inside}"), fs::read(file.path()).unwrap())
        })
    }

    pub fn runs(&self, layout: Layout) -> Vec<Run> {
        import(&[self.path("")], layout).unwrap()
    }

    pub fn run(&self) -> Run {
        one_run(self.path(""))
    }
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A JUnit suite. A name that ends in `!` fails, and `day` 0 leaves the date out.
pub fn junit(class: &str, day: u32, names: &[&str]) -> String {
    let case = |name: &&str| match name.strip_suffix('!') {
        Some(name) => format!(r#"<testcase classname="{class}" name="{name}"><failure message="no"/></testcase>"#),
        None => format!(r#"<testcase classname="{class}" name="{name}"/>"#),
    };
    let date = if day == 0 { String::new() } else { format!(r#" timestamp="2026-12-{day:02}T09:00:00""#) };
    format!(r#"<testsuite name="{class}"{date}>{}</testsuite>"#, names.iter().map(case).collect::<String>())
}

/// An Allure result that took a second, `second` seconds into a day.
pub fn allure(name: &str, status: &str, second: i64) -> String {
    let start = 1_796_115_600_000 + second * 1000;
    let result = serde_json::json!({
        "uuid": format!("{name}-{second}"), "historyId": name, "name": name, "fullName": format!("org.example.LoanTest.{name}"),
        "status": status, "start": start, "stop": start + 1000,
    });
    result.to_string()
}
