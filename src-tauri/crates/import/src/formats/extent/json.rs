use faultline_model::{Attachment, Step};

use super::{Kind, Node, add, status};
use crate::error::Parsed;
use crate::formats::{Format, Reader};
use crate::report::Report;
use crate::syntax::json::Json;
use crate::syntax::{html, text, time};

pub const FORMAT: Format = Format {
    name: "Extent JSON",
    recognise: |head| head.is_list && head.has_any(&["useNaturalConf", "isLeaf", "bddType"]),
    reader: Reader::Json(read),
};

fn read(root: &Json, report: &mut Report) -> Parsed {
    root.list().iter().try_for_each(|json| add(node(json, report), "", report))
}

fn node(json: &Json, report: &mut Report) -> Node {
    let names = |set| json[set].list().iter().map(|it| it["name"].str().trim_start_matches('@').to_owned());
    let started_at = json["startTime"].timestamp();
    Node {
        kind: match json["bddType"].str().rsplit('.').next() {
            Some("Feature") => Kind::Feature,
            Some("Scenario" | "ScenarioOutline" | "Rule") => Kind::Scenario,
            Some("Background") => Kind::Background,
            _ => Kind::Plain,
        },
        name: html::fragment(json["name"].str()).0,
        status: status(json["status"].str()).unwrap_or_default(),
        started_at,
        duration_ms: time::between(started_at, json["endTime"].timestamp()),
        description: text::unless_blank(&html::fragment(json["description"].str()).0),
        tags: names("categorySet").collect(),
        author: names("authorSet").next(),
        device: names("deviceSet").next(),
        logs: json["logs"].list().iter().map(|it| log(it, report)).collect(),
        attachments: media(&json["media"], report),
        children: json["children"].list().iter().map(|child| node(child, report)).collect(),
    }
}

fn log(json: &Json, report: &mut Report) -> Step {
    let details = html::fragment(json["details"].str()).0;
    Step {
        status: status(json["status"].str()).unwrap_or_default(),
        output: text::first_of([json["exception"]["stackTrace"].str(), &details]).to_owned(),
        attachments: media(&json["media"], report),
        ..Step::default()
    }
}

fn media(list: &Json, report: &mut Report) -> Vec<Attachment> {
    let attach = |it: &Json| match it["base64"].str() {
        "" => report.attach_source(it["title"].str(), it["path"].str()),
        encoded => report.embed_base64("screenshot", "image/png", encoded.rsplit(',').next().unwrap_or(encoded)),
    };
    list.each().iter().map(attach).collect()
}
