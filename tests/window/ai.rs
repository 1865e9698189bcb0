//! AI-assisted mode, from its settings to a verdict and a question, against a scripted model.

#[path = "../scripted_model.rs"]
mod scripted_model;

use std::fs;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use scripted_model::{Reply, ScriptedModel, answers};
use serde_json::json;

use crate::harness::{Desktop, Window};

const OUTAGE: &str = "courier link: the far end hung up on us";

fn fill(window: &Window<'_>, label: &str, text: &str) {
    window.click("label > span", label);
    window.write(text);
}

#[test]
fn a_model_is_set_up_investigates_is_cancelled_and_answers_a_question() {
    let stalls = Arc::new(AtomicBool::new(true));
    let stalling = Arc::clone(&stalls);
    let model = ScriptedModel::start(move |request| match request.results().len() {
        _ if request.has("connection test") => Reply::Text("ready".into()),
        _ if request.has("The question") => {
            Reply::Text("The courier was down in run 2: see group 1 and test 1.".into())
        }
        _ if request.is_quick() => answers(&[("origin", "unknown", "")]),
        0 => Reply::Call("read_text", json!({ "text": 2, "containing": "courier" })),
        _ if stalling.load(Relaxed) => Reply::Silence,
        _ => answers(&[("D5", "yes", OUTAGE), ("D3", "no", OUTAGE)]),
    });
    let desktop = Desktop::start();
    let [first, second] = [1, 2].map(|day| {
        let report = format!(
            r#"<testsuite name="parcels" timestamp="2026-01-0{day}T09:00:00Z"><testcase classname="ParcelTest" name="ships">
            <failure message="the parcel label stayed blank"/><system-out>password=tulip-42-x&#10;{OUTAGE}</system-out></testcase></testsuite>"#
        );
        let path = desktop.path(&format!("day-{day}.xml"));
        fs::write(&path, report).unwrap();
        path
    });
    let window = desktop.open(&[&first]);
    window.see("article h2", "label stayed blank");
    window.press("g a");
    window.audit("ask-off");
    window.click("button", "Set up AI-assisted mode");

    window.click("label", "Let a model look");
    fill(&window, "URL", &model.url());
    fill(&window, "Model", "scripted");
    window.click("button", "Test connection");
    window.see(".notice", "scripted answered in");
    window.audit("ai-settings");
    window.script("document.querySelector('main .scroll').scrollTop = 10000", &[]);
    window.audit("ai-limits");
    window.click("button", "Add server");
    window.write("absent");
    fill(&window, "Command", desktop.path("absent").to_str().unwrap());
    window.click("dialog button", "List its tools");
    window.see("dialog [role=alert]", "“absent” cannot be used");
    window.audit("ai-server");
    window.click("dialog button", "Cancel");
    window.click("button", "Save");
    window.see(".toast", "mode is on");

    // The import ends, and shows its run, while the model still works.
    window.drop_path(&second);
    window.see("article [aria-label=Steps]", "ead text (text 2, containing courier)");
    window.audit("ai-working");
    window.click(".work button", "Cancel");
    window.see("article", "Investigation: the work was cancelled");

    stalls.store(false, Relaxed);
    window.click("article button", "Investigate");
    window.see("article .source", "AI agent");
    window.see("article", "Investigation: system issue");
    window.audit("ai-verdict");
    window.click("article button", "What was sent");
    let sent = window.see("dialog", OUTAGE);
    assert!(sent.contains("password=[masked]") && !sent.contains("tulip"), "{sent}");
    window.audit("ai-sent");
    window.click("dialog button", "Close");

    window.press("g a");
    window.see("input[aria-label=Question]:focus", "");
    window.write("Why is it red?");
    window.press("enter");
    window.see("article", "The courier was down");
    window.audit("ask");
    window.click("article a", "Group 1");
    window.see("article h2", "label stayed blank");

    window.press("g s");
    window.click("nav a", "AI usage");
    window.see("td", "day-2");
    window.audit("ai-usage");
}
