use faultline_analysis::openapi::Specification;
use faultline_model::DefectType::{self, *};

use crate::support::*;

pub const SHOP: &str = "
openapi: 3.0.3
paths:
  /items/{id}:
    get:
      responses:
        200:
          content: {application/json: {schema: {$ref: '#/components/schemas/Item'}}}
  /items:
    post:
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Item'}}}
      responses: {'201': {description: Created}}
components:
  schemas:
    Item:
      type: object
      required: [state]
      properties:
        stock: {type: integer, maximum: 100}
        state: {enum: [new, used]}
        page: {type: integer, default: 20}
        parent: {$ref: '#/components/schemas/Item'}
";

fn judged(report: &str, log: &str) -> DefectType {
    let mut project = Bench::default();
    project.specification = Some(Ok(Specification::parse(SHOP).unwrap()));
    project.run(&[failed("reads", report).logging(log).twice()])[0].finding.defect_type
}

fn reading(body: &str, actual: &str, expected: &str) -> DefectType {
    judged(
        &format!("AssertionError: expected {actual} to equal {expected}"),
        &format!("GET http://shop.test/api/items/7 -> 200 {body}"),
    )
}

#[test]
fn a_response_that_breaks_its_schema_is_a_product_bug() {
    assert_eq!(reading(r#"{"state":"new","stock":101}"#, "101", "100"), ProductBug);
    assert_eq!(reading(r#"{"state":"new","parent":{"state":"new","stock":"3"}}"#, "'3'", "3"), ProductBug);
    assert_eq!(judged("KeyError: 'state'", "GET /items/7 -> 200 {}"), ProductBug);
}

#[test]
fn a_flaw_that_the_test_did_not_look_at_decides_nothing() {
    assert_eq!(reading(r#"{"state":"broken","stock":5}"#, "5", "6"), ToInvestigate);
}

#[test]
fn the_specification_can_back_either_side() {
    assert_eq!(reading(r#"{"state":"used"}"#, "'used'", "'worn'"), AutomationIssue);
    assert_eq!(reading(r#"{"state":"new","page":20}"#, "20", "10"), AutomationIssue);
    assert_eq!(reading(r#"{"state":"new","page":10}"#, "10", "20"), ProductBug);
    assert_eq!(judged("AssertionError: expected status 201 but got 200", "POST /items -> 200"), ProductBug);
    assert_eq!(judged("AssertionError: expected status 200 but got 201", "POST /items -> 201"), AutomationIssue);
}

#[test]
fn a_request_is_held_against_it() {
    let refused = "AssertionError: expected status 201 but got 400";
    assert_eq!(judged(refused, "POST /items\n{\"stock\": 1}\nHTTP/1.1 400"), AutomationIssue);
    assert_eq!(judged(refused, "POST /items\n{\"state\": \"new\"}\nHTTP/1.1 400"), ToInvestigate);
    assert_eq!(judged("AssertionError: DELETE /items/7 -> 404", ""), AutomationIssue);
}

#[test]
fn json_is_read_and_anything_else_is_refused_with_its_cause() {
    assert!(Specification::parse(r#"{"swagger": "2.0", "paths": {}}"#).is_ok());
    for (text, cause) in [("{\"paths\"", "JSON"), ("a: [", "YAML"), ("name: shop", "paths")] {
        assert!(Specification::parse(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}
