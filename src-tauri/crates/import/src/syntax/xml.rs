//! Streams the outer levels of a document, and reads an inner element whole where that is handier.
//!
//! A document type is skipped unread, so no entity is ever fetched or expanded.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::error::{Parsed, Stop, broken};
use crate::limits;

#[derive(Default)]
pub struct Element {
    /// The name, then each attribute's name and value. One string keeps a million elements cheap.
    tag: String,
    name_end: usize,
    /// Where each attribute's name and value end in `tag`.
    attributes: Vec<(usize, usize)>,
    /// How many elements are open inside of and including this one, while it is open.
    depth: usize,
    /// Empty until [`Xml::fill`].
    pub text: String,
    pub children: Vec<Element>,
}

static ABSENT: Element = Element {
    tag: String::new(),
    name_end: 0,
    attributes: Vec::new(),
    depth: 0,
    text: String::new(),
    children: Vec::new(),
};

impl Element {
    /// Without its namespace prefix.
    pub fn name(&self) -> &str {
        &self.tag[..self.name_end]
    }

    /// Empty where there is no such attribute.
    pub fn get(&self, name: &str) -> &str {
        self.attribute(name).unwrap_or_default()
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        let mut start = self.name_end;
        self.attributes.iter().find_map(|&(name_end, value_end)| {
            let found = &self.tag.as_bytes()[start..name_end] == name.as_bytes();
            start = value_end;
            found.then(|| &self.tag[name_end..value_end])
        })
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name() == name)
    }

    /// The first child of that name, or an element with nothing in it.
    pub fn child(&self, name: &str) -> &Element {
        self.children.iter().find(|child| child.name() == name).unwrap_or(&ABSENT)
    }

    pub fn text_of(&self, child: &str) -> &str {
        self.child(child).text.trim()
    }

    pub fn exists(&self) -> bool {
        self.name_end > 0
    }

    fn new(start: &BytesStart, depth: usize) -> Result<Self, quick_xml::Error> {
        let mut tag = String::with_capacity(start.name().as_ref().len() + start.attributes_raw().len());
        tag.push_str(start.local_name().as_ref());
        let (name_end, mut attributes) = (tag.len(), Vec::new());
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute?;
            tag.push_str(attribute.key.as_ref());
            let key_end = tag.len();
            push_unescaped(&mut tag, &attribute.value);
            attributes.push((key_end, tag.len()));
        }
        Ok(Self { tag, name_end, attributes, depth, ..Self::default() })
    }
}

pub struct Xml<'a> {
    reader: Reader<&'a mut dyn BufRead>,
    buffer: Vec<u8>,
    depth: usize,
}

impl<'a> Xml<'a> {
    pub fn new(source: &'a mut dyn BufRead) -> Self {
        let mut reader = Reader::from_reader(source);
        reader.config_mut().allow_dangling_amp = true;
        Self { reader, buffer: Vec::new(), depth: 0 }
    }

    /// Calls `read` for the root, and for any further one, as in files that were joined with `cat`.
    pub fn roots(source: &'a mut dyn BufRead, mut read: impl FnMut(&mut Self, Element) -> Parsed) -> Parsed {
        let mut xml = Self::new(source);
        while let Some(root) = xml.next_in(&ABSENT)? {
            read(&mut xml, root)?;
        }
        Ok(())
    }

    pub fn root(&mut self) -> Parsed<Option<Element>> {
        self.next_in(&ABSENT)
    }

    /// The next child of `parent`, with its attributes only. What was left unread of the one before is skipped.
    pub fn next_in(&mut self, parent: &Element) -> Parsed<Option<Element>> {
        self.advance(parent.depth, None)
    }

    /// Reads the text and all descendants of the element that was just returned.
    pub fn fill(&mut self, mut element: Element) -> Parsed<Element> {
        while let Some(child) = self.advance(element.depth, Some(&mut element.text))? {
            element.children.push(self.fill(child)?);
        }
        Ok(element)
    }

    fn advance(&mut self, parent: usize, mut text: Option<&mut String>) -> Parsed<Option<Element>> {
        while self.depth >= parent {
            self.buffer.clear();
            let event = self.reader.read_event_into(&mut self.buffer);
            let position = self.reader.buffer_position();
            let is_child = self.depth == parent;
            let invalid = |cause| invalid(cause, position);
            match (event.map_err(invalid)?, text.as_deref_mut()) {
                (Event::Start(_), _) if self.depth >= limits::NESTING => {
                    return broken(format!("its elements nest deeper than the limit of {}", limits::NESTING));
                }
                (Event::Start(start), _) => {
                    self.depth += 1;
                    if is_child {
                        return Element::new(&start, self.depth).map(Some).map_err(invalid);
                    }
                }
                (Event::Empty(start), _) if is_child => {
                    return Element::new(&start, self.depth + 1).map(Some).map_err(invalid);
                }
                (Event::End(_), _) => self.depth = self.depth.saturating_sub(1),
                (Event::Text(part), Some(text)) => text.push_str(&part.into_inner()),
                (Event::CData(part), Some(text)) => text.push_str(&part.into_inner()),
                (Event::GeneralRef(name), Some(text)) => push_entity(text, &name.into_inner()),
                (Event::Eof, _) if self.depth == 0 => break,
                (Event::Eof, _) => return broken("the XML is cut off: it ends before its elements are closed"),
                _ => {}
            }
        }
        Ok(None)
    }
}

fn invalid(cause: quick_xml::Error, position: u64) -> Stop {
    Stop::Broken(match cause {
        quick_xml::Error::Io(cause) => format!("it cannot be read: {cause}"),
        quick_xml::Error::Syntax(cause) => format!("the XML is cut off or damaged at byte {position}: {cause}"),
        _ => format!("the XML is damaged at byte {position}: {cause}"),
    })
}

/// Unlike the parser's own, this takes references to control characters, and leaves unknown ones as they stand.
fn push_entity(text: &mut String, name: &str) {
    let code = match name.strip_prefix("#x") {
        Some(hex) => u32::from_str_radix(hex, 16).ok(),
        None => name.strip_prefix('#').and_then(|decimal| decimal.parse().ok()),
    };
    match (code, quick_xml::escape::resolve_xml_entity(name)) {
        (Some(code), _) => text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)),
        (None, Some(known)) => text.push_str(known),
        (None, None) => text.extend(["&", name, ";"]),
    }
}

fn push_unescaped(text: &mut String, raw: &str) {
    if memchr::memchr(b'&', raw.as_bytes()).is_none() {
        return text.push_str(raw);
    }
    let mut pieces = raw.split('&');
    text.extend(pieces.next());
    for piece in pieces {
        match piece.split_once(';') {
            Some((name, rest)) => {
                push_entity(text, name);
                text.push_str(rest);
            }
            None => text.extend(["&", piece]),
        }
    }
}
