//! What the body of a request or response holds.

use serde_json::Value;

use super::http::is_reason;
use crate::text::{self, head};

const DETAIL_BYTES: usize = 400;

/// The first JSON object or array in `text` that is not a list of headers.
pub fn json(text: &str) -> Option<Value> {
    let as_python_prints_it = || {
        let spellings = [("'", "\""), (": None", ": null"), (": True", ": true"), (": False", ": false")];
        strict_json(&spellings.iter().fold(text.to_owned(), |text, (python, json)| text.replace(python, json)))
    };
    (text.contains("{'") && !text.contains("{\"")).then(as_python_prints_it).flatten().or_else(|| strict_json(text))
}

fn strict_json(text: &str) -> Option<Value> {
    let starts = text.match_indices(['{', '[']).map(|(at, _)| at).take(8);
    let mut values = starts.filter_map(|at| serde_json::Deserializer::from_str(&text[at..]).into_iter().next()?.ok());
    values.find(|value: &Value| match value {
        Value::Object(fields) => !fields.keys().any(|key| key.eq_ignore_ascii_case("content-type")),
        other => other.as_array().is_some_and(|items| !items.first().is_some_and(Value::is_number)),
    })
}

/// What an error response says went wrong.
pub fn detail(body: &str) -> Option<String> {
    fn said(value: &Value) -> Option<String> {
        const FIELDS: &[&str] = &[
            "detail",
            "message",
            "msg",
            "defaultMessage",
            "error_description",
            "errors",
            "error",
            "reason",
            "title",
            "body",
            "data",
        ];
        match value {
            Value::String(text) => Some(text.clone()).filter(|text| !is_reason(text)),
            Value::Array(items) => items.iter().find_map(|item| {
                said(item).map(|text| match item.get("loc").or(item.get("field")) {
                    Some(field) => format!("{text}: {field}"),
                    None => text,
                })
            }),
            Value::Object(fields) => FIELDS.iter().find_map(|name| said(fields.get(*name)?)).or_else(|| {
                fields.values().all(|it| it[0].is_string()).then(|| value.to_string()).filter(|_| !fields.is_empty())
            }),
            _ => None,
        }
    }
    let in_prose = || {
        let is_header = |line: &&str| {
            line.split_once([':', '=']).is_some_and(|(name, _)| {
                name.contains('-')
                    || text::is_any(name.trim(), &["headers", "date", "server", "connection", "vary", "etag"])
            })
        };
        let rest_of_line = body.lines().next().and_then(|line| line.split_once(": ")).map(|(_, said)| said);
        let lines = rest_of_line.into_iter().chain(body.lines().skip(1).take(20).filter(|line| !is_header(line)));
        lines.map(without_tags).find(|line| !is_reason(line) && !line.contains("://"))
    };
    json(body).map_or_else(in_prose, |value| said(&value)).map(|said| text::shorten(&said, DETAIL_BYTES))
}

fn without_tags(line: &str) -> String {
    let pieces =
        head(line, 2 * DETAIL_BYTES).split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    pieces.filter(|piece| !is_reason(piece)).collect::<Vec<_>>().join(" ").trim().to_owned()
}
