//! Input that is unusable, outsized, or points outside itself.

use faultline_import::{ImportError, Watch, plan};
use faultline_model::{Layout, Step};

use crate::support::{Folder, Run, import, junit, one_run, refusal, report, zip};

fn refusal_of(folder: &Folder, path: &str) -> String {
    import(&[folder.path(path)], Layout::Guess).err().expect("a refusal").to_string()
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    let cases: [(&[u8], &str); 11] = [
        (b"", "the file is empty"),
        (b"<project/>", "its XML starts with <project>"),
        (b"<testsuite><testcase name='a'/>", "cut off"),
        (b"<testsuite><testcase></testsuite>", "the XML is damaged at byte"),
        (b"<testsuites/>", "lists no tests"),
        (br#"{"name": "library"}"#, "no known format"),
        (br#"{"stats": {"passes": 1}, "tests": [{"ti"#, "the JSON is cut off"),
        (b"{\"Action\":\"run\",\"Test\":\"TestA\"}\n{\"Action\":\"pa", "cut off in line 2"),
        (b"<!DOCTYPE html><html><body>404</body></html>", "this page is not one of"),
        (b"PK\x03\x04 and no more", "the zip archive is damaged"),
        (b"ok  \texample.org/library\t0.1s\nok  \texample.org/fines\t0.1s\n", "no known format"),
    ];
    for (content, cause) in cases {
        let message = refusal(content);
        assert!(message.contains("/report: ") && message.contains(cause), "{message}");
    }
    let folder = Folder::new().with("docs/a.txt", "a").with("docs/b.txt", "b");
    assert!(refusal_of(&folder, "docs").ends_with("docs: none of its 2 files is a test report"));
    assert!(refusal_of(&folder, "gone").ends_with("gone: there is no such file or folder"));
}

#[test]
fn entities_are_neither_fetched_nor_expanded() {
    let folder = Folder::new().with("private.txt", "private");
    let types = format!(
        r#"<!ENTITY outer SYSTEM "file://{}"><!ENTITY a "aa"><!ENTITY b "&a;&a;">"#,
        folder.path("private.txt").display()
    );
    let run = report(format!(
        "<!DOCTYPE t [{types}]><testsuite><testcase name='&b;'><failure>&outer;</failure></testcase></testsuite>"
    ));
    assert_eq!(run.failure("&b;").message, "&outer;");
}

fn attaching(path: &str) -> String {
    junit("Loans", 1, &["a!"])
        .replace("</testcase>", &format!("<system-out>[[ATTACHMENT|{path}]]</system-out></testcase>"))
}

#[test]
fn no_attachment_comes_from_outside_what_was_given() {
    let mut folder = Folder::new().with("private.txt", "private");
    for path in ["../private.txt".to_owned(), folder.path("private.txt").display().to_string()] {
        folder = folder
            .with("run/junit.xml", attaching(&path))
            .with("run.zip", zip(&[("junit.xml", attaching(&path).as_bytes())]));
        assert_eq!(one_run(folder.path("run")).attached(), None);
        assert_eq!(one_run(folder.path("run.zip")).attached(), None);
    }
}

#[cfg(unix)]
#[test]
fn links_are_not_followed() {
    let folder =
        Folder::new().with("other/junit.xml", junit("Other", 1, &["b"])).with("run/a.xml", attaching("junit.xml"));
    std::os::unix::fs::symlink(folder.path("other/junit.xml"), folder.path("run/junit.xml")).unwrap();
    std::os::unix::fs::symlink(folder.path(""), folder.path("run/all")).unwrap();
    let run = one_run(folder.path("run"));
    assert_eq!((run.counts(), run.attached()), ([0, 1, 0, 0, 0], None));
    assert!(run.files().skipped[0].reason.contains("link"));
}

#[test]
fn an_entry_that_climbs_out_of_its_archive_is_read_in_place() {
    let folder = Folder::new().with("in/run.zip", zip(&[("../../junit.xml", junit("Loans", 1, &["a"]).as_bytes())]));
    assert!(one_run(folder.path("in/run.zip")).files().read[0].path.ends_with("run.zip/junit.xml"));
    assert!(!folder.path("junit.xml").exists());
}

#[test]
fn an_entry_that_fails_its_checksum_is_refused() {
    let mut archive = zip(&[("junit.xml", junit("Loans", 1, &["a"]).as_bytes())]);
    let directory = archive.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    [14, directory + 16].into_iter().for_each(|checksum| archive[checksum] ^= 1);
    assert!(refusal(archive).contains("checksum"));
}

#[test]
fn archives_past_the_limits_are_refused() {
    let nest = |depth| {
        (0..depth).fold(zip(&[("junit.xml", junit("L", 1, &["a"]).as_bytes())]), |inner, _| zip(&[("in.zip", &inner)]))
    };
    assert_eq!(report(nest(3)).counts()[0], 1);
    assert!(refusal(nest(4)).contains("archives nest deeper than the limit of 4"));

    let claiming = |size: u32| {
        let mut swollen = zip(&[("junit.xml", b"<testsuite/>")]);
        let directory = swollen.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        swollen[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
        swollen
    };
    assert!(refusal(claiming(3 << 30)).contains("unpacks to 3 GB"));
    let part = claiming(60 << 20);
    assert!(refusal(zip(&[("1.zip", &part), ("2.zip", &part)])).contains("unpacks to 120 MB"));
}

#[test]
fn a_document_past_the_size_limit_is_refused_unread() {
    let folder = Folder::new().with("results.json", r#"{"stats": {"passes": 1}, "tests": ["#);
    std::fs::File::options().write(true).open(folder.path("results.json")).unwrap().set_len(2 << 30).unwrap();
    assert!(refusal_of(&folder, "results.json").contains("larger than 1 GB"));
}

#[test]
fn nesting_past_the_limits_is_refused() {
    let subtests: String = (0..60).rev().map(|depth| format!("{}ok 1\n", "    ".repeat(depth))).collect();
    let documents = [
        "<testsuite>".repeat(50_000),
        format!("<robot generator='Robot'><suite><test>{}", "<kw>".repeat(50_000)),
        format!(r#"{{"stats": {{"passes": 1}}, "tests": {}"#, "[".repeat(50_000)),
        format!("<html>extent<ul class='test-collection'>{}</html>", "<div>".repeat(50_000)),
        format!("TAP version 14\n{subtests}"),
    ];
    for document in documents {
        assert!(refusal(&document).contains("deeper than the limit"), "{document:.40}");
    }
}

#[test]
fn deep_steps_are_all_kept_at_a_depth_that_can_be_stored() {
    let (open, close) = ("<kw name='k'>".repeat(200), "<status status='FAIL'/></kw>".repeat(200));
    let run = report(format!(
        "<robot generator='R'><suite><test name='t'>{open}{close}<status status='FAIL'/></test></suite></robot>"
    ));
    fn count(steps: &[Step]) -> usize {
        steps.iter().map(|step| 1 + count(&step.steps)).sum()
    }
    assert_eq!(count(&run.results[0].attempts[0].steps), 200);
    assert_eq!(
        serde_json::from_str::<faultline_model::TestResult>(&serde_json::to_string(&run.results[0]).unwrap()).unwrap(),
        run.results[0]
    );
}

#[test]
fn a_report_too_large_to_hold_gives_the_same_results() {
    let test = "<test name='Lends é'><status status='PASS'/></test>";
    let teardown = "<kw type='TEARDOWN'><status status='FAIL'>no</status></kw>";
    let document = |padding: &str| {
        format!("<robot generator='R'><suite>{test}{padding}<suite name='s'>{test}{teardown}</suite></suite></robot>")
    };
    let large = report(document(&format!("<!--{}-->", " ".repeat(1 << 20)).repeat(33)));
    assert_eq!(large.counts(), [1, 1, 0, 0, 0]);
    assert_eq!(large.results, report(document("")).results);
}

#[test]
fn the_middle_of_an_endless_log_is_left_out_and_the_log_says_so() {
    let output = format!("<system-out>first{}last</system-out></testcase>", "é".repeat(1 << 20));
    let run = report(junit("Loans", 1, &["a!"]).replace("</testcase>", &output));
    let log = &run.results[0].attempts[0].logs[0].text;
    assert!(
        log.starts_with("first") && log.contains("bytes left out") && log.ends_with("last") && log.len() < 1_100_000
    );
}

#[test]
fn a_cancelled_read_gives_the_sink_nothing() {
    struct Cancelled;
    impl Watch for Cancelled {
        fn read(&self, _: u64) {}
        fn cancelled(&self) -> bool {
            true
        }
    }
    let (folder, mut sink) = (Folder::new().with("junit.xml", junit("Loans", 1, &["a"])), Run::default());
    let planned = plan(&[folder.path("")], Layout::Guess, &()).unwrap();
    assert!(matches!(planned.runs[0].read(&mut sink, &Cancelled), Err(ImportError::Cancelled)));
    assert!(sink.results.is_empty());
}
