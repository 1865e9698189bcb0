//! The `*-testsuite.xml` of Allure 1, which some adapters still write.

use faultline_model::{Attachment, Attempt, Status, Step};

use super::launches::{self, Record};
use super::{apply_labels, apply_parameter, status};
use crate::error::Parsed;
use crate::formats::{Format, Reader};
use crate::report::{Report, parameter, result};
use crate::syntax::failure::failure;
use crate::syntax::xml::{Element, Xml};
use crate::syntax::{text, time};

pub const FORMAT: Format = Format {
    name: "Allure 1 XML",
    recognise: |head| {
        head.root.name() == "test-suite" && (head.mentions("allure.qatools") || head.mentions("<test-cases"))
    },
    reader: Reader::Xml(read),
};

fn read(xml: &mut Xml, root: Element, report: &mut Report) -> Parsed {
    let suite = xml.fill(root)?;
    let mut records = Vec::new();
    for case in suite.child("test-cases").all("test-case") {
        let (Step { name, status, duration_ms, attachments, steps, .. }, error) =
            (step(case, report), case.child("failure"));
        let failure = failure("", error.text_of("message"), error.text_of("stack-trace"));
        let failures = Vec::from_iter((error.exists() && status != Status::Passed).then_some(failure));
        let started_at = time::timestamp(case.get("start"));
        let attempt = Attempt { status, started_at, duration_ms, failures, steps, attachments, ..Attempt::default() };
        let mut test = result("", name, attempt);
        let labels = [&suite, case].into_iter().flat_map(|it| it.child("labels").all("label"));
        apply_labels(&mut test, &labels.map(|label| (label.get("name"), label.get("value"))).collect::<Vec<_>>(), "");
        suite.text_of("name").clone_into(&mut test.suite);
        test.description = text::unless_blank(case.text_of("description"));
        for it in case.child("parameters").all("parameter") {
            apply_parameter(&mut test, parameter(it.get("name"), it.get("value")), it.get("kind") != "argument");
        }
        records.push(Record::new("", test));
    }
    records.sort_by_key(Record::span);
    super::results::read_environment(report);
    launches::add_tests(records, report)
}

fn step(element: &Element, report: &Report) -> Step {
    let attachment =
        |it: &Element| -> Attachment { report.files.attachment(it.get("title"), it.get("type"), it.get("source")) };
    Step {
        name: text::first_of([element.text_of("title"), element.text_of("name")]).to_owned(),
        status: status(element.get("status")),
        duration_ms: time::between(time::timestamp(element.get("start")), time::timestamp(element.get("stop"))),
        attachments: element.child("attachments").all("attachment").map(attachment).collect(),
        steps: element.child("steps").all("step").map(|inner| step(inner, report)).collect(),
        ..Step::default()
    }
}
