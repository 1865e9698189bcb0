use crate::error::Parsed;
use crate::formats::{Format, Reader};
use crate::report::Report;
use crate::syntax::json::Json;
use crate::syntax::text;

pub const FORMAT: Format = Format {
    name: "Playwright JSON",
    recognise: |head| {
        head.has("suites") && head.mentions("\"specs\"")
            || head.has("config") && head.mentions("\"forbidOnly\"") && head.mentions("\"rootDir\"")
    },
    reader: Reader::Json(read),
};

fn read(root: &Json, report: &mut Report) -> Parsed {
    report.saw_time(root["stats"]["startTime"].timestamp());
    root["suites"].list().iter().try_for_each(|file| read_suite(file, "", report))?;
    super::read_run(&root["config"]["metadata"], &root["errors"], report)
}

fn read_suite(suite: &Json, outer: &str, report: &mut Report) -> Parsed {
    // The outermost title is a file, which is spelled with backslashes on Windows.
    let title = if outer.is_empty() { suite["title"].str().replace('\\', "/") } else { suite["title"].shown() };
    let path = text::suite_path([outer, &title]);
    for spec in suite["specs"].list() {
        spec["tests"].list().iter().try_for_each(|test| super::read_test(path.clone(), spec, test, report))?;
    }
    suite["suites"].list().iter().try_for_each(|inner| read_suite(inner, &path, report))
}
