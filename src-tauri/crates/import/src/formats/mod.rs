//! One module a format. To add one, write its `FORMAT` and list it in [`FORMATS`].

mod allure;
mod ctrf;
mod cucumber;
mod cypress;
mod dotnet;
mod extent;
mod go;
mod head;
mod jest;
mod junit;
mod mocha;
mod mochawesome;
mod playwright;
mod robot;
mod tap;
mod testng;

use std::io::BufRead;

pub use head::Head;

use crate::error::Parsed;
use crate::report::Report;
use crate::run::Folder;
use crate::syntax::json::Json;
use crate::syntax::xml::{Element, Xml};

/// Richest first: of one run written in several formats, the first in this list is kept.
pub static FORMATS: &[Format] = &[
    playwright::html::FORMAT,
    playwright::json::FORMAT,
    robot::FORMAT,
    allure::results::FORMAT,
    allure::report::FOLDER,
    allure::report::PAGE,
    allure::version1::FORMAT,
    cucumber::messages::FORMAT,
    cucumber::json::FORMAT,
    testng::FORMAT,
    dotnet::nunit::FORMAT,
    dotnet::xunit::FORMAT,
    dotnet::trx::FORMAT,
    cypress::FORMAT,
    mochawesome::JSON,
    mochawesome::HTML,
    jest::FORMAT,
    mocha::FORMAT,
    go::FORMAT,
    ctrf::FORMAT,
    junit::FORMAT,
    extent::json::FORMAT,
    extent::html::FORMAT,
    tap::FORMAT,
];

/// Extent's tests are named by whoever logs to it, so its names need not match the runner's own report.
pub fn names_tests_freely(format: usize) -> bool {
    [extent::json::FORMAT.name, extent::html::FORMAT.name].contains(&FORMATS[format].name)
}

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
