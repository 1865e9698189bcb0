//! One module a format. To add one, write its `FORMAT` and list it in [`FORMATS`].

mod allure;
mod head;
mod junit;
mod mocha;
mod playwright;
mod testng;

use std::io::BufRead;

pub use head::Head;

use crate::error::Parsed;
use crate::report::Report;
use crate::run::Folder;
use crate::syntax::json::Json;
use crate::syntax::xml::{Element, Xml};

/// Richest first: of one run written in several formats, the first in this list is kept.
pub static FORMATS: &[Format] = &[allure::results::FORMAT, playwright::json::FORMAT, testng::FORMAT, junit::FORMAT];

pub struct Format {
    pub name: &'static str,
    pub recognise: fn(&Head) -> bool,
    pub reader: Reader,
}

pub enum Reader {
    /// Streams from the root element.
    Xml(fn(&mut Xml, Element, &mut Report) -> Parsed),
    Json(fn(&Json, &mut Report) -> Parsed),
    /// Streams line by line.
    Lines(fn(&mut dyn BufRead, &mut Report) -> Parsed),
    Html(fn(&str, &mut Report) -> Parsed),
    /// The files of one folder make up one report.
    Folder(fn(&Folder, &mut Report) -> Parsed),
}
