//! Each kind of fault, as many runners, clients and databases spell it. The cases are in `spellings.txt`.

use faultline_model::{DefectType, Part, Place};

use crate::support::*;

#[test]
fn each_spelling_gets_its_type_and_category() {
    let mut wrong = Vec::new();
    for case in include_str!("spellings.txt").replace('\r', "").split("\n=== ").skip(1) {
        let (heading, body) = case.split_once('\n').unwrap();
        let [defect_type, category, name] = heading.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{heading}") };
        let (body, page) = body.split_once("\n--- page\n").unwrap_or((body, ""));
        let (report, log) = body.split_once("\n--- log\n").unwrap_or((body, ""));
        let finding = alone(failed("checksOut", report.trim_end()).logging(log).showing(page)).finding;
        let said = (finding.defect_type, finding.category.category.code());
        if said.0 != defect_type.parse::<DefectType>().unwrap() || (category != "-" && !said.1.contains(category)) {
            wrong.push(format!("{name}: {said:?}: {}", finding.description));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_message_that_was_cut_to_one_line_is_read_from_the_trace() {
    let trace = "  [chromium] › cart.spec.js:3:1 › pays\n\n    Error: expect(received).toBe(expected)\n\n    Expected: 201\n    Received: 503\n\n    > 5 |   expect(status).toBe(201);";
    let result = failed("pays", trace).edit(|it| it.attempts[0].failures[0].message = "cart.spec.js:3:1 pays".into());
    let finding = alone(result).finding;
    assert_eq!(finding.defect_type, DefectType::SystemIssue);
    assert!(matches!(finding.explanation[0].evidence[0].place, Place::Line { part: Part::Trace { .. }, line: 2, .. }));
}

#[test]
fn playwright_s_timeout_gives_way_to_what_it_was_waiting_for() {
    let waiting =
        failed("pays", "Error: locator.click: Test timeout of 900ms exceeded.\n  - waiting for locator('#pay')");
    let result = failed("pays", "Test timeout of 900ms exceeded.")
        .edit(|it| it.attempts[0].failures.extend(waiting.attempts[0].failures.clone()));
    assert_eq!(alone(result).headline, "Element not found: locator('#pay')");
}

#[test]
fn node_s_own_runner_is_read_from_the_error_that_it_wrapped() {
    let trace = "\n[Error [ERR_TEST_FAILURE]: {\"error\":\"size is required\"}\n\n400 !== 201\n] {\n  code: 'ERR_TEST_FAILURE',\n  cause: AssertionError [ERR_ASSERTION]: POST /tags {\"error\":\"size is required\"}\n  \n  400 !== 201\n  \n      at ok (/srv/test/tags.test.js:2:29)\n}";
    let result =
        failed("orders", trace).edit(|it| it.attempts[0].failures[0].message = "{&quot;error400 !== 201".into());
    assert_eq!(alone(result).finding.defect_type, DefectType::AutomationIssue);
}

#[test]
fn playwright_s_snapshot_is_read_without_its_heading() {
    let context =
        "# Error details\n\n```yaml\n- heading \"Internal Server Error\"\n```\n\n# Test source\n\nconnection refused";
    let result =
        failed("pays", "Error: element(s) not found\n  - waiting for locator('#fee')").showing(context).edit(|it| {
            it.attempts[0].attachments[0].media_type = "text/markdown".into();
        });
    assert_eq!(alone(result).finding.defect_type, DefectType::ProductBug);
}

#[test]
fn a_link_in_a_response_s_body_is_not_the_endpoint() {
    let report = "AssertionError: Unexpected status 500: {\"detail\":\"it broke, see https://docs.test/e/gkpj\"}";
    assert!(alone(failed("books", report)).finding.description.starts_with("A request of “books” answered 500"));
}
