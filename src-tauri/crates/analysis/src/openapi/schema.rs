//! Holds a JSON value against an OpenAPI schema.

use serde_json::Value;

/// Schemas may refer to themselves.
const DEEPEST: usize = 24;

/// One value within a body, with the schema that describes it.
pub struct Field<'a> {
    pub name: &'a str,
    /// `None` for a required field that is absent.
    pub value: Option<&'a Value>,
    pub schema: &'a Value,
}

pub fn resolve<'a>(document: &'a Value, mut value: &'a Value) -> &'a Value {
    for _ in 0..DEEPEST {
        let target = value["$ref"].as_str().and_then(|reference| document.pointer(reference.strip_prefix('#')?));
        let Some(target) = target else { break };
        value = target;
    }
    value
}

/// Every described value in `body`. Alternatives (`oneOf`, `anyOf`) are left out, since they prove nothing.
pub fn fields<'a>(document: &'a Value, schema: &'a Value, body: &'a Value) -> Vec<Field<'a>> {
    let (mut fields, mut open) = (Vec::new(), vec![("the body", schema, body, 0)]);
    while let Some((name, schema, value, depth)) = open.pop() {
        let schema = resolve(document, schema);
        if depth > DEEPEST || !schema.is_object() {
            continue;
        }
        fields.push(Field { name, value: Some(value), schema });
        open.extend(schema["allOf"].as_array().into_iter().flatten().map(|part| (name, part, value, depth + 1)));
        open.extend(value.as_array().into_iter().flatten().map(|item| (name, &schema["items"], item, depth + 1)));
        let Some(object) = value.as_object() else { continue };
        open.extend(object.iter().map(|(key, value)| (key.as_str(), &schema["properties"][key], value, depth + 1)));
        for name in schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            let schema = resolve(document, &schema["properties"][name]);
            let one_way = schema["readOnly"] == true || schema["writeOnly"] == true;
            fields.extend((!object.contains_key(name) && !one_way).then_some(Field { name, value: None, schema }));
        }
    }
    fields
}

/// What the schema demands and `value` is not, such as "at most 5".
pub fn unmet(schema: &Value, value: Option<&Value>) -> Option<String> {
    let Some(value) = value else { return Some("present".to_owned()) };
    if value.is_null() && (schema["nullable"] == true || schema["x-nullable"] == true) {
        return None;
    }
    let is = |kind: &str| match value {
        Value::Null => kind == "null",
        Value::Bool(_) => kind == "boolean",
        Value::Number(number) => {
            kind == "number" || (kind == "integer" && number.as_f64().is_some_and(|it| it.fract() == 0.0))
        }
        Value::String(_) => kind == "string",
        Value::Array(_) => kind == "array",
        Value::Object(_) => kind == "object",
    };
    let kinds: Vec<&str> =
        schema["type"].as_array().into_iter().flatten().chain([&schema["type"]]).filter_map(Value::as_str).collect();
    if !kinds.is_empty() && !kinds.iter().any(|kind| is(kind)) {
        return Some(format!("of type {}", kinds.join(" or ")));
    }
    if schema["enum"].as_array().is_some_and(|allowed| !allowed.contains(value)) {
        return Some(format!("one of {}", schema["enum"]));
    }
    if let Some(only) = schema.get("const").filter(|only| *only != value) {
        return Some(only.to_string());
    }
    let (size, least, most, unit) = match value {
        Value::Number(number) => (number.as_f64()?, "minimum", "maximum", ""),
        Value::String(text) => (text.chars().count() as f64, "minLength", "maxLength", " characters long"),
        Value::Array(items) => (items.len() as f64, "minItems", "maxItems", " items long"),
        _ => return None,
    };
    let beyond = |key: &str, words: &str, breaks: fn(f64, f64) -> bool| {
        schema[key].as_f64().filter(|limit| breaks(size, *limit)).map(|limit| format!("{words} {limit}{unit}"))
    };
    beyond(least, "at least", |size, limit| size < limit)
        .or_else(|| beyond(most, "at most", |size, limit| size > limit))
        .or_else(|| value.as_f64().and(beyond("exclusiveMinimum", "above", |size, limit| size <= limit)))
        .or_else(|| value.as_f64().and(beyond("exclusiveMaximum", "below", |size, limit| size >= limit)))
}
