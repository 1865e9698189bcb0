//! Guards the figures of docs/accuracy.md on the stories in `tests/samples`.

use std::collections::{BTreeMap, HashSet};
use std::fs;

use serde_json::Value;

use crate::support::{Faultline, Shown, sample};

const STORIES: [&str; 5] =
    ["stories/library-go", "stories/library-mocha", "stories/library-robot", "stories/library-selenium", "tour"];

/// Each figure's part and whole.
#[derive(Default)]
struct Figures(BTreeMap<&'static str, (f64, f64)>);

impl Figures {
    fn add(&mut self, figure: &'static str, holds: impl Into<f64>, weight: f64) {
        let (part, whole) = self.0.entry(figure).or_default();
        (*part, *whole) = (*part + holds.into() * weight, *whole + weight);
    }
}

fn text<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key].as_str().unwrap_or_default()
}

/// Imports each run in turn, and hands over its true failures, each with what was said of it.
fn replay(story: &str, truth: &Value, mut after_run: impl FnMut(&Faultline, Vec<(Value, Value)>)) -> Faultline {
    let faultline = Faultline::new();
    let mut runs: Vec<_> =
        fs::read_dir(sample(&format!("{story}/runs"))).unwrap().map(|it| it.unwrap().path()).collect();
    runs.sort();
    for run in runs {
        let id = faultline.json(&["import", "--one-run", run.to_str().unwrap()])["runs"][0]["id"].to_string();
        let Shown(shown) = faultline.show(&id);
        let said = |test: &str| {
            let named = shown["failures"].as_array().unwrap().iter().filter(|it| text(it, "test").contains(test));
            named.min_by_key(|it| text(it, "test").len()).unwrap_or_else(|| panic!("{test} is missing")).clone()
        };
        let failures =
            truth["failures"].as_array().unwrap().iter().filter(|it| text(it, "run") == run.file_stem().unwrap());
        after_run(&faultline, failures.map(|it| (it.clone(), said(text(it, "test")))).collect());
    }
    faultline
}

/// With no verdict from a user. Every cause weighs the same.
fn unaided(story: &str, truth: &Value, figures: &mut Figures) {
    let mut rows = Vec::new();
    let faultline = replay(story, truth, |_, failures| rows.extend(failures));
    for (real, said) in &rows {
        let same_cause = || rows.iter().filter(|(other, _)| other["cause"] == real["cause"]);
        let (cause, size) = (&truth["causes"][text(real, "cause")], same_cause().count() as f64);
        let both = same_cause().filter(|(_, other)| other["group"] == said["group"]).count() as f64;
        let group = rows.iter().filter(|(_, other)| other["group"] == said["group"]).count() as f64;
        figures.add("group precision", both / group, 1.0 / size);
        figures.add("group recall", both / size, 1.0 / size);
        let (given, decidable) = (&said["analysis"]["defect_type"], cause["decidable"] == true);
        let right = *given == cause["type"];
        figures.add("type precision", right, f64::from(given != "to_investigate") / size);
        figures.add("type coverage", right, f64::from(decidable) / size);
        let categorised = decidable && !cause["category"].is_null();
        figures.add(
            "category accuracy",
            text(said, "category").contains(text(cause, "category")),
            f64::from(categorised) / size,
        );
    }
    let listed = faultline.json(&["flaky"]);
    let flagged = Vec::from_iter(
        listed["tests"].as_array().unwrap().iter().filter(|it| it["flaky"] == true).map(|it| text(it, "test")),
    );
    let flaky = Vec::from_iter(truth["flaky_tests"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
    flagged.iter().for_each(|test| figures.add("flaky precision", flaky.iter().any(|name| test.contains(name)), 1.0));
    flaky.iter().for_each(|name| figures.add("flaky recall", flagged.iter().any(|test| test.contains(name)), 1.0));
}

/// A user judges each cause once, after the run that first shows it.
fn aided(story: &str, truth: &Value, figures: &mut Figures) {
    let mut judged = HashSet::new();
    replay(story, truth, |faultline, failures| {
        let mut new = BTreeMap::new();
        for (real, said) in &failures {
            let (cause, remembered) = (text(real, "cause"), said["analysis"]["source"] == "user");
            if real["passed_on_retry"] == true {
                assert!(!remembered, "a pass on retry was answered from memory");
                continue;
            }
            let right = remembered && said["analysis"]["description"] == cause;
            figures.add("memory precision", right, remembered.into());
            figures.add("memory recall", right, judged.contains(cause).into());
            new.entry(cause).or_insert(said["group"].to_string());
        }
        for (cause, group) in new.into_iter().filter(|(cause, _)| judged.insert(cause.to_string())) {
            faultline.json(&[
                "verdict",
                "set",
                &group,
                "--type",
                text(&truth["causes"][cause], "type"),
                "--description",
                cause,
            ]);
        }
    });
}

#[test]
fn the_figures_on_our_own_stories_hold() {
    let mut figures = Figures::default();
    for story in STORIES {
        let truth = serde_json::from_slice(&fs::read(sample(&format!("{story}/truth.json"))).unwrap()).unwrap();
        unaided(story, &truth, &mut figures);
        aided(story, &truth, &mut figures);
    }
    for (figure, least) in [
        ("group precision", 0.98),
        ("group recall", 0.93),
        ("type precision", 0.95),
        ("type coverage", 0.82),
        ("category accuracy", 0.94),
        ("memory precision", 0.98),
        ("memory recall", 0.9),
        ("flaky precision", 0.9),
        ("flaky recall", 0.9),
    ] {
        let (part, whole) = figures.0[figure];
        assert!(part / whole >= least, "{figure} is {:.3}", part / whole);
    }
}
