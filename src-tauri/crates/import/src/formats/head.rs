//! The start of a file, from which its format is recognised.

use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::syntax::json::{self, Json};
use crate::syntax::xml::{Element, Xml};

pub struct Head<'a> {
    pub path: &'a str,
    pub text: &'a str,
    /// Of an XML or HTML document.
    pub root: Element,
    /// The top-level keys of a JSON object, or of the first object in a list, as far as the text reaches.
    keys: Vec<Json<'a>>,
    pub is_list: bool,
    pub json_error: Option<serde_json::Error>,
}

impl<'a> Head<'a> {
    pub fn new(path: &'a str, text: &'a str) -> Self {
        let mut head =
            Self { path, text, root: Element::default(), keys: Vec::new(), is_list: false, json_error: None };
        if head.is_markup() {
            head.root = Xml::new(&mut text.as_bytes()).root().ok().flatten().unwrap_or_default();
        } else if let Some(document) = json::start(text) {
            head.is_list = document.trim_start().starts_with('[');
            head.json_error = Keys(&mut head.keys).deserialize(&mut serde_json::Deserializer::from_str(document)).err();
        }
        head
    }

    pub fn is_markup(&self) -> bool {
        self.text.trim_start().starts_with('<')
    }

    pub fn is_html(&self) -> bool {
        let start = self.text.trim_start().get(..14).unwrap_or_default();
        start.eq_ignore_ascii_case("<!doctype html") || self.root.name().eq_ignore_ascii_case("html")
    }

    pub fn is_json(&self) -> bool {
        !self.keys.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.keys.iter().any(|found| found.str() == key)
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.has(key))
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.text.contains(text)
    }
}

/// Keeps the keys that it met even if the document then ends or fails.
struct Keys<'k, 'de>(&'k mut Vec<Json<'de>>);

impl<'de> DeserializeSeed<'de> for Keys<'_, 'de> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Keys<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key()? {
            self.0.push(key);
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        list.next_element_seed(self)?;
        IgnoredAny.visit_seq(list).map(drop)
    }
}
