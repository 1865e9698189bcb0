//! The classic page of versions 2 to 4, and the Spark page of 4 and 5. They share little markup, so each part of a
//! node is looked for under every class that it has had.

use faultline_model::{Status, Step, Timestamp};
use scraper::ElementRef;

use super::{Kind, Node, add, status};
use crate::error::{Parsed, broken};
use crate::formats::{Format, Reader};
use crate::limits;
use crate::report::Report;
use crate::syntax::html::{self, has_class};
use crate::syntax::{text, time};

pub const FORMAT: Format = Format {
    name: "Extent HTML",
    recognise: |head| {
        let classes = ["test-collection", "test-list-item"];
        head.is_markup()
            && ["extent", "Extent", "spark-s"].iter().any(|name| head.mentions(name))
            && classes.iter().any(|class| head.mentions(&format!("{class}'")) || head.mentions(&format!("{class}\"")))
            && (head.is_html() || head.mentions("<body"))
    },
    reader: Reader::Html(read),
};

fn has_any(element: ElementRef, classes: &[&str]) -> bool {
    element.value().classes().any(|class| classes.contains(&class))
}

fn is(element: ElementRef, tag: &str) -> bool {
    element.value().name() == tag
}

fn read(page: &str, report: &mut Report) -> Parsed {
    if !page.contains("</body>") && !page.contains("</html>") {
        return broken("the page is cut off");
    }
    let document = html::document(page)?;
    let mut is_bdd = false;
    for element in document.root_element().descendent_elements() {
        is_bdd |= is(element, "body") && has_class(element, "bdd-report");
        if is_listed_test(element) {
            let has_scenarios =
                || element.descendent_elements().any(|it| has_any(it, &["scenario_outline", "bdd-test", "given"]));
            let is_bdd =
                element.attr("bdd").map_or_else(|| is_bdd || has_scenarios(), |flag| flag.eq_ignore_ascii_case("true"));
            let mut node = node(element, is_bdd, 0, report);
            node.kind = if is_bdd && !node.children.is_empty() { Kind::Feature } else { Kind::Plain };
            add(node, "", report)?;
        } else if has_any(element, &["sysenv-container", "dashboard-environment", "system-view"]) {
            for row in element.descendent_elements().filter(|it| is(*it, "tr")) {
                if let [key, value] = cells(row)[..] {
                    report.set(&html::text(key), &html::text(value));
                }
            }
        }
    }
    Ok(())
}

/// The views by tag, author and exception list their entries in the same markup.
fn is_listed_test(element: ElementRef) -> bool {
    let is_other_view =
        |it: ElementRef| has_any(it, &["attributes-view", "category-view", "tag-view", "exception-view"]);
    is(element, "li")
        && (has_class(element, "test") || has_class(element, "test-item") && element.attr("status").is_some())
        && !element.ancestors().filter_map(ElementRef::wrap).any(is_other_view)
}

fn cells(row: ElementRef<'_>) -> Vec<ElementRef<'_>> {
    row.child_elements().filter(|cell| is(*cell, "td")).collect()
}

fn is_node(element: ElementRef) -> bool {
    has_any(element, &["card", "l1", "step", "justify-content-start"])
        || has_any(element, &["node", "gc"]) && element.attr("status").is_some()
        || is(element, "li") && element.parent().and_then(ElementRef::wrap).is_some_and(|it| has_class(it, "node-list"))
}

/// The elements inside `element` that belong to it, and the nodes under it. Both are in the order of the page.
fn contents(element: ElementRef<'_>, depth: usize) -> (Vec<ElementRef<'_>>, Vec<ElementRef<'_>>) {
    let (mut own, mut nodes, mut waiting) = (Vec::new(), Vec::new(), vec![element]);
    while let Some(next) = waiting.pop() {
        if next != element && is_node(next) && depth < limits::STEP_NESTING {
            nodes.push(next);
            continue;
        }
        own.push(next);
        // A row of the log may hold any markup that the test wrote.
        if !is(next, "tr") {
            waiting.extend(next.children().rev().filter_map(ElementRef::wrap));
        }
    }
    (own, nodes)
}

fn node(element: ElementRef, is_bdd: bool, depth: usize, report: &mut Report) -> Node {
    let (own, nodes) = contents(element, depth);
    let find = |classes: &[&str]| own.iter().copied().skip(1).find(|it| has_any(*it, classes));
    let text_of = |classes: &[&str]| find(classes).map(html::text).filter(|text| !text.is_empty());
    let status = own.iter().find_map(|it| stated_status(*it)).unwrap_or_default();
    let title = find(&["name", "test-name", "node-name", "test-node-name", "scenario-name", "step-name", "node"])
        .or_else(|| element.child_elements().find(|it| is(*it, "span") && !has_class(*it, "alert-icon")));
    let (keyword, name) = split_keyword(&title.map(title_text).unwrap_or_default(), is_bdd);
    let kind = if is_bdd && (has_class(element, "background") || keyword == "Background" || name == "Background") {
        Kind::Background
    } else if is_bdd && has_any(element, &["card", "l1", "scenario", "scenariooutline"]) {
        Kind::Scenario
    } else {
        Kind::Plain
    };
    let listed = |attribute| element.attr(attribute).and_then(text::unless_blank);
    let categories = own.iter().filter(|it| has_class(**it, "category")).map(|it| html::text(*it));
    let tags = categories.chain(element.attr("tag").unwrap_or_default().split_whitespace().map(str::to_owned));
    let started = text_of(&["start-time", "test-started-time", "test-time", "badge-success", "node-time"]);
    let taken = own
        .iter()
        .filter(|it| has_any(**it, &["time-taken", "test-time-taken", "node-duration", "duration", "badge-default"]));
    let galleries = own.iter().filter(|it| has_any(**it, &["screenshots", "col-md-3"]));
    Node {
        kind,
        name,
        status,
        started_at: started.as_deref().and_then(timestamp),
        duration_ms: taken.filter_map(|it| duration(&html::text(*it))).next().unwrap_or(0),
        description: text_of(&["test-desc", "m-l-5"]),
        tags: tags.map(|tag| tag.trim_start_matches('@').to_owned()).collect(),
        author: listed("author").or_else(|| text_of(&["author"])),
        device: listed("device"),
        logs: own.iter().filter(|it| is_log(**it, element)).filter_map(|it| log(*it, status, report)).collect(),
        attachments: galleries
            .flat_map(|it| html::images(*it))
            .map(|source| report.attach_source("", source))
            .collect(),
        children: nodes.into_iter().map(|inner| node(inner, is_bdd, depth + 1, report)).collect(),
    }
}

fn is_log(element: ElementRef, node: ElementRef) -> bool {
    if has_class(node, "step") {
        is(element, "div") && element.parent() == Some(*node)
    } else {
        is(element, "tr") || is(element, "textarea") || has_any(element, &["node-step", "details"])
    }
}

fn stated_status(element: ElementRef) -> Option<Status> {
    let from_class = || element.value().classes().find_map(|class| status(class.strip_suffix("-bg")?));
    let from_bare_class =
        || element.value().classes().find_map(status).filter(|_| ["li", "td"].contains(&element.value().name()));
    element.attr("status").and_then(status).or_else(from_class).or_else(from_bare_class)
}

/// Without the badge that says how it ended.
fn title_text(title: ElementRef) -> String {
    let (whole, badge) = (html::text(title), title.child_elements().find(|it| has_class(*it, "badge")).map(html::text));
    whole.strip_prefix(&badge.unwrap_or_default()).unwrap_or(&whole).trim().to_owned()
}

fn split_keyword(title: &str, is_bdd: bool) -> (String, String) {
    let keywords = ["", "Feature", "Background", "Scenario", "Scenario Outline", "ScenarioOutline"];
    let split = title.split_once(':').filter(|(keyword, _)| is_bdd && keywords.contains(keyword));
    let (keyword, name) = split.unwrap_or(("", title));
    (keyword.to_owned(), name.trim().to_owned())
}

/// `None` for the heading of the table.
fn log(element: ElementRef, node_status: Status, report: &mut Report) -> Option<Step> {
    let (status, said) = if is(element, "tr") {
        let cells = cells(element);
        let status = [element].into_iter().chain(cells.first()?.descendent_elements()).find_map(stated_status);
        // The first two are the status and the time.
        let said: Vec<String> = cells.iter().skip(2).map(|cell| html::text(*cell)).collect();
        (status.unwrap_or_default(), text::join(said.iter().map(String::as_str), ": "))
    } else {
        (node_status, html::text(element))
    };
    let attachments = html::images(element).map(|source| report.attach_source("", source)).collect();
    Some(Step { status, output: said, attachments, ..Step::default() })
}

/// Spark writes the month first, with dots.
fn timestamp(text: &str) -> Option<Timestamp> {
    let (date, clock) = text.split_once(' ')?;
    match date.split('.').collect::<Vec<_>>()[..] {
        [month, day, year] => time::timestamp(&format!("{year}-{month}-{day} {clock}")),
        _ => time::timestamp(text),
    }
}

/// Hours, minutes, seconds and milliseconds, with whatever between them.
fn duration(text: &str) -> Option<u32> {
    let numbers: Vec<f64> = text.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect();
    let in_millis = numbers.iter().rev().zip([1.0, 1e3, 6e4, 3.6e6]).map(|(number, unit)| number * unit);
    (numbers.len() >= 3).then(|| time::millis(in_millis.sum()))
}
