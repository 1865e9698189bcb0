//! Tells reports from the other files.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::error::Stop;
use crate::files::{File, extension_of};
use crate::formats::{FORMATS, Head};
use crate::syntax::{json, text};

const FIRST_LOOK: usize = 16 << 10;
/// For a document whose telling part may come after much else, such as a page's scripts.
const SECOND_LOOK: usize = 8 << 20;
/// How much of the small reports is kept in memory between recognising and reading them.
const KEPT: usize = 48 << 20;

/// Never opened when they lie in a folder: media, code and build products.
const OTHER_EXTENSIONS: &str = "a avi bin bmp c cc class cpp cs css d dll dylib eot exe feature gif go gz h ico jar java \
    jpeg jpg js jsx kt lock map md mjs mov mp4 o otf pdb pdf php png py pyc rb rlib rmeta robot rs scss sh so svg ts tsx \
    ttf war wasm webm webp woff woff2 yaml yml zip";

pub enum Kind {
    /// By its place in [`FORMATS`].
    Report(usize),
    /// It is named like a report, but is damaged before its format shows.
    Damaged(String),
    Other,
}

#[derive(Default)]
pub struct Recogniser {
    kept: AtomicUsize,
}

impl Recogniser {
    /// A file that was `given` by itself is meant as a report, so it gets a reason where it is none.
    pub fn kind(&self, file: &mut File, given: bool) -> Kind {
        if !given && is_plainly_other(file) {
            return Kind::Other;
        }
        match self.look(file, FIRST_LOOK) {
            Ok(format) => Kind::Report(format),
            Err(Unrecognised::Damaged(reason)) if given || is_report_name(file.name()) => Kind::Damaged(reason),
            Err(Unrecognised::Other(what)) if given => Kind::Damaged(format!("it is not a test report: {what}")),
            Err(_) => Kind::Other,
        }
    }

    fn look(&self, file: &mut File, length: usize) -> Result<usize, Unrecognised> {
        let unreadable = |cause| Unrecognised::Damaged(Stop::Unreadable(cause).to_string());
        let start = file.start(length).map_err(unreadable)?;
        let is_whole = start.len() < length;
        file.size = if is_whole { start.len() as u64 } else { file.measure().map_err(unreadable)? };
        let text = text::decode(&start);
        let head = Head::new(&file.path, &text);
        if let Some(format) = FORMATS.iter().position(|format| (format.recognise)(&head)) {
            if is_whole && self.kept.fetch_add(start.len(), Relaxed) < KEPT {
                file.content = Some(start.to_vec());
            }
            return Ok(format);
        }
        let may_show_later = head.is_json() || head.is_html() || !head.root.exists() && is_report_name(file.name());
        if !is_whole && length == FIRST_LOOK && may_show_later {
            return self.look(file, SECOND_LOOK);
        }
        Err(describe(head, is_whole))
    }
}

enum Unrecognised {
    Damaged(String),
    Other(String),
}

fn describe(head: Head, is_whole: bool) -> Unrecognised {
    let other = |what: &str| Unrecognised::Other(what.to_owned());
    let extension = extension_of(head.path);
    if head.text.trim().is_empty() {
        Unrecognised::Damaged("the file is empty".to_owned())
    } else if head.is_html() {
        other("this page is not one of Allure, Extent, Mochawesome or Playwright")
    } else if head.root.exists() {
        other(&format!("its XML starts with <{:.60}>", head.root.name()))
    } else if head.is_markup() {
        Unrecognised::Damaged("the XML is cut off or damaged before its first element".to_owned())
    } else if let Some(cause) = head.json_error.filter(|cause| cause.is_syntax() || cause.is_eof() && is_whole) {
        Unrecognised::Damaged(json::invalid(cause).to_string())
    } else if ["gz", "tgz", "tar", "7z", "rar", "xz", "bz2"].contains(&extension.as_str()) {
        other("of archives only zip is read, so unpack it and import the folder")
    } else if head.text.trim_start().starts_with(['{', '[']) {
        other("its JSON has the fields of no known format")
    } else if ["xml", "trx", "json"].contains(&extension.as_str()) {
        Unrecognised::Damaged(format!("it is not a test report: its content is not {}", extension.to_uppercase()))
    } else {
        other("its content is of no known format")
    }
}

fn is_plainly_other(file: &File) -> bool {
    let (name, extension) = (file.name(), extension_of(&file.path));
    !["json", "xml"].contains(&extension.as_str()) && OTHER_EXTENSIONS.split(' ').any(|other| other == extension)
        // What a test attached is no report of the run, and `._x` holds what macOS knows about `x`.
        || name.contains("-attachment")
        || file.folder().ends_with("/data/attachments")
        || name.starts_with("._")
}

/// Whether a path, from the folder that was given, leads through a folder in which projects keep input for their tests.
pub fn is_fixture(path: &str) -> bool {
    path.split('/').any(|level| ["fixtures", "__fixtures__", "testdata", "test-classes", "resources"].contains(&level))
}

pub fn is_report_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let words = ["test-", "result", "report", "junit", "nunit", "xunit", "output", "-container", "cucumber", "shard"];
    match extension_of(&name).as_str() {
        // Settings are often JSON with comments.
        _ if name.starts_with('.') || name.contains("config") => false,
        "trx" | "tap" => true,
        "xml" | "json" | "ndjson" | "jsonl" | "zip" => words.iter().any(|word| name.contains(word)),
        _ => false,
    }
}
