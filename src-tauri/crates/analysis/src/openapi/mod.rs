//! Holds a failed test's request and response against the product's OpenAPI 2 or 3 description.

mod schema;

use serde_json::Value;

use crate::reading::http::Request;
use crate::reading::{Comparison, Reading, Response, body};
use crate::text::shorten;
use schema::{Field, fields, resolve, unmet};

#[derive(Debug, thiserror::Error)]
pub enum SpecificationError {
    #[error("it is not valid JSON: {0}")]
    Json(#[from] serde_json::Error),
    #[error("it is not valid YAML: {0}")]
    Yaml(String),
    #[error("it is not an OpenAPI description: it has no `paths`")]
    NoPaths,
}

#[derive(Debug)]
pub struct Specification(Value);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    RequestInvalid,
    ResponseInvalid,
    BacksTest,
    BacksProduct,
}

type Said = Option<(Verdict, String)>;

impl Specification {
    /// From JSON or YAML.
    pub fn parse(text: &str) -> Result<Self, SpecificationError> {
        let document: Value = if text.trim_start().starts_with('{') {
            serde_json::from_str(text)?
        } else {
            serde_saphyr::from_str(text).map_err(|cause| SpecificationError::Yaml(shorten(&cause.to_string(), 200)))?
        };
        if document["paths"].is_object() { Ok(Self(document)) } else { Err(SpecificationError::NoPaths) }
    }

    pub fn document(&self) -> &Value {
        &self.0
    }

    /// The path that fits best, with its operations. The request may have a base path before it.
    fn path(&self, request: &Request) -> Option<(&String, &Value)> {
        let asked: Vec<&str> = request.path.split('/').filter(|segment| !segment.is_empty()).collect();
        let fit = |template: &str| {
            let segments: Vec<&str> = template.split('/').filter(|segment| !segment.is_empty()).collect();
            let pairs = segments.iter().zip(asked.get(asked.len().checked_sub(segments.len())?..)?);
            let literal = pairs.clone().filter(|(segment, asked)| segment == asked).count();
            let fits = pairs.clone().all(|(segment, asked)| segment == asked || segment.starts_with('{'));
            (fits && literal > 0).then_some((segments.len(), literal))
        };
        self.0["paths"]
            .as_object()?
            .iter()
            .filter(|(template, _)| fit(template).is_some())
            .max_by_key(|(template, _)| fit(template))
    }

    /// The verdict, why, and the operation that it rests on.
    pub(crate) fn check(&self, reading: &Reading<'_>) -> Option<(Verdict, String, String)> {
        let response = reading.response.as_ref()?;
        let request = response.request.as_ref().filter(|request| !request.method.is_empty())?;
        let (template, path) = self.path(request)?;
        let name = format!("{} {template}", request.method);
        let (verdict, reason) = match resolve(&self.0, path).get(request.method.to_lowercase()) {
            None => response.failed.then(|| (Verdict::RequestInvalid, format!("The specification has no {name}.")))?,
            Some(operation) => (self.check_request(operation, response, &name))
                .or_else(|| check_status(operation, response, &name))
                .or_else(|| self.check_body(operation, response, reading, &name))?,
        };
        Some((verdict, reason, name))
    }

    fn schema_of<'a>(&'a self, holder: &'a Value) -> Option<&'a Value> {
        let holder = resolve(&self.0, holder);
        let by_media_type =
            holder["content"].as_object().and_then(|content| content.iter().find(|(kind, _)| kind.contains("json")));
        by_media_type.map_or(holder, |(_, media)| media).get("schema")
    }

    /// Only where the product refused it: a test may send a bad request on purpose, and a crash is never the answer.
    fn check_request(&self, operation: &Value, response: &Response, name: &str) -> Said {
        let refused =
            response.failed && matches!(response.status, Some(400 | 422)) && response.expected_status < Some(400);
        let sent = body::json(&response.sent).filter(|_| refused)?;
        // A logged request may wrap its body with its URL.
        let body = if sent.get("url").is_some() {
            ["json", "body", "data"].iter().find_map(|key| sent.get(key))?
        } else {
            &sent
        };
        let in_body =
            operation["parameters"].as_array().and_then(|all| all.iter().find(|parameter| parameter["in"] == "body"));
        let schema = self.schema_of(in_body.unwrap_or(&operation["requestBody"]))?;
        let (field, demand) = fields(&self.0, schema, body)
            .into_iter()
            .find_map(|field| Some((field.name, unmet(field.schema, field.value)?)))?;
        Some((
            Verdict::RequestInvalid,
            format!("The test's request breaks the specification of {name}: {field} must be {demand}."),
        ))
    }

    fn check_body(&self, operation: &Value, response: &Response, reading: &Reading<'_>, name: &str) -> Said {
        let schema = self.schema_of(documented(operation, response.status?)?)?;
        let body = body::json(&response.body).filter(|_| !response.failed)?;
        let fields = fields(&self.0, schema, &body);
        let compared = reading.comparison.as_ref();
        let was_compared = |field: &&Field<'_>| {
            compared.zip(field.value).is_some_and(|(compared, value)| literal(&compared.actual) == *value)
        };
        let is_named = |field: &&Field<'_>| {
            let mut words = [&reading.cause.said, &reading.statement]
                .into_iter()
                .flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
            words.any(|word| word == field.name)
        };
        // A flaw elsewhere in the response is not why this test failed.
        let mut concerned = fields.iter().filter(|field| was_compared(field) || is_named(field));
        if let Some((field, demand)) = concerned.find_map(|field| Some((field, unmet(field.schema, field.value)?))) {
            let found = field.value.map_or("missing".to_owned(), |value| shorten(&value.to_string(), 60));
            return Some((
                Verdict::ResponseInvalid,
                format!("{name} breaks its specification: {} must be {demand}, and is {found}.", field.name),
            ));
        }
        let mut same: Vec<&Field<'_>> = fields.iter().filter(was_compared).collect();
        if same.iter().any(is_named) {
            same.retain(is_named);
        }
        same.dedup_by_key(|field| field.name);
        match same[..] {
            [field] => who_is_right(field, compared?, name),
            _ => None,
        }
    }
}

fn documented(operation: &Value, status: u16) -> Option<&Value> {
    let responses = &operation["responses"];
    responses.get(status.to_string()).or_else(|| responses.get(format!("{}XX", status / 100)))
}

/// Specifications rarely list every error, so only statuses of success are held against them.
fn check_status(operation: &Value, response: &Response, name: &str) -> Said {
    let (expected, actual) = response.expected_status.zip(response.status).filter(|(_, actual)| *actual < 400)?;
    match (documented(operation, expected).is_some(), documented(operation, actual).is_some()) {
        (true, false) => {
            Some((Verdict::BacksTest, format!("{name} answered {actual}, but its specification says {expected}.")))
        }
        (false, true) if expected < 400 => Some((
            Verdict::BacksProduct,
            format!("The test expects {expected} from {name}, but its specification says {actual}."),
        )),
        _ => None,
    }
}

fn who_is_right(field: &Field<'_>, compared: &Comparison, name: &str) -> Said {
    let (expected, field_name) = (literal(&compared.expected), field.name);
    let default = field.schema.get("default");
    let comparable =
        field.value.is_some_and(|value| !value.is_array() && !value.is_object()) && !compared.expected.contains(' ');
    let demand = unmet(field.schema, Some(&expected)).filter(|_| comparable);
    if let Some(demand) =
        demand.or_else(|| default.filter(|it| Some(*it) == field.value).map(|it| format!("{it} by default")))
    {
        return Some((
            Verdict::BacksProduct,
            format!("The test expects {field_name} to be {expected}, but the specification of {name} says {demand}."),
        ));
    }
    let reason = format!("{name} gave {field_name} {}, but its specification says {expected}.", compared.actual);
    (default == Some(&expected)).then_some((Verdict::BacksTest, reason))
}

/// A value as an assertion prints it.
fn literal(printed: &str) -> Value {
    serde_json::from_str(printed).unwrap_or_else(|_| match printed {
        "None" | "nil" => Value::Null,
        "True" | "False" => Value::Bool(printed == "True"),
        text => Value::from(text.trim_matches('\'')),
    })
}
