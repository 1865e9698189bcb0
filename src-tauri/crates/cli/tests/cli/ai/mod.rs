//! AI-assisted mode against a scripted model, and both ends of MCP.

mod faults;
mod ladder;
mod mcp_client;
mod mcp_server;
mod privacy;
#[path = "../../../../../../tests/scripted_model.rs"]
mod scripted_model;

use scripted_model::{Reply, Request, ScriptedModel, answers};
use serde_json::{Value, json};

use crate::support::{Faultline, junit, stderr};

const PROVIDERS: [&str; 2] = ["openai", "anthropic"];
/// An outage in words that the built-in analysis does not know.
const OUTAGE: &str = "courier link: the far end hung up on us";
const BARE_MESSAGE: &str = "the parcel label stayed blank";

/// A failure that the built-in analysis leaves open.
fn open_failure(name: &str, message: &str, log: &str) -> String {
    format!(
        r#"<testcase classname="org.example.ParcelTest" name="{name}" time="0.1">
             <failure type="java.lang.AssertionError" message="{message}"/><system-out>{log}</system-out></testcase>"#
    )
}

/// The outage is on line 21, which no excerpt shows.
fn buried_outage(name: &str) -> String {
    let filler = "printing a label\n".repeat(20);
    open_failure(name, BARE_MESSAGE, &format!("{filler}{OUTAGE}\n{filler}"))
}

fn no_idea() -> Reply {
    answers(&[("origin", "unknown", ""), ("D1", "unknown", "")])
}

/// Knows nothing quickly, reads the log as the agent, and then finds the outage.
fn diligent(request: &Request) -> Reply {
    match request.results().len() {
        _ if request.is_quick() => no_idea(),
        0 => Reply::Call("read_text", json!({ "text": "2" })),
        _ => answers(&[("D5", "yes", OUTAGE), ("D3", "no", OUTAGE)]),
    }
}

fn enabled(model: &ScriptedModel, provider: &str, options: &[&str]) -> Faultline {
    let faultline = Faultline::new();
    let url = model.url();
    let words = ["ai", "enable", "--project", "parcels", "--url", &url, "--model", "deep", "--provider", provider];
    faultline.text(&[&words, options].concat());
    faultline
}

/// Imports the run of this day, which must exit 0, and returns what it says of the model's work and its warnings.
fn import(faultline: &Faultline, day: u32, cases: &[String]) -> (Value, String) {
    import_with(faultline, day, cases, &[])
}

fn import_with(faultline: &Faultline, day: u32, cases: &[String], variables: &[(&str, &str)]) -> (Value, String) {
    let name = format!("day-{day}.xml");
    faultline.write(&name, junit(day, cases));
    let mut command = faultline.command(&["import", &name, "--project", "parcels", "--json"]);
    let output = command.envs(variables.iter().copied()).output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    (serde_json::from_slice::<Value>(&output.stdout).unwrap()["ai"].take(), stderr(&output))
}

/// The defect type and source of a test's failure.
fn verdict(faultline: &Faultline, run: u32, test: &str) -> String {
    let shown = faultline.show(&run.to_string());
    let analysis = &shown.failure(test)["analysis"];
    format!("{} by {}", analysis["defect_type"].as_str().unwrap(), analysis["source"].as_str().unwrap())
}

fn finding(faultline: &Faultline, run: u32, test: &str) -> Value {
    let run = run.to_string();
    faultline.json(&["explain", &faultline.show(&run).group(test), "--run", &run])["finding"].take()
}

/// Makes `folder` a git repository if need be, and returns the new commit's id.
fn commit_all(folder: &std::path::Path, message: &str) -> String {
    let git = |words: &[&str]| {
        let identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
        let output = std::process::Command::new("git").current_dir(folder).args(identity).args(words).output().unwrap();
        assert!(output.status.success(), "git {words:?}: {}", stderr(&output));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    };
    git(&["init"]);
    git(&["add", "."]);
    git(&["commit", "--allow-empty", "-m", message]);
    git(&["rev-parse", "HEAD"])
}
