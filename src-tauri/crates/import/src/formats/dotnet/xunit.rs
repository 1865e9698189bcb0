//! xUnit.net's own XML, versions 1 to 3.

use faultline_model::{Attempt, Failure, Phase, Status, TestResult};

use super::{cause, without_class};
use crate::error::Parsed;
use crate::formats::{Format, Reader};
use crate::report::{Report, annotate, failed, log, result};
use crate::syntax::xml::{Element, Xml};
use crate::syntax::{text, time};

pub const FORMAT: Format = Format {
    name: "xUnit.net XML",
    recognise: |head| {
        ["assemblies", "assembly"].contains(&head.root.name())
            && ["test-framework=", "run-date=", "<collection", "<test "].iter().any(|sign| head.mentions(sign))
    },
    reader: Reader::Xml(read),
};

fn read(xml: &mut Xml, parent: Element, report: &mut Report) -> Parsed {
    if parent.name() == "assembly" {
        let local = format!("{} {}", parent.get("run-date"), parent.get("run-time"));
        report.saw_time(time::timestamp(parent.attribute("start-rtf").unwrap_or(&local)));
    }
    while let Some(child) = xml.next_in(&parent)? {
        match child.name() {
            "assembly" | "collection" | "class" | "errors" => read(xml, child, report)?,
            "test" => {
                let test = test(&xml.fill(child)?, report);
                report.add(test)?;
            }
            "error" => {
                let error = xml.fill(child)?;
                let phase = if error.get("type").ends_with("cleanup") { Phase::Teardown } else { Phase::Body };
                let failure = Failure { phase, ..failure(&error, Status::Failed).unwrap_or_default() };
                report.add_outside(error.get("name"), &format!("({})", error.get("type")), failed(failure))?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn failure(element: &Element, status: Status) -> Option<Failure> {
    let (failure, reason) = (element.child("failure"), element.child("reason"));
    let message = text::first_of([failure.text_of("message"), reason.text_of("message"), &reason.text]);
    cause(status, failure.get("exception-type"), message, failure.text_of("stack-trace"))
}

fn test(element: &Element, report: &mut Report) -> TestResult {
    let status = match element.get("result") {
        "Pass" => Status::Passed,
        "Fail" => Status::Failed,
        _ => Status::Skipped,
    };
    let attachment = |it: &Element| match it.get("media-type") {
        "" => report.embed(it.get("name"), "", it.text.as_bytes()),
        media_type => report.embed_base64(it.get("name"), media_type, &it.text),
    };
    let attempt = Attempt {
        status,
        started_at: time::timestamp(element.get("start-rtf")),
        duration_ms: time::seconds(element.get("time")),
        failures: failure(element, status).into_iter().collect(),
        logs: vec![log("output", element.text_of("output"))],
        attachments: element.child("attachments").all("attachment").map(attachment).collect(),
        ..Attempt::default()
    };
    let mut test = result(element.get("type"), without_class(element.get("name"), element.get("type")), attempt);
    test.file = text::unless_blank(element.get("source-file"));
    element.child("traits").all("trait").for_each(|it| annotate(&mut test, it.get("name"), it.get("value")));
    test
}
