//! Secrets that a text repeats bare, and that only a parameter, a step or an attribute gives away.

use std::io::Read;

use serde_json::json;

use crate::support::{Faultline, failed};

/// Every secret holds this.
const MARK: &str = "Zq7";

pub fn with_secrets() -> Faultline {
    let faultline = Faultline::new();
    let password = |value: &str| json!([{"name": "password", "value": value}]);
    let results = [
        ("signs in", "login failed for ann/Zq7first", json!({"parameters": password("Zq7first")})),
        ("signs in with Zq7second", "no shelf", json!({"parameters": password("Zq7second")})),
        ("lends", "could not use Zq7third", json!({"steps": [{"name": "log in", "parameters": password("Zq7third")}]})),
        ("renews", "the server rejected Zq7fourth", json!({})),
    ];
    for (at, (name, message, mut result)) in results.into_iter().enumerate() {
        (result["uuid"], result["name"], result["status"]) = (json!(name), json!(name), json!("failed"));
        (result["statusDetails"], result["start"]) = (json!({"message": message}), json!(1_700_000_000_000_u64));
        faultline.write(&format!("results/{at}-result.json"), result.to_string());
    }
    faultline.json(&["import", "results", "--project", "library", "--attribute", "api_token=Zq7fourth"]);
    faultline
}

#[track_caller]
pub fn assert_masked(text: &str) {
    assert!(text.contains("[masked]") && !text.contains(MARK), "{text}");
}

fn written(faultline: &Faultline, command: &[&str]) -> String {
    faultline.text(command);
    std::fs::read_to_string(faultline.path(command.last().unwrap())).unwrap()
}

#[test]
fn the_gate_prints_none() {
    let faultline = with_secrets();
    for command in [&["gate"][..], &["gate", "--json"]] {
        assert_masked(&String::from_utf8(faultline.command(command).output().unwrap().stdout).unwrap());
    }
}

#[test]
fn a_report_holds_none_of_its_run_or_of_earlier_incidents() {
    let faultline = with_secrets();
    assert_masked(&written(&faultline, &["report", "--out", "run.csv"]));
    faultline.write("later.xml", crate::support::junit(1, &[failed("returns", "no desk")]));
    faultline.json(&["import", "later.xml", "--project", "library"]);
    for name in ["period.html", "period.json", "period.csv"] {
        assert_masked(&written(&faultline, &["report", "--last", "2", "--out", name]));
    }
}

#[test]
fn shared_files_hold_none() {
    let faultline = with_secrets();
    let group = faultline.show("1").group("renews");
    faultline.text(&["verdict", "set", &group, "--type", "system_issue"]);
    assert_masked(&written(&faultline, &["verdict", "export", "verdicts.jsonl"]));

    faultline.text(&["bundle", "export", "bundle.zip"]);
    let mut bundle = zip::ZipArchive::new(std::fs::File::open(faultline.path("bundle.zip")).unwrap()).unwrap();
    let mut text = String::new();
    for at in 0..bundle.len() {
        bundle.by_index(at).unwrap().read_to_string(&mut text).unwrap();
    }
    assert_masked(&text);
}

#[test]
fn a_scenario_s_name_does_not_give_away_the_password_in_its_example() {
    let faultline = Faultline::new();
    let examples = json!([{
        "tableHeader": {"cells": [{"value": "password"}]}, "tableBody": [{"id": "row", "cells": [{"value": "Zq7fifth"}]}]
    }]);
    let feature = json!({"name": "Members", "children": [{"scenario": {"id": "outline", "examples": examples}}]});
    let messages = [
        json!({"meta": {"protocolVersion": "24.0.0"}}),
        json!({"gherkinDocument": {"uri": "a.feature", "feature": feature}}),
        json!({"pickle": {"id": "p", "uri": "a.feature", "name": "signs in with Zq7fifth", "astNodeIds": ["outline", "row"]}}),
        json!({"testCase": {"id": "c", "pickleId": "p", "testSteps": []}}),
        json!({"testCaseStarted": {"id": "s", "testCaseId": "c", "attempt": 0}}),
        json!({"testCaseFinished": {"testCaseStartedId": "s"}}),
        json!({"testRunFinished": {"success": true}}),
    ];
    faultline.write("run.ndjson", messages.map(|message| format!("{message}\n")).concat());
    faultline.json(&["import", "run.ndjson"]);
    assert_masked(&written(&faultline, &["report", "--out", "run.csv"]));
}
