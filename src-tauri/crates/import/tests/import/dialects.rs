//! How one runner, version or machine writes a format differently from the next.

use faultline_model::Phase;

use crate::support::{report, sample_text};

fn case(attributes: &str, body: &str) -> String {
    format!("<testsuite><testcase name='a' {attributes}>{body}</testcase></testsuite>")
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for name in [
        "formats/junit-pytest/junit.xml",
        "formats/mocha-json/results.json",
        "formats/tap/results.tap",
        "formats/go-test/results.jsonl",
        "synthetic/extent-spark/Spark.html",
    ] {
        let text = sample_text(name);
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
        let variants = [
            format!("\u{feff}{text}").into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            utf_16(u16::to_le_bytes),
            utf_16(u16::to_be_bytes),
        ];
        let expected = report(&text).results;
        variants.into_iter().for_each(|variant| assert_eq!(report(variant).results, expected, "{name}"));
    }
}

#[test]
fn a_declared_encoding_is_used_unless_it_cannot_be_true() {
    let declaring = |label: &str, name: &[u8]| {
        let start = format!("<?xml version='1.0' encoding='{label}'?><testsuite><testcase name='");
        report([start.as_bytes(), name, b"'/></testsuite>"].concat()).results.remove(0).name
    };
    assert_eq!(declaring("ISO-8859-1", b"Mis\xe9rables"), "Misérables");
    assert_eq!(declaring("windows-1251", b"\xca\xed\xe8\xe3\xe0"), "Книга");
    assert_eq!(declaring("utf-16", "Misérables".as_bytes()), "Misérables");
}

#[test]
fn colour_codes_and_control_bytes_are_dropped_however_they_were_written() {
    for escape in ["\x1b", "&#27;", "&#x1B;", "#x1B", "\u{fffd}", "&amp;#27;", ""] {
        let body = format!("<failure message='got {escape}[1;31m500{escape}[0m\0\x08'/>");
        assert_eq!(report(case("", &body)).failure("a").message, "got 500", "{escape:?}");
    }
    assert_eq!(
        report(case("", "<failure message='rate(x[5m]) &amp; y & z'/>")).failure("a").message,
        "rate(x[5m]) & y & z"
    );
}

#[test]
fn durations_are_read_in_every_locale() {
    let spellings = [
        ("1.5", 1500),
        ("1,5", 1500),
        ("0,003", 3),
        ("1,234.5", 1_234_500),
        ("1.234,5", 1_234_500),
        ("1 234,5", 1_234_500),
        ("1e-3", 1),
        ("2s", 2000),
        ("00:01:02.5", 62_500),
        ("-1", 0),
        ("NaN", 0),
        ("", 0),
    ];
    for (spelling, millis) in spellings {
        assert_eq!(report(case(&format!("time='{spelling}'"), "")).results[0].duration_ms(), millis, "{spelling}");
    }
}

#[test]
fn dates_are_read_in_every_spelling_that_has_one_meaning() {
    let started =
        |spelling: &str| report(case(&format!("timestamp='{spelling}'"), "")).results[0].attempts[0].started_at;
    let spellings = [
        "2026-12-13T14:05:09Z",
        "2026-12-13T14:05:09",
        "2026-12-13 15:05:09+01:00",
        "2026-12-13T19:35:09 IST",
        "2026-12-13T17:05:09 GMT+03:00",
        "2026-12-13T11:05:09 -0300",
        "20261213 14:05:09.000",
        "2026/12/13 14:05:09",
        "13 Dec 2026 14:05:09 GMT",
        "Sun, 13 Dec 2026 09:05:09 EST",
        "Sun Dec 13 15:05:09 CET 2026",
        "Dec 13, 2026, 2:05:09\u{202f}PM",
        "12/13/2026 2:05:09 PM",
        "13/12/2026 14:05:09",
        "13.12.2026 14:05:09",
        "1797170709",
        "1797170709000",
    ];
    for spelling in spellings {
        assert_eq!(started(spelling).map(String::from).as_deref(), Some("2026-12-13T14:05:09Z"), "{spelling}");
    }
    for no_time in ["01/02/2026 10:00:00", "1970-01-01T00:00:00", "0001-01-01T00:00:00Z", "YYYY-MM-DD"] {
        assert_eq!(started(no_time), None, "{no_time}");
    }
}

#[test]
fn json_survives_a_banner_and_half_an_emoji() {
    let test = r#"{"title": "a", "err": {"message": "cut \ud83d, whole \ud83d\ude00, \\ud83d"}}"#;
    let run = report(format!(
        "\n> library@1.0.0 test\n> mocha -R json\n\n{{\"stats\": {{\"passes\": 0}}, \"tests\": [{test}]}}\nnpm ERR! 1\n"
    ));
    assert_eq!(run.failure("a").message, "cut \u{fffd}, whole 😀, \\ud83d");
}

/// Each report with its passed, failed, skipped, passed on retry, and failures outside tests.
#[test]
fn what_counts_is_settled_for_each_runner() {
    let (fails, passes) =
        ("<testcase name='a()' classname='T'><failure/></testcase>", "<testcase name='a()' classname='T'/>");
    let testng = |root: &str, calls: &str| {
        format!("<testng-results {root}><suite><test><class name='T'>{calls}</class></test></suite></testng-results>")
    };
    let call = |attributes: &str, value: &str| {
        format!(
            "<test-method name='a' {attributes}><params><param><value>{value}</value></param></params></test-method>"
        )
    };
    let go = |events: &[(&str, &str)]| {
        events
            .iter()
            .map(|(action, test)| format!("{{\"Action\":\"{action}\",\"Package\":\"p\",\"Test\":\"{test}\"}}\n"))
            .collect::<String>()
    };
    let scenario = |statuses: [&str; 2]| {
        let steps = statuses.map(|status| format!(r#"{{"name": "s", "result": {{"status": "{status}"}}}}"#)).join(",");
        format!(r#"[{{"keyword": "Feature", "elements": [{{"name": "a", "steps": [{steps}]}}]}}]"#)
    };
    let cases = [
        ("a shared title is two tests", format!("<testsuite>{fails}{passes}</testsuite>"), [1, 1, 0, 0, 0]),
        (
            "Gradle repeats a retried test",
            format!("<testsuite hostname='h' timestamp='' skipped='0'><properties/>{fails}{passes}</testsuite>"),
            [1, 0, 0, 1, 0],
        ),
        (
            "pytest repeats a test whose teardown fails too",
            format!(
                "<testsuite name='pytest'>{fails}<testcase name='a()' classname='T'><error message='failed on teardown with \"x\"'/></testcase></testsuite>"
            ),
            [0, 1, 0, 0, 0],
        ),
        ("a suite's own error", format!("<testsuite>{passes}<error message='x'/></testsuite>"), [1, 0, 0, 0, 1]),
        (
            "a suite that died before any test",
            "<testsuite errors='1'><system-err>x</system-err></testsuite>".into(),
            [0, 0, 0, 0, 1],
        ),
        ("tests in a wrapper", format!("<testsuite><testcases>{passes}</testcases></testsuite>"), [1, 0, 0, 0, 0]),
        (
            "joined files",
            format!("<testsuite>{passes}</testsuite><?xml version='1.0'?><testsuite>{fails}</testsuite>"),
            [1, 1, 0, 0, 0],
        ),
        (
            "a status that is only an attribute",
            case("status='notrun'", "") + &case("status='failed'", ""),
            [0, 1, 1, 0, 0],
        ),
        ("TestNG rows", testng("", &(call("status='FAIL'", "1") + &call("status='PASS'", "2"))), [1, 1, 0, 0, 0]),
        (
            "a TestNG retry with other arguments",
            testng("retried='1'", &(call("status='SKIP' retried='true'", "1") + &call("status='PASS'", "2"))),
            [1, 0, 0, 1, 0],
        ),
        (
            "a Go rerun",
            go(&[("run", "A"), ("fail", "A"), ("fail", ""), ("run", "A"), ("pass", "A"), ("pass", "")]),
            [1, 0, 0, 1, 0],
        ),
        ("a Go test that never ends", go(&[("run", "A"), ("fail", "")]), [0, 1, 0, 0, 0]),
        (
            "a Go package that does not build",
            go(&[("run", "A"), ("pass", "A"), ("pass", "")]) + "a.go:1: x\nFAIL\tq [build failed]\n",
            [1, 0, 0, 0, 1],
        ),
        ("an undefined step", scenario(["passed", "undefined"]), [0, 1, 0, 0, 0]),
        ("a pending step", scenario(["pending", "undefined"]), [0, 0, 1, 0, 0]),
        ("TAP directives", "1..3\nok 1 a \\# skip\nnot ok 2 # TODO\nok 3 # todo\n".into(), [2, 0, 1, 0, 0]),
        ("fewer TAP points than planned", "1..3\nok 1\n".into(), [1, 0, 0, 0, 1]),
        ("a TAP bail-out", "1..3\nok 1\nBail out! no database\n".into(), [1, 0, 0, 0, 1]),
    ];
    for (what, content, counts) in cases {
        assert_eq!(report(content).counts(), counts, "{what}");
    }
}

#[test]
fn a_merged_robot_report_has_its_earlier_attempt() {
    let message = r#"*HTML* <span class="merge">Test has been re-executed and results merged.</span><hr><span>New status:</span> <span>PASS</span><br><hr><span>Old status:</span> <span>FAIL</span><br><span>Old message:</span> 1 != 2<br>"#;
    let run = report(format!(
        "<robot generator='Rebot'><suite><test name='a'><status status='PASS'><![CDATA[{message}]]></status></test></suite></robot>"
    ));
    assert_eq!((run.counts(), run.failure("a").message.as_str()), ([1, 0, 0, 1, 0], "1 != 2"));
    assert!(run.test("a").attempts[1].separate_launch);
}

#[test]
fn a_robot_teardown_error_is_kept_apart_from_the_first_failure() {
    let run = report(
        "<robot generator='R'><suite><test name='a'><status status='FAIL'>1 != 2\n\nAlso teardown failed:\nno browser</status></test></suite></robot>",
    );
    let failures: Vec<_> =
        run.results[0].attempts[0].failures.iter().map(|it| (it.phase, it.message.as_str())).collect();
    assert_eq!(failures, [(Phase::Body, "1 != 2"), (Phase::Teardown, "no browser")]);
}

#[test]
fn a_testng_class_run_once_for_each_browser_has_variants() {
    let block =
        |name| format!("<test name='{name}'><class name='T'><test-method name='a' status='PASS'/></class></test>");
    let run = report(format!("<testng-results><suite>{}{}</suite></testng-results>", block("chrome"), block("edge")));
    assert_eq!(run.results.iter().map(|test| test.full_name()).collect::<Vec<_>>(), ["T > a [chrome]", "T > a [edge]"]);
}

#[test]
fn comments_give_bats_its_messages_and_tape_its_suites() {
    assert_eq!(report("1..2\nnot ok 1 a\n# `[ 1 = 2 ]' failed\nok 2 b\n").failure("a").message, "`[ 1 = 2 ]' failed");
    let tape =
        report("TAP version 13\n# lends\nok 1 equal\nok 2 truthy\n# renews\nok 3 equal\n1..3\n# tests 3\n# pass  3\n");
    assert_eq!(tape.results.iter().map(|test| test.suite.as_str()).collect::<Vec<_>>(), ["lends", "lends", "renews"]);
}

#[test]
fn the_message_is_found_in_a_failure_that_has_only_text() {
    let texts = [
        ("", "LoanTest::a\nFailed asserting that 1 is 2.\n\n/ci/LoanTest.php:12", "Failed asserting that 1 is 2."),
        (
            "message='Failed'",
            "=== RUN   a\n    a_test.go:8: asked\n    a_test.go:9: got 1, want 2\n--- FAIL: a",
            "got 1, want 2",
        ),
        ("", "Traceback (most recent call last):\n  File \"a.py\", line 1\n    f()\nKeyError: 'due'", "'due'"),
        ("", "Error: no due date\n    at renew (loans.js:4:2)", "no due date"),
    ];
    for (attributes, text, message) in texts {
        assert_eq!(report(case("", &format!("<failure {attributes}>{text}</failure>"))).failure("a").message, message);
    }
}

#[test]
fn a_coloured_go_error_is_found_among_its_log() {
    let output = r"\u001b[31m    a_test.go:9: got 1, want 2\u001b[0m\n    a_test.go:12: closing\n";
    let events =
        format!(r#"{{"Action":"output","Test":"A","Output":"{output}"}}"#) + "\n" + r#"{"Action":"fail","Test":"A"}"#;
    assert_eq!(report(events).failure("A").message, "got 1, want 2");
}
