//! What one failure of a run says about another.

use faultline_model::DefectType::{self, *};

use crate::support::*;

/// The types of a run of failures, each a test's name and its report.
fn types(run: &[(&str, &str)]) -> Vec<DefectType> {
    let results = Vec::from_iter(run.iter().map(|(name, report)| failed(name, report)));
    Bench::default().run(&results).iter().map(|said| said.finding.defect_type).collect()
}

#[test]
fn an_attribute_that_a_failed_test_never_set_is_a_follow_up() {
    let maker = ("test_place_order", "AssertionError: POST /orders -> 500");
    for name in ["order_id", "order"] {
        let report = format!(
            "AttributeError: 'Context' object has no attribute '{name}'\n\n\ntests/test_shop.py:3: AttributeError"
        );
        let reader = ("test_read_order", report.as_str());
        assert_eq!(types(&[maker, reader]), [ProductBug, FollowUpError]);
        assert_eq!(types(&[reader]), [AutomationIssue]);
    }
}

#[test]
fn a_rejected_id_after_a_failed_maker_is_a_follow_up() {
    let maker = ("placesOrder", "AssertionError: POST /orders -> 500");
    let refund = ("refundsOrder", "AssertionError: POST /refunds -> 422 {\"detail\":\"order_id is required\"}");
    assert_eq!(types(&[maker, refund]), [ProductBug, FollowUpError]);
}

#[test]
fn a_test_that_met_a_duplicate_was_making_something_whatever_its_name() {
    let maker = ("newOwner", "AssertionError: status 409: {\"detail\":\"ann is already registered\"}");
    let reader = ("ownerCard", "KeyError: 'owner'\n\n\ntests/test_shop.py:3: KeyError");
    assert_eq!(types(&[maker, reader]), [AutomationIssue, FollowUpError]);
}

#[test]
fn a_failed_insert_explains_its_missing_record_in_any_order() {
    let reader = ("reads", "com.acme.NotFound: Unknown drug KETA-10\n\tat com.acme.shop.Stock.get(Stock.java:3)");
    let insert = |code| {
        format!(
            "java.sql.SQLSyntaxErrorException: bad column in insert into drug values('{code}')\n\tat com.acme.shop.Stock.add(Stock.java:9)"
        )
    };
    assert_eq!(types(&[reader, ("receives", &insert("KETA-10"))]), [FollowUpError, ProductBug]);
    assert_eq!(types(&[reader, ("receives", &insert("ZINC-5"))]), [AutomationIssue, ProductBug]);
}

#[test]
fn a_bare_500_takes_the_outage_that_a_test_of_the_same_thing_shows() {
    let bare = "AssertionError: expected 200 \"OK\", got 500 \"Internal Server Error\"";
    let run = [
        ("prints a label", "AssertionError: GET /label -> 500 {\"error\":\"x is not a function\"}"),
        ("looks in the registry", "AssertionError: GET /registry -> 500 {\"error\":\"connect ECONNREFUSED\"}"),
        ("syncs the registry", bare),
        ("counts stock", bare),
    ];
    assert_eq!(types(&run), [ProductBug, SystemIssue, SystemIssue, ProductBug]);
}

#[test]
fn a_bare_401_takes_the_expired_token_that_another_endpoint_shows() {
    let shown = ("audits", "AssertionError: GET /audit -> 401 {\"error\":\"token expired\"}");
    let bare = ("lists staff", "AssertionError: GET /staff -> 401");
    assert_eq!((types(&[shown, bare]), types(&[bare])), (vec![AutomationIssue; 2], vec![ToInvestigate]));
}
