//! A database of each released format opens whole. `tests/formats/README.md` says what the fixtures hold.

use std::fs;

use serde_json::Value;

use crate::support::{Faultline, sample};

/// Later releases may print more.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(name, value)| assert_holds(&now[name], value, &format!("{place}.{name}")));
        }
        (Value::Array(items), Value::Array(earlier)) if items.len() == earlier.len() => {
            items.iter().zip(earlier).for_each(|(item, value)| assert_holds(item, value, &format!("{place}[]")));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn format_1_opens_whole_and_its_verdicts_are_still_reused() {
    let faultline = Faultline::new();
    fs::copy(sample("../formats/1.db"), faultline.db()).unwrap();
    let recorded = fs::read_to_string(sample("../formats/1.jsonl")).unwrap();
    for line in recorded.lines() {
        let (args, printed): (Vec<String>, Value) = serde_json::from_str(line).unwrap();
        let args: Vec<_> = args.iter().map(String::as_str).collect();
        assert_holds(&faultline.json(&args), &printed, &args.join(" "));
    }
    faultline.text(&["report", "1", "--attachments", "--out", "report.html"]);
    assert!(fs::read_to_string(faultline.path("report.html")).unwrap().contains("data:image/png;base64,iVBOR"));

    faultline.json(&["import", &sample("stories/library-selenium/runs/04")]);
    let failures = faultline.json(&["show"])["failures"].to_string();
    assert!(failures.contains("The member import did not run"), "{failures}");
    super::assert_sound(&faultline);
}
