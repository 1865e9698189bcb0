//! A folder of Allure results: a `*-result.json` for each attempt, and a `*-container.json` for fixtures.

use faultline_model::{Attempt, Phase, Status, attribute};
use rustc_hash::{FxHashMap, FxHashSet};

use super::launches::{self, Record};
use super::{Fixture, add_fixture, fixtures};
use crate::error::Parsed;
use crate::files::Finder;
use crate::formats::{Format, Head, Reader};
use crate::report::{Report, failed, keep_only_failed};
use crate::run::Folder;
use crate::syntax::json::{self, Json};
use crate::syntax::text;
use crate::syntax::xml::Xml;

pub const FORMAT: Format = Format { name: "Allure results", recognise, reader: Reader::Folder(read) };

/// Each test gets a copy of its fixtures. With more tests than this, a copy has only the steps that failed.
const SHARED_IN_FULL: usize = 100;

fn recognise(head: &Head) -> bool {
    let is_result =
        head.has_any(&["uuid", "historyId"]) && head.has_any(&["fullName", "labels", "stage", "statusDetails"]);
    !head.is_list
        && !head.has_any(&["uid", "id"])
        && (is_result
            || head.path.ends_with("-result.json") && head.has_any(&["uuid", "name", "status"])
            || head.path.ends_with("-container.json") && head.has_any(&["uuid", "children"]))
}

enum Piece {
    Result(String, Box<Record>),
    Container(Container),
}

struct Container {
    uuid: String,
    name: String,
    start: i64,
    children: Vec<String>,
    fixtures: Vec<Fixture>,
}

fn piece(json: &Json, files: Finder) -> Piece {
    let attach = &mut |it: &Json| files.attachment(it["name"].str(), it["type"].str(), it["source"].str());
    let is_result = ["status", "historyId", "fullName", "labels", "stage"].iter().any(|key| json[key].exists());
    if is_result && !json["children"].exists() {
        let record = Record::new(json["historyId"].str(), super::test(json, attach));
        return Piece::Result(json["uuid"].shown(), Box::new(record));
    }
    let mut all = fixtures(&json["befores"], Phase::Setup, attach);
    all.extend(fixtures(&json["afters"], Phase::Teardown, attach));
    Piece::Container(Container {
        uuid: json["uuid"].shown(),
        name: json["name"].shown(),
        start: json["start"].timestamp().map_or(0, |time| time.0),
        children: json["children"].strs().map(str::to_owned).collect(),
        fixtures: all,
    })
}

fn read(folder: &Folder, report: &mut Report) -> Parsed {
    let files = report.files;
    let (mut results, mut containers) = (Vec::new(), Vec::new());
    for (piece, file) in folder.parse(report, |json| piece(json, files)) {
        match piece {
            Piece::Result(uuid, record) => results.push((uuid, record, file)),
            Piece::Container(container) => containers.push((container, file)),
        }
    }
    // Of two attempts in the same millisecond, the one that passed is the retry.
    results.sort_by_cached_key(|(_, record, _)| (record.span(), record.test.attempts[0].status == Status::Passed));
    containers.sort_by_key(|(container, _)| container.start);
    let (mut places, mut records, mut result_files) = (FxHashMap::default(), Vec::new(), Vec::new());
    for (uuid, record, file) in results {
        places.insert(uuid, records.len());
        records.push(*record);
        result_files.push(file);
    }
    let starts = launches::starts(&records);
    let launch_of = |place: &usize| starts.partition_point(|start| start <= place) - 1;
    let mut launches = vec![Vec::new(); starts.len()];
    result_files.into_iter().enumerate().for_each(|(place, file)| launches[launch_of(&place)].push(file));

    let nested: FxHashMap<&str, &Container> = containers.iter().map(|(it, _)| (it.uuid.as_str(), it)).collect();
    let mut outside = Vec::new();
    for (container, file) in &containers {
        let members = members(container, &nested, &places);
        launches[members.first().map_or(starts.len() - 1, launch_of)].push(*file);
        outside.extend(apply(container, &members, &mut records));
    }
    if launches.len() > 1 {
        report.launches = launches;
    }
    launches::add_tests(records, report)?;
    let mut seen = FxHashSet::default();
    for (suite, name, attempt) in outside {
        if seen.insert((suite.clone(), name.clone(), attempt.failures[0].message.clone())) {
            report.add_outside(&suite, &name, attempt)?;
        }
    }
    read_environment(report);
    Ok(())
}

/// The places of the results inside `container`, and inside the containers in it.
fn members(
    container: &Container,
    nested: &FxHashMap<&str, &Container>,
    places: &FxHashMap<String, usize>,
) -> Vec<usize> {
    let (mut members, mut seen) = (Vec::new(), FxHashSet::default());
    let mut waiting: Vec<&String> = container.children.iter().collect();
    while let Some(uuid) = waiting.pop() {
        if seen.insert(uuid) {
            members.extend(places.get(uuid));
            waiting.extend(nested.get(uuid.as_str()).into_iter().flat_map(|inner| &inner.children));
        }
    }
    members
}

/// Gives a container's fixtures to its tests. Returns those that failed and left no failed test to show for it.
fn apply(container: &Container, members: &[usize], records: &mut [Record]) -> Vec<(String, String, Attempt)> {
    let mut outside = Vec::new();
    for fixture in &container.fixtures {
        let mut shared = fixture.clone();
        if members.len() > SHARED_IN_FULL {
            keep_only_failed(&mut shared.step);
        }
        for place in members {
            add_fixture(&mut records[*place].test.attempts[0], shared.clone());
        }
        let shown_by_a_test = members.iter().any(|place| records[*place].test.attempts[0].status == Status::Failed);
        // TestNG's adapter marks a teardown that never ran as broken, with no error.
        if let Some(failure) =
            fixture.failure.clone().filter(|it| !shown_by_a_test && it.message.len() + it.error_type.len() > 0)
        {
            let suite = members.first().map_or(&container.name, |place| &records[*place].test.suite);
            let attempt = Attempt { steps: vec![fixture.step.clone()], ..failed(failure) };
            outside.push((suite.clone(), fixture.step.name.clone(), attempt));
        }
    }
    outside
}

pub fn read_environment(report: &mut Report) {
    let properties = report.files.companion("environment.properties").unwrap_or_default();
    for line in properties.lines().filter(|line| !line.trim_start().starts_with(['#', '!'])) {
        if let Some((key, value)) = line.split_once('=').or_else(|| line.split_once(':')) {
            report.set(&key.replace('\\', ""), &value.replace("\\:", ":").replace("\\=", "=").replace("\\\\", "\\"));
        }
    }
    let document = report.files.companion("environment.xml").unwrap_or_default();
    // These files only describe the run, so one that is damaged costs no result.
    let described = Xml::roots(&mut document.as_bytes(), |xml, root| {
        for parameter in xml.fill(root)?.all("parameter") {
            report
                .set(text::first_of([parameter.text_of("key"), parameter.text_of("name")]), parameter.text_of("value"));
        }
        Ok(())
    });
    let executor =
        report.files.companion("executor.json").map(|text| json::with(&text, |it| read_executor(it, report)));
    for (name, read) in [("environment.xml", Some(described)), ("executor.json", executor)] {
        report.warnings.extend(read.and_then(Result::err).map(|cause| format!("{name} was passed over: {cause}")));
    }
}

pub fn read_executor(executor: &Json, report: &mut Report) {
    report.set(attribute::BUILD, &executor["buildName"].or(&executor["buildOrder"]).shown());
    report.set("build url", executor["buildUrl"].str());
}
