//! A report that Allure 2 or 3 generated: a file for each attempt under `data/`, or one page that holds them all.

use faultline_model::Phase;
use rustc_hash::FxHashMap;

use super::launches::{self, Record};
use super::results::read_executor;
use super::{Attach, add_fixture, fixtures};
use crate::error::{Parsed, broken};
use crate::files::folder_of;
use crate::formats::{Format, Reader};
use crate::report::Report;
use crate::run::Folder;
use crate::syntax::json::{self, Json};
use crate::syntax::text;

pub const FOLDER: Format = Format {
    name: "Allure report",
    recognise: |head| is_attempt(head.path) && head.has_any(&["uid", "id"]) && head.has("name"),
    reader: Reader::Folder(read_folder),
};

pub const PAGE: Format = Format {
    name: "Allure single-file report",
    recognise: |head| {
        head.is_html()
            && (head.mentions("window.reportDataReady") || head.mentions("window.allureReportData["))
            && head.mentions("d(")
    },
    reader: Reader::Html(read_page),
};

fn is_attempt(path: &str) -> bool {
    let folder = folder_of(path);
    path.ends_with(".json") && (folder.ends_with("test-cases") || folder.ends_with("data/test-results"))
}

/// An attempt, its id, and the ids of the earlier attempts that it hides.
struct Listed {
    record: Record,
    id: String,
    retries: Vec<String>,
    hidden: bool,
}

fn listed(json: &Json, attach: Attach) -> Listed {
    let mut test = super::test(json, attach);
    let mut all = fixtures(json["beforeStages"].or(&json["setup"]), Phase::Setup, attach);
    all.extend(fixtures(json["afterStages"].or(&json["teardown"]), Phase::Teardown, attach));
    all.into_iter().for_each(|fixture| add_fixture(&mut test.attempts[0], fixture));
    let id = |json: &Json| json["uid"].or(&json["id"]).shown();
    Listed {
        record: Record::new(json["historyId"].str(), test),
        id: id(json),
        retries: json["extra"]["retries"].or(&json["retries"]).list().iter().map(id).collect(),
        hidden: ["hidden", "retry", "isRetry"].iter().any(|flag| json[flag].is_true()),
    }
}

fn attachment_path(link: &Json) -> String {
    format!(
        "data/attachments/{}",
        text::first_of([link["source"].str(), &[link["id"].str(), link["ext"].str()].concat()])
    )
}

fn media_type<'a>(link: &'a Json) -> &'a str {
    link["type"].or(&link["contentType"]).str()
}

/// The report has settled which attempts belong together, and which is the last.
fn add_tests(mut attempts: Vec<Listed>, report: &mut Report) -> Parsed {
    let mut shown_for: FxHashMap<String, String> = FxHashMap::default();
    for shown in attempts.iter().filter(|attempt| !attempt.hidden) {
        let known_as = shown.retries.iter().chain([&shown.record.history]);
        shown_for.extend(known_as.map(|key| (key.clone(), shown.id.clone())));
    }
    attempts.sort_by_key(|attempt| (attempt.record.span().0, !attempt.hidden));
    let records = attempts.into_iter().map(|Listed { record, id, hidden, .. }| {
        let shown = shown_for.get(&id).or_else(|| shown_for.get(&record.history)).filter(|_| hidden);
        Record { history: shown.cloned().unwrap_or(if hidden { record.history } else { id }), ..record }
    });
    launches::add_tests(records.collect(), report)
}

fn read_widgets(report: &mut Report, file: impl Fn(&str) -> Option<String>) {
    for widget in ["environment", "allure_environment", "executors"] {
        let Some(text) = file(&format!("widgets/{widget}.json")) else { continue };
        let read = json::with(&text, |list| {
            for entry in list.list() {
                report.set(entry["name"].str(), &text::join(entry["values"].strs(), ", "));
                read_executor(entry, report);
            }
        });
        report.warnings.extend(read.err().map(|cause| format!("widgets/{widget}.json was passed over: {cause}")));
    }
}

fn read_folder(folder: &Folder, report: &mut Report) -> Parsed {
    let files = report.files;
    let attach = |link: &Json| {
        files.attachment(link["name"].str(), media_type(link), &format!("../../{}", attachment_path(link)))
    };
    let attempts = folder.parse(report, |json| listed(json, &mut &attach)).into_iter().map(|(it, _)| it).collect();
    read_widgets(report, |path| files.companion(&format!("../../{path}")));
    add_tests(attempts, report)
}

/// Each file is in a call `d('path', 'Base64')`.
fn read_page(page: &str, report: &mut Report) -> Parsed {
    let calls = page.match_indices("d(").filter_map(|(at, _)| {
        let arguments = page[at + 2..].strip_prefix(['\'', '"'])?;
        let mut quoted = arguments.split(['\'', '"']);
        let (path, comma, content) = (quoted.next()?, quoted.next()?, quoted.next()?);
        (comma.trim() == ",").then_some((path, content))
    });
    let files: std::collections::BTreeMap<&str, &str> = calls.collect();
    if !page.trim_end().ends_with("</html>") {
        return broken("the page is cut off");
    }
    let file = |path: &str| Some(String::from_utf8_lossy(&text::base64(files.get(path)?)?).into_owned());
    let mut attempts = Vec::new();
    for path in files.keys().filter(|path| is_attempt(path)) {
        let attach = &mut |link: &Json| match files.get(attachment_path(link).as_str()) {
            Some(content) => report.embed_base64(link["name"].str(), media_type(link), content),
            None => report.files.attachment(link["name"].str(), media_type(link), &attachment_path(link)),
        };
        attempts.push(json::with(&file(path).unwrap_or_default(), |json| listed(json, attach))?);
    }
    read_widgets(report, file);
    add_tests(attempts, report)
}
