use faultline_analysis::openapi::Specification;
use faultline_analysis::signals::*;
use faultline_model::{Category, Phase, Status, Step, TestResult};

use crate::support::*;

#[test]
fn the_reference_page_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs/signals.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, reference()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().replace('\r', "") == reference(),
        "run the tests with UPDATE_DOCS=1"
    );
}

/// Runs that play out a signal's example. The signal shows on the first failure of the last run.
fn example(signal: &Signal) -> Vec<Vec<TestResult>> {
    let fails = |report: &str| failed("lists", report);
    let once = |report: &str| vec![vec![fails(report)]];
    let history = |results: &[TestResult]| results.iter().map(|it| vec![it.clone()]).collect();
    let (pass, wrong) = (passed("lists"), fails("AssertionError: expected 1702 to equal 1523"));
    let slow = fails("Error: Timeout of 2000ms exceeded");
    let lasting = |ms| pass.clone().edit(|it| it.attempts[0].duration_ms = ms);
    let many = |count: usize, report: &str| vec![(0..count).map(|at| failed(&format!("test {at}"), report)).collect()];
    let missing = fails(
        "Error: locator.click: Timeout 100ms exceeded.\n  - waiting for getByRole('button', { name: 'Sign out' })",
    );
    let in_setup = |result: TestResult| result.edit(|it| it.attempts[0].failures[0].phase = Phase::Setup);
    match signal.name {
        "PASSED_ON_RETRY" => history(&[wrong.then_passing()]),
        "RECOVERED_BEFORE" => history(&[wrong.clone().then_passing(), wrong]),
        "ALTERNATES" => history(&[wrong.clone(), pass.clone(), wrong.clone(), pass, wrong]),
        "CHANGING_FAILURE" => history(&[fails("Error: odd"), fails("Error: strange"), slow]),
        "UNSTEADY_DURATION" => history(&[lasting(1000), lasting(3000), slow]),
        "OTHER_ORDER" => once("AssertionError: expected [a, b] but found [b, a]"),
        "FIXED_SLEEP" => {
            once("AssertionError: assert 'pending' == 'done'\n\n\n    time.sleep(1)\n>   assert state == 'done'")
        }
        "LOGIN_OUTAGE" => many(6, "AssertionError: GET /me -> 401"),
        "EARLY_SETUP" => history(&[in_setup(fails("Error: odd"))]),
        "TEST_CODE_ERROR" => once("java.lang.NullPointerException\n\tat com.acme.qa.Fixtures.member(Fixtures.java:3)"),
        "TEST_ASSUMPTION" => once("KeyError: 'total'\n\n\ntests/test_cart.py:3: KeyError"),
        "UNCLEAR_OWNER" => {
            once("java.lang.NullPointerException\n\tat com.acme.OrderBuilder.build(OrderBuilder.java:3)")
        }
        "UNREADABLE_INPUT" => once(
            "java.time.DateTimeException: Text '31/12/2030' could not be parsed\n\tat com.acme.Card.of(Card.java:3)",
        ),
        "REJECTED_INPUT" => once("AssertionError: POST /addresses -> 422 {\"detail\":\"postcode is required\"}"),
        "RENAMED_ELEMENT" => history(&[missing.showing("- button \"Log out\"")]),
        "LOCATOR" | "ALONE" => history(&[missing]),
        "HARD_CODED" => once(
            "Error: expect(locator).toHaveText(expected)\nLocator: #note\nExpected: \"Your basket is empty\"\nReceived: \"Nothing\"",
        ),
        "PRODUCT_CRASH" => once("java.lang.NullPointerException\n\tat com.acme.shop.Cart.total(Cart.java:3)"),
        "BREAKS_SPECIFICATION" => history(&[fails("AssertionError: expected '3' to equal 3")
            .logging("GET /items/1 -> 200 {\"stock\":\"3\",\"state\":\"new\"}")]),
        "UNCLEAR_CAUSE" => once("AssertionError: POST /claims -> 500 {\"error\":\"timed out\"}"),
        "PRODUCT_REFUSAL" => {
            once("com.acme.CreditException: credit limit reached\n\tat com.acme.shop.Cart.pay(Cart.java:3)")
        }
        "CLIENT_ERROR" => once("AssertionError: POST /orders -> 409 {\"detail\":\"out of stock\"}"),
        "WRONG_VALUE" => history(&[wrong]),
        "WIDESPREAD" => many(3, "AssertionError: expected 1702 to equal 1523"),
        "PERSISTS" => history(&[wrong.clone(), wrong]),
        "MISSING_DATA" => {
            once("com.acme.NotFound: Coupon not found: SPRING20\n\tat com.acme.shop.Coupons.find(Coupons.java:3)")
        }
        "CONFLICT" => once("AssertionError: POST /members -> 409"),
        "SEEDING_FAILED" => {
            let step = Step { name: "Seed accounts".into(), status: Status::Failed, ..Step::default() };
            history(&[fails("Error: odd").edit(|it| it.attempts[0].steps.push(step))])
        }
        "TEST_ENTITY" => once("Error: duplicate key qa.user@example.com"),
        "UNEXPLAINED" => once("Error: odd"),
        other => panic!("{other} has no example here"),
    }
}

#[test]
fn each_inferred_signal_shows_in_its_example() {
    for signal in INFERRED {
        let mut project = Bench::default();
        project.specification = Some(Ok(Specification::parse(crate::specification::SHOP).unwrap()));
        let said = example(signal).iter().map(|run| project.run(run)).last().unwrap().remove(0);
        let category = said.finding.category;
        assert_eq!(category.category, signal.category, "{}", signal.name);
        let claimed = category.claims.iter().any(|claim| claim.text.starts_with(signal.says));
        assert!(claimed || signal.category == Category::Unknown, "{}: {category:#?}", signal.name);
    }
}
