//! The six rules, the quick questions, and each case in which an answer must stay Unknown.

use faultline_analysis::conclusion::*;
use faultline_model::Answer::{No, Unknown, Yes};
use faultline_model::DefectType::*;
use faultline_model::Question::*;
use faultline_model::*;

use crate::support::*;

fn shown() -> Vec<Evidence> {
    vec![Evidence { place: Place::Test { test: TestId(1) }, quote: "a line".into() }]
}

fn reply<T>(answer: T) -> Reply<T> {
    Reply { answer, reason: "A reason.".into(), evidence: shown() }
}

fn answers(given: &[(Question, Answer)]) -> DeepAnswers {
    let answered = |&(question, answer): &(Question, Answer)| Answered {
        question,
        answer,
        reason: format!("About {question}."),
        evidence: shown(),
    };
    DeepAnswers { answers: given.iter().map(answered).collect(), owner_settled: true, ..DeepAnswers::default() }
}

fn deep(answers: DeepAnswers) -> Finding {
    conclude(Answers::Deep(answers), Finding::default())
}

#[test]
fn rule_1_needs_a_failing_dependency_and_comes_first() {
    let all = || answers(&[(D5, Yes), (D1, No), (D3, Yes), (D4, Yes)]);
    assert_eq!(deep(DeepAnswers { component: Origin::External, ..all() }).defect_type, SystemIssue);
    assert_eq!(deep(DeepAnswers { component: Origin::Product, ..answers(&[(D5, Yes)]) }).defect_type, ToInvestigate);
}

#[test]
fn rule_2_takes_an_invalid_action_or_a_broken_precondition_before_a_crash() {
    for question in [D1, D2] {
        let finding = deep(answers(&[(question, No), (D3, Yes), (D4, Yes)]));
        assert_eq!((finding.defect_type, finding.runner_up.unwrap().defect_type), (AutomationIssue, ProductBug));
    }
}

#[test]
fn rule_3_needs_both_the_breach_and_its_author() {
    assert_eq!(deep(answers(&[(D3, Yes), (D4, Yes)])).defect_type, ProductBug);
    assert_eq!(deep(answers(&[(D3, Unknown), (D4, Yes)])).defect_type, ToInvestigate);
    assert_eq!(deep(answers(&[(D3, Yes), (D4, Unknown)])).defect_type, ToInvestigate);
}

#[test]
fn rule_4_asks_the_specification_and_ends_the_search() {
    for (backing, expected) in
        [(Backing::Test, ProductBug), (Backing::Product, AutomationIssue), (Backing::Neither, ToInvestigate)]
    {
        let given = DeepAnswers {
            unexpected_value: true,
            specification: reply(backing),
            ..answers(&[(D3, Yes), (D4, No), (D8, Yes)])
        };
        assert_eq!(deep(given).defect_type, expected);
    }
}

#[test]
fn rule_5_does_not_apply_where_the_product_reported_an_error() {
    assert_eq!(deep(answers(&[(D8, Yes)])).defect_type, AutomationIssue);
    assert_eq!(deep(DeepAnswers { product_error: true, ..answers(&[(D8, Yes)]) }).defect_type, ToInvestigate);
}

#[test]
fn rule_6_says_what_is_missing() {
    let finding = deep(DeepAnswers::default());
    assert_eq!((finding.defect_type, finding.answers.len()), (ToInvestigate, 8));
    assert!(!finding.missing.is_empty());
}

#[test]
fn an_answer_without_evidence_is_unknown() {
    let mut given = answers(&[(D1, No)]);
    given.answers[0].evidence.clear();
    let finding = deep(given);
    assert_eq!((finding.defect_type, finding.answers[0].answer), (ToInvestigate, Unknown));
}

#[test]
fn confidence_falls_with_unknowns_contradictions_and_an_unknown_owner() {
    let full = [(D1, Yes), (D2, Yes), (D3, Yes), (D4, Yes), (D5, No), (D8, No)];
    let sure = deep(answers(&full)).confidence;
    assert!(deep(answers(&full[2..4])).confidence < sure);
    assert!(deep(answers(&[&full[..5], &[(D8, Yes)]].concat())).confidence < sure);
    let capped = deep(DeepAnswers { owner_settled: false, ..answers(&full) });
    assert!(capped.confidence <= 0.7 && capped.explanation.last().unwrap().text.contains("capped"));
}

#[test]
fn the_quick_questions_test_for_a_follow_up_first_and_are_sure_only_with_a_look_alike() {
    let outage = QuickAnswers {
        origin: reply(Origin::External),
        infrastructure: reply(Yes),
        contract_broken: reply(No),
        invalid_interaction: reply(No),
        ..QuickAnswers::default()
    };
    let quick = |answers| conclude(Answers::Quick(answers), Finding::default());
    let unconfirmed = quick(outage.clone());
    assert!(unconfirmed.defect_type == SystemIssue && unconfirmed.confidence < HIGH_CONFIDENCE);
    assert!(quick(QuickAnswers { look_alike: Some(SystemIssue), ..outage.clone() }).confidence >= HIGH_CONFIDENCE);
    let follow_up = quick(QuickAnswers { follows: reply(Some(GroupId(3))), ..outage.clone() });
    assert_eq!((follow_up.defect_type, follow_up.caused_by), (FollowUpError, Some(GroupId(3))));
    let bug = quick(QuickAnswers { origin: reply(Origin::Product), contract_broken: reply(Yes), ..outage });
    assert!(needs_investigation(&bug, false) && !needs_investigation(&bug, true));
}

const WRONG_TOTAL: &str = "AssertionError: expected 12 to equal 10";

#[test]
fn a_wrong_value_is_the_product_s_only_once_it_repeats() {
    assert_eq!(alone(failed("totals", WRONG_TOTAL)).answer(D3), Unknown);
    let repeated = alone(failed("totals", WRONG_TOTAL).twice());
    assert_eq!((repeated.answer(D3), repeated.answer(D4), repeated.finding.defect_type), (Yes, No, ToInvestigate));
    assert!(repeated.finding.missing[0].contains("specification"));
}

#[test]
fn a_wrong_value_that_passes_on_retry_leaves_d3_unknown_for_rule_5() {
    let said = alone(failed("totals", WRONG_TOTAL).twice().then_passing());
    assert_eq!((said.answer(D3), said.answer(D8), said.finding.defect_type), (Unknown, Yes, AutomationIssue));
}

#[test]
fn a_server_error_that_passes_on_retry_is_still_the_product_s() {
    assert_eq!(
        alone(failed("pays", "AssertionError: POST /pay -> 500").then_passing()).finding.defect_type,
        ProductBug
    );
}

#[test]
fn a_missing_element_alone_leaves_d1_unknown() {
    let said = alone(failed("pays", "NoSuchElementError: no such element: Unable to locate element: #pay").twice());
    assert_eq!((said.answer(D1), said.finding.defect_type), (Unknown, ToInvestigate));
}

#[test]
fn questions_with_nothing_to_go_on_stay_unknown() {
    let said = alone(failed("pays", "Error: something odd"));
    assert!(said.finding.answers.iter().all(|it| it.answer == Unknown && !it.reason.is_empty()));
}

#[test]
fn a_bare_500_on_much_of_the_run_is_nobody_s_yet() {
    let run = ["a", "b", "c", "d", "e", "f"].map(|path| failed(path, &format!("AssertionError: GET /{path} -> 500")));
    let said = Bench::default().run(&run);
    assert_eq!(
        (grouping(&said), said[0].answer(D3), said[0].finding.defect_type),
        (vec![0; 6], Unknown, ToInvestigate)
    );
}

#[test]
fn a_listed_dependency_owns_its_errors() {
    let error = failed("quotes", "AssertionError: GET http://rates.partner.test/eur -> 500");
    assert!(alone(error.clone()).finding.confidence <= 0.7);
    let mut project = Bench::default();
    project.settings.dependencies.push("partner.test".into());
    let finding = project.run(&[error]).remove(0).finding;
    assert!(finding.defect_type == SystemIssue && finding.confidence > 0.7);
}

#[test]
fn a_user_s_verdict_on_a_look_alike_makes_the_quick_questions_sure() {
    let crash = |method: &str| {
        let report =
            format!("java.lang.NullPointerException: cart is null\n\tat com.acme.shop.Cart.{method}(Cart.java:3)");
        failed("totals", &report).logging("GET /cart -> 200")
    };
    let mut project = Bench::default();
    let judged = project.run(&[crash("total")])[0].group;
    project.judged.insert(judged, ProductBug);
    assert!(project.run(&[crash("weight")])[0].finding.answers.len() == 8, "a new product bug is investigated");
    let again = project.run(&[crash("weight")]).remove(0).finding;
    assert!(again.answers.is_empty() && again.confidence >= HIGH_CONFIDENCE, "{again:#?}");
}
