//! A JSON tree that borrows its text and forgives: a field that is missing, null or of another type reads as empty.
//! Reporters differ in all three ways from version to version.

use std::borrow::Cow;
use std::fmt;
use std::ops::Index;

use faultline_model::Timestamp;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use super::time;
use crate::error::{Parsed, Stop};

#[derive(Debug, Default, PartialEq)]
pub enum Json<'a> {
    #[default]
    Null,
    Bool(bool),
    Number(serde_json::Number),
    Text(Cow<'a, str>),
    List(Vec<Json<'a>>),
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
}

impl<'a> Json<'a> {
    pub fn str(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// Any value as text, and null as none.
    pub fn shown(&self) -> String {
        match self {
            Self::Null => String::new(),
            Self::Text(text) => text.to_string(),
            _ => serde_json::to_string(self).unwrap_or_default(),
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => number.as_f64(),
            Self::Text(text) => time::number(text),
            _ => None,
        }
    }

    pub fn millis(&self) -> u32 {
        self.number().map_or(0, time::millis)
    }

    pub fn timestamp(&self) -> Option<Timestamp> {
        if let Self::Text(text) = self { time::timestamp(text) } else { time::epoch(self.number()?) }
    }

    pub fn is_true(&self) -> bool {
        *self == Self::Bool(true)
    }

    pub fn exists(&self) -> bool {
        *self != Self::Null
    }

    pub fn list(&self) -> &[Json<'a>] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The items of a list, or a single value as a list of one.
    pub fn each(&self) -> &[Json<'a>] {
        match self {
            Self::List(items) => items,
            Self::Null => &[],
            single => std::slice::from_ref(single),
        }
    }

    pub fn strs(&self) -> impl Iterator<Item = &str> {
        self.each().iter().map(Self::str).filter(|text| !text.is_empty())
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &Json<'a>)> {
        let fields = if let Self::Object(fields) = self { fields.as_slice() } else { &[] };
        fields.iter().map(|(key, value)| (key.as_ref(), value))
    }

    pub fn or<'s>(&'s self, other: &'s Self) -> &'s Self {
        if self.exists() { self } else { other }
    }
}

impl<'a> Index<&str> for Json<'a> {
    type Output = Json<'a>;

    fn index(&self, key: &str) -> &Json<'a> {
        static NULL: Json = Json::Null;
        self.fields().find(|(name, _)| *name == key).map_or(&NULL, |(_, value)| value)
    }
}

/// Where the JSON starts. Output that was redirected to a file often has a package manager's banner before it.
pub fn start(text: &str) -> Option<&str> {
    let opens = |line: &str| match line.trim_ascii().as_bytes() {
        [b'{' | b'['] | [b'[', b']'] => true,
        [b'{', rest @ ..] => rest.trim_ascii_start().starts_with(b"\""),
        [b'[', rest @ ..] => rest.trim_ascii_start().starts_with(b"{"),
        _ => false,
    };
    let skipped: usize = text.split_inclusive('\n').take_while(|line| !opens(line)).map(str::len).sum();
    Some(&text[skipped..]).filter(|rest| !rest.is_empty())
}

/// Calls `read` for the document, and for any further one, as in files that were joined with `cat`.
pub fn documents(text: &str, mut read: impl FnMut(&Json) -> Parsed) -> Parsed {
    let text = without_lone_surrogates(text);
    let mut rest = Some(start(&text).unwrap_or(&text));
    while let Some(document) = rest {
        let mut values = serde_json::Deserializer::from_str(document).into_iter();
        read(&values.next().transpose().map_err(invalid)?.unwrap_or_default())?;
        rest = start(&document[values.byte_offset()..]);
    }
    Ok(())
}

pub fn with<T>(text: &str, read: impl FnOnce(&Json) -> T) -> Parsed<T> {
    Ok(read(&serde_json::from_str(&without_lone_surrogates(text)).map_err(invalid)?))
}

pub fn invalid(cause: serde_json::Error) -> Stop {
    Stop::Broken(if cause.is_eof() {
        format!("the JSON is cut off at line {}", cause.line())
    } else if cause.to_string().starts_with("recursion") {
        "its JSON nests deeper than the limit of 128".to_owned()
    } else {
        format!("the JSON is damaged: {cause}")
    })
}

/// JavaScript writes half of a surrogate pair where it cut a string inside an emoji.
fn without_lone_surrogates(text: &str) -> Cow<'_, str> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut next) = (Cow::Borrowed(text), 0);
    for at in memchr::memchr_iter(b'\\', text.as_bytes()) {
        if at < next {
            continue;
        }
        next = at + 2;
        match unit(at) {
            Some(0xd800..0xdc00) if matches!(unit(at + 6), Some(0xdc00..0xe000)) => next = at + 12,
            Some(0xd800..0xe000) => mended.to_mut().replace_range(at..at + 6, "\\ufffd"),
            _ => {}
        }
    }
    mended
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(value) => value.serialize(serializer),
            Self::Number(value) => value.serialize(serializer),
            Self::Text(value) => value.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Object(_) => serializer.collect_map(self.fields()),
        }
    }
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Json<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Json<'de>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json<'de>, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json<'de>, E> {
        Ok(Json::Number(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json<'de>, E> {
        Ok(Json::Number(value.into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json<'de>, E> {
        Ok(serde_json::Number::from_f64(value).map_or(Json::Null, Json::Number))
    }

    fn visit_borrowed_str<E>(self, value: &'de str) -> Result<Json<'de>, E> {
        Ok(Json::Text(value.into()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Json<'de>, E> {
        Ok(Json::Text(value.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json<'de>, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose()).collect::<Result<_, _>>().map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json<'de>, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry::<Json, Json>()? {
            fields.push((if let Json::Text(key) = key { key } else { key.shown().into() }, value));
        }
        Ok(Json::Object(fields))
    }
}
