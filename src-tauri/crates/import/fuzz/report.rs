//! Imports any bytes as a file. They may be refused, but nothing may panic or hang. See docs/importing.md.
#![no_main]

use std::io::{self, Read};
use std::sync::LazyLock;

use faultline_model::{ContentId, Layout, ResultSink, TestResult};
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

struct Checked;

impl ResultSink for Checked {
    fn result(&mut self, result: TestResult) -> io::Result<()> {
        assert!(!result.attempts.is_empty() && !result.full_name().contains('\x1b'));
        Ok(())
    }

    fn attachment(&mut self, content: &mut dyn Read) -> io::Result<(ContentId, u64)> {
        Ok((ContentId::default(), io::copy(content, &mut io::sink())?))
    }
}

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    // A generated Allure report is known by its folder.
    let path = FOLDER.path().join("test-cases").join("report.json");
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, content).unwrap();
    for run in faultline_import::plan(&[path], Layout::Guess, &()).into_iter().flat_map(|plan| plan.runs) {
        drop(run.read(&mut Checked, &()));
    }
});
