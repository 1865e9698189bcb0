use faultline_analysis::fingerprint;
use faultline_model::*;

use crate::support::*;

fn groups(reports: &[&str]) -> Vec<usize> {
    let names = ["pays", "lists", "ships", "refunds"];
    grouping(
        &Bench::default().run(&Vec::from_iter(names.iter().zip(reports).map(|(name, report)| failed(name, report)))),
    )
}

fn thrown(error: &str, frames: &[&str]) -> String {
    frames.iter().fold(error.to_owned(), |trace, frame| format!("{trace}\n\tat com.acme.{frame}(X.java:7)"))
}

#[test]
fn ids_are_masked_and_statuses_never() {
    let order = |id: &str, status: u16| format!("AssertionError: GET /orders/{id} -> {status}");
    let (one, other) = ("7b2133da-b1ba-41c1-a790-2caa0d8b5fb7", "f952c6f0-1f85-4fb2-a641-8d21f4c423ca");
    assert_eq!(groups(&[&order(one, 403), &order(other, 403), &order(other, 404)]), [0, 0, 1]);
}

#[test]
fn the_root_cause_decides_under_a_shared_wrapper() {
    let wrapped = |cause: &str, frame| {
        format!(
            "{}\nCaused by: {}",
            thrown("com.acme.ShopException: failed", &["shop.Checkout.run"]),
            thrown(cause, &[frame])
        )
    };
    let null = thrown("java.lang.NullPointerException", &["shop.Tax.rate"]);
    let reports = [
        wrapped("java.lang.NullPointerException", "shop.Tax.rate"),
        wrapped("java.lang.ClassCastException", "shop.Stock.take"),
        null,
    ];
    assert_eq!(groups(&reports.each_ref().map(String::as_str)), [0, 1, 0]);
}

#[test]
fn one_bug_reached_by_several_paths_is_one_group_that_says_why() {
    let via = |caller| thrown("java.lang.IllegalStateException: no rate for zone 3", &["shop.Tax.rate", caller]);
    let said =
        Bench::default().run(&[failed("pays", &via("shop.Cart.total")), failed("ships", &via("shop.Invoice.print"))]);
    assert_eq!(grouping(&said), [0, 0]);
    assert!(!said[0].finding.merge_reasons.is_empty());
}

#[test]
fn clean_up_noise_decides_nothing() {
    let noise =
        Failure { message: "Error: could not close the browser".into(), phase: Phase::Teardown, ..Failure::default() };
    let noisy = |name, report| failed(name, report).edit(|it| it.attempts[0].failures.insert(0, noise.clone()));
    let said = Bench::default()
        .run(&[noisy("pays", "Error: card reader is off"), noisy("ships", "Error: label printer jammed")]);
    assert_eq!((grouping(&said), said[0].headline.as_str()), (vec![0, 1], "card reader is off"));
}

#[test]
fn a_message_that_says_nothing_joins_no_other_test_even_when_they_begin_together() {
    for report in ["java.lang.AssertionError: expected [true] but found [false]", "AssertionError", ""] {
        let mut project = Bench::default();
        project.run(&[passed("cartIsSaved"), passed("cartIsSavedTwice")]);
        let run = [failed("cartIsSaved", report), failed("cartIsSavedTwice", report)];
        let (first, second) = (project.run(&run), project.run(&run));
        assert_eq!((grouping(&first), second[0].group), (vec![0, 1], first[0].group));
    }
}

#[test]
fn hosts_locators_endpoints_and_fields_keep_causes_apart() {
    for (template, one, other) in [
        ("Error: connect ECONNREFUSED {}:5432", "db.test", "reports.test"),
        ("Error: no such element: Unable to locate element: {}", "#pay", "#ship"),
        ("AssertionError: POST {} -> 500", "/orders", "/refunds"),
        ("Error: the saved customer profile was rejected by the importer because '{}' is wrong", "email", "phone"),
    ] {
        let [one, other] = [one, other].map(|value| template.replace("{}", value));
        assert_eq!(groups(&[&one, &other, &one]), [0, 1, 0], "{template}");
    }
}

#[test]
fn a_failure_that_fits_two_conflicting_groups_chains_neither() {
    let refused = |host: &str| format!("Error: connect ECONNREFUSED {host}");
    assert_eq!(groups(&[&refused("db.test:5432"), &refused(""), &refused("mail.test:25")]), [0, 1, 2]);
}

#[test]
fn a_bare_502_takes_the_cause_that_a_sibling_shows_that_day() {
    let run = |cause: &str| {
        [
            failed("pays", "AssertionError: POST /pay -> 502"),
            failed("refunds", &format!("AssertionError: POST /pay -> 502 {{\"detail\":\"{cause}\"}}")),
        ]
    };
    let mut project = Bench::default();
    let mut said = project.run(&run("connect ECONNREFUSED pay.test:443"));
    said.extend(project.run(&run("certificate has expired")));
    assert_eq!(grouping(&said), [0, 0, 1, 1]);
}

const NEAR: [&str; 2] = [
    "Error: the nightly ledger export stopped before every warehouse had sent its closing stock figures today",
    "Error: the nightly ledger export stopped before every warehouse had sent its closing stock figures",
];

#[test]
fn near_messages_merge_unless_that_is_turned_off() {
    assert_eq!(groups(&NEAR), [0, 0]);
    let mut project = Bench::default();
    project.settings.near_grouping = false;
    let said = project.run(&[failed("pays", NEAR[0]), failed("ships", NEAR[1]), failed("lists", NEAR[0])]);
    assert_eq!(grouping(&said), [0, 1, 0]);
    assert_eq!(said[1].finding.look_alikes[0].group, said[0].group);
}

#[test]
fn wrong_values_join_only_when_they_begin_together() {
    let run = [
        failed("vatOnBooks", "AssertionError: expected 8 to equal 7"),
        passed("lists"),
        failed("vatIsShown", "AssertionError: expected 30 to equal 21"),
    ];
    let mut together = Bench::default();
    together.run(&[passed("vatOnBooks"), passed("vatIsShown")]);
    assert_eq!(grouping(&together.run(&run)), [0, 0]);
    let mut apart = Bench::default();
    apart.run(&[run[0].clone(), passed("vatIsShown")]);
    assert_eq!(grouping(&apart.run(&run)), [0, 1]);
}

#[test]
fn a_signature_is_the_documented_hash_and_ignores_lines_helpers_and_libraries() {
    let report = |line: u32| {
        format!(
            "java.lang.AssertionError: Order 17 is late\n\tat org.junit.Assert.fail(Assert.java:1)\n\tat com.acme.qa.Checks.assertOnTime(Checks.java:2)\n\tat com.acme.qa.ShopTest.lambda$ships$0(ShopTest.java:3)\n\tat com.acme.qa.ShopTest.ships(ShopTest.java:{line})"
        )
    };
    let signature =
        |line, settings: &AnalysisSettings| fingerprint(&failed("ships", &report(line)), settings).signature();
    assert_eq!(
        signature(4, &AnalysisSettings::default()),
        Signature::of(b"assertionerror|order <id> is late|com.acme.qa.shoptest.ships")
    );
    let with_lines = AnalysisSettings { strip_line_numbers: false, ..AnalysisSettings::default() };
    assert_ne!(signature(4, &with_lines), signature(5, &with_lines));
}

#[test]
fn a_follow_up_names_its_cause_and_needs_it_to_fail() {
    let (create, read) = (
        failed("createsOrder", "AssertionError: POST /orders -> 500"),
        failed("readsOrder", "AssertionError: GET /orders/undefined -> 404"),
    );
    let said = Bench::default().run(&[create.clone(), read.clone()]);
    assert_eq!(
        (said[1].finding.defect_type, said[1].finding.caused_by),
        (DefectType::FollowUpError, Some(said[0].group))
    );
    assert!(said[1].finding.description.contains("createsOrder"));

    let mut project = Bench::default();
    project.run(&[passed("createsOrder"), read.clone()]);
    assert_eq!(
        project.run(&[create.clone(), read.clone()])[1].finding.caused_by,
        None,
        "it failed like this by itself"
    );
    assert_eq!(Bench::default().run(&[read, create.clone()])[0].finding.caused_by, None, "it ran first");
    let unrelated = failed("showsPrices", "AssertionError: expected 3 to equal 4").in_suite("Prices");
    assert_eq!(Bench::default().run(&[create, unrelated])[1].finding.caused_by, None);
}

#[test]
fn a_log_line_that_passing_tests_print_too_explains_nothing() {
    const NOISE: &str = "12:00:01 ERROR telemetry: connect ECONNREFUSED stats.test:8125";
    let wrong = failed("totals", "AssertionError: expected 3 to equal 4").logging(NOISE);
    assert_eq!(alone(wrong.clone()).finding.defect_type, DefectType::SystemIssue);
    let said = Bench::default().run(&[passed("lists").logging(&NOISE.replace(":01", ":09")), wrong]);
    assert_eq!(said[0].finding.defect_type, DefectType::ToInvestigate);
}

#[test]
fn a_helper_is_not_blamed_for_what_a_server_error_left_out() {
    let helper = failed(
        "search lists titles",
        "TypeError: Cannot read properties of undefined (reading 'map')\n    at titles (test/support/api.js:3:9)",
    );
    let verdict = |sibling: TestResult| {
        let mut bench = Bench::default();
        bench.run(&[passed("search lists titles"), passed("search answers")]);
        bench.run(&[helper.clone(), sibling])[0].finding.defect_type
    };
    assert_eq!(verdict(passed("search answers")), DefectType::AutomationIssue);
    assert_eq!(verdict(failed("search answers", "AssertionError: GET /search -> 500")), DefectType::ToInvestigate);
}
