//! The figures here were worked out from `history` on paper.

use serde_json::{Value, json};

use crate::support::{Faultline, failed, junit, passed, passed_on_retry, skipped};

const OVERDUE: &str = "the loan is overdue";
const SHELF: &str = "shelf B has no room left";

/// Days 1 to 4 of January, and day 20.
///
/// | test    | 1    | 2       | 3       | 4     | 20      |
/// |---------|------|---------|---------|-------|---------|
/// | renews  | pass | overdue | overdue | pass  | overdue |
/// | extends | pass | overdue | overdue | pass  | overdue |
/// | shelves | pass | pass    | pass    | shelf | pass    |
/// | lends   | pass | retry   | pass    | pass  | skip    |
/// | waives  | pass | pass    | pass    | pass  |         |
/// | reminds |      |         |         |       | pass    |
fn history() -> Faultline {
    let faultline = Faultline::new();
    for day in [1, 2, 3, 4, 20] {
        let loan = |name| if matches!(day, 1 | 4) { passed(name) } else { failed(name, OVERDUE) };
        let shelves = if day == 4 { failed("shelves", SHELF) } else { passed("shelves") };
        let lends = match day {
            2 => passed_on_retry("lends", "the card reader did not answer"),
            20 => skipped("lends"),
            _ => passed("lends"),
        };
        let cases =
            [loan("renews"), loan("extends"), shelves, lends, passed(if day == 20 { "reminds" } else { "waives" })];
        let name = format!("day-{day}/junit.xml");
        faultline.write(&name, junit(day, &cases));
        faultline.json(&["import", &name]);
    }
    faultline
}

fn each(list: &Value, pointer: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item.pointer(pointer).unwrap().clone()).collect()
}

#[test]
fn the_brief_and_the_comparison_say_what_changed() {
    let faultline = history();
    let brief = faultline.json(&["brief"]);
    let changes = json!({
        "newly_failing": 0, "back_again": 2, "still_failing": 0, "fixed": 1, "newly_skipped": 1, "added": 1, "gone": 1, "slower": 0
    });
    assert_eq!((&brief["changes"], &brief["previous"]["id"], &brief["pass_rate"]), (&changes, &json!(4), &json!(0.5)));
    assert_eq!(brief["headline"], "2 of 4 tests failed, for 1 reason.");
    assert_eq!(each(&brief["actions"], "/gain"), json!(["clears all 2 failures"]));
    assert_eq!(faultline.json(&["compare"])["changes"], changes);
    assert_eq!(faultline.json(&["compare", "1", "2"])["changes"]["newly_failing"], 2);

    let periods = faultline.json(&["compare", "2026-01-01..2026-01-02", "2026-01-03..2026-01-04"]);
    assert_eq!([&periods["earlier"]["pass_rate"], &periods["later"]["pass_rate"]], [0.8, 0.7]);
    assert_eq!([&periods["changes"]["still_failing"], &periods["changes"]["newly_failing"]], [2, 1]);
}

#[test]
fn trends_add_up_by_run_day_and_week() {
    let faultline = history();
    let trends = faultline.json(&["trends"]);
    assert_eq!(each(&trends["points"], "/figures/pass_rate"), json!([1.0, 0.6, 0.6, 0.8, 0.5]));
    assert_eq!(each(&trends["points"], "/gap_days"), json!([null, null, null, null, 16]));
    assert_eq!(
        each(&trends["points"], "/figures/time_to_fix_ms"),
        json!([null, null, null, 2.0 * 864e5, 16.0 * 864e5])
    );
    assert_eq!([&trends["total"]["failures"], &trends["total"]["flaky_results"]], [7, 1]);
    assert_eq!(each(&trends["incidents"], "/state"), json!(["back_again", "resolved", "resolved"]));
    assert_eq!(each(&trends["incidents"], "/runs"), json!([3, 1, 1]));
    assert_eq!(each(&trends["onsets"], "/run"), json!([2, 5]));

    assert_eq!(each(&faultline.json(&["trends", "--by", "week"])["points"], "/figures/runs"), json!([4, 0, 0, 1]));
    let late = faultline.json(&["trends", "--since", "2026-01-04", "--by", "day"]);
    assert_eq!(late["points"].as_array().unwrap().len(), 17);
    assert_eq!(late["incidents"][0]["first_seen"]["run"], 2);
    assert!(faultline.refusal(&["trends", "--since", "last week"]).contains("is not a day"));
    assert!(faultline.refusal(&["trends", "--suite", "org.exam"]).contains("no test has the suite"));
}

#[test]
fn exports_hold_the_numbers_of_the_commands() {
    let faultline = history();
    let written = |name: &str, more: &[&str]| {
        faultline.text(&[&["report", "--out", name], more].concat());
        std::fs::read_to_string(faultline.path(name)).unwrap()
    };
    let report: Value = serde_json::from_str(&written("r.json", &[])).unwrap();
    assert_eq!(report["brief"], faultline.json(&["brief"]));
    assert_eq!(report["trends"], faultline.json(&["trends"]));
    assert_eq!(report["risk"]["tests"][0], faultline.json(&["risk"])["tests"][0]);
    for name in ["r.html", "r.md"] {
        assert!(written(name, &[]).contains("Since run 4: 2 back again, 1 fixed, 1 newly skipped, 1 added, 1 gone."));
        assert!(written(name, &["--last", "4"]).contains("63.2% of results passed over 4 runs, with 7 failures."));
    }
    assert_eq!(written("r.csv", &[]).lines().count(), 1 + 5);
    assert_eq!(written("r.csv", &["--days", "30"]).lines().count(), 1 + 8);
    assert!(faultline.refusal(&["report", "--out", "r.pdf"]).contains(".html, .md, .json or .csv"));
}

#[test]
fn exports_mask_secrets_and_keep_report_text_as_text() {
    let faultline = Faultline::new();
    let message = "=1+1 <script>x</script> sign-in with password=hunter2x refused by https://ann:t0psecret@id.test";
    let group = faultline.next_run(&[failed("signsIn", message), passed("lends")]).group("signsIn");
    let mut texts = vec![faultline.text(&["report", "--group", &group])];
    for name in ["r.html", "r.md", "r.json", "r.csv"] {
        faultline.text(&["report", "--out", name]);
        texts.push(std::fs::read_to_string(faultline.path(name)).unwrap());
    }
    for text in &texts {
        assert!(text.contains("masked") && !text.contains("hunter2x") && !text.contains("t0psecret"), "{text}");
    }
    assert!(!texts[1].contains("<script") && !texts[4].contains(",="));
    faultline.text(&["report", "--out", "r.html", "--keep-secrets"]);
    assert!(std::fs::read_to_string(faultline.path("r.html")).unwrap().contains("hunter2x"));
}

#[test]
fn a_screenshot_goes_in_only_on_request_and_whole() {
    let faultline = Faultline::new();
    // In base64 these bytes look like a JSON Web Token.
    faultline.write("results/shot-attachment.png", r#"{"alg":"HS256","typ":"JWT"}"#);
    let shot = json!({"name": "page", "source": "shot-attachment.png", "type": "image/png"});
    let result = json!({
        "uuid": "1", "name": "lends", "status": "failed", "statusDetails": {"message": SHELF}, "attachments": [shot]
    });
    faultline.write("results/1-result.json", result.to_string());
    faultline.json(&["import", "results"]);
    let has_picture = |more: &[&str]| {
        faultline.text(&[&["report", "--out", "r.html"], more].concat());
        let page = std::fs::read_to_string(faultline.path("r.html")).unwrap();
        page.contains("data:image/png;base64,eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9")
    };
    assert_eq!([has_picture(&[]), has_picture(&["--attachments"])], [false, true]);
}

#[test]
fn owners_come_from_the_mapping_and_then_from_codeowners() {
    let faultline = history();
    faultline.write("code/.github/CODEOWNERS", "* @everyone\r\n/src/test/java/org/example/ @loans # the desk\r\n");
    faultline.write("code/src/test/java/org/example/LoanTest.java", "");
    let owners =
        faultline.json(&["owners", "--codeowners", "code/.github/CODEOWNERS", "--map", "loantest*shel=stacks"]);
    assert_eq!(owners["owners"], json!([{"owner": "@loans", "tests": 5}, {"owner": "stacks", "tests": 1}]));
    assert_eq!(each(&faultline.json(&["trends"])["owners"], "/failures"), json!([6, 1]));
    let stacks = faultline.json(&["trends", "--owner", "stacks"]);
    assert_eq!(each(&stacks["points"], "/figures/pass_rate"), json!([1.0, 1.0, 1.0, 0.0, 1.0]));
    faultline.next_run(&[passed("renews"), passed("extends"), passed("lends"), passed("returns")]);
    assert_eq!(faultline.json(&["owners"])["owners"][0]["tests"], 6);
}

#[test]
fn risk_and_history_follow_each_test() {
    let faultline = history();
    let risk = faultline.json(&["risk"]);
    assert_eq!(risk["tests"][0]["reason"], "Failed in its last run, and in 3 of its 5 runs.");
    assert_eq!(risk["total"], 6);
    let outcomes = each(&faultline.json(&["history", "lends"])["results"], "/outcome");
    assert_eq!(outcomes, json!(["skipped", "passed", "passed", "passed_on_retry", "passed"]));
}

#[test]
fn the_published_schema_is_current() {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../docs/report.schema.json");
    let schema = faultline_app::export::Report::schema();
    let published = std::fs::read(&path).ok().and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
    if published.as_ref() != Some(&schema) {
        std::fs::write(path, format!("{schema:#}\n")).unwrap();
        panic!("docs/report.schema.json was out of date and is now rewritten, so commit it");
    }
}
