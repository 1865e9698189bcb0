//! The page keeps its data in a Base64 zip archive: `report.json`, and a file of details for each test file.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::error::{Parsed, Stop, broken};
use crate::formats::{Format, Reader};
use crate::limits;
use crate::report::Report;
use crate::syntax::{json, text};

pub const FORMAT: Format = Format {
    name: "Playwright HTML",
    recognise: |head| {
        head.is_html() && (head.mentions("playwrightReportBase64") || head.mentions("<title>Playwright Test Report"))
    },
    reader: Reader::Html(read),
};

const DATA: &str = "data:application/zip;base64,";

fn read(page: &str, report: &mut Report) -> Parsed {
    let encoded = page.rsplit_once(DATA).and_then(|(_, rest)| rest.split_once(['"', '<', '\'']));
    let Some(bytes) = encoded.and_then(|(encoded, _)| text::base64(encoded)) else {
        return broken("the page is cut off before the end of its results");
    };
    let damaged = |cause| Stop::Broken(format!("the results inside the page are damaged: {cause}"));
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = limits::WHOLE_REPORT;
    let mut unpack = |name: &str| {
        let entry = archive.by_name(name).map_err(damaged)?;
        crate::files::check_unpacked(entry.size(), entry.compressed_size())?;
        let (size, mut text) = (entry.size(), String::new());
        let Some(left) = room.checked_sub(size) else {
            return broken(format!("its results unpack to over {}", limits::in_words(limits::WHOLE_REPORT)));
        };
        room = left;
        entry.take(size).read_to_string(&mut text)?;
        Ok(text)
    };
    json::documents(&unpack("report.json")?, |root| {
        report.saw_time(root["startTime"].timestamp());
        for file in root["files"].list() {
            let name = file["fileName"].str().replace('\\', "/");
            json::documents(&unpack(&format!("{}.json", file["fileId"].str()))?, |details| {
                details["tests"].list().iter().try_for_each(|test| {
                    let suite = text::suite_path(std::iter::once(name.as_str()).chain(test["path"].strs()));
                    super::read_test(suite, test, test, report)
                })
            })?;
        }
        super::read_run(&root["metadata"], &root["errors"], report)
    })
}
