use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::*;

const COMMIT: &str = "Print labels in the new courier format";

#[test]
fn a_commit_from_mcp_server_git_becomes_evidence() {
    let program = std::env::var("MCP_SERVER_GIT").unwrap_or_else(|_| "mcp-server-git".into());
    let found = Command::new(&program).arg("--help").output().is_ok_and(|output| output.status.success());
    assert!(found, "{program} does not run: `pip install mcp-server-git`, and put it on PATH or in MCP_SERVER_GIT");

    let repository = tempfile::tempdir().unwrap();
    let path = repository.path().to_str().unwrap().to_owned();
    commit_all(repository.path(), COMMIT);
    let arguments = json!({ "repo_path": path, "branch_name": "not-allowed" });
    let model = ScriptedModel::start(move |request| match request.results().len() {
        _ if request.is_quick() => no_idea(),
        0 => Reply::Call("git__git_log", json!({ "repo_path": arguments["repo_path"] })),
        1 => Reply::Call("git__git_create_branch", arguments.clone()),
        _ => answers(&[("D7", "yes", COMMIT)]),
    });
    let faultline = enabled(&model, "anthropic", &[]);
    faultline.text(&["ai", "server", "add", "git", "--tools", "git_log", "--", &program, "--repository", &path]);
    assert_eq!(import(&faultline, 1, &[buried_outage("ships")]).1, "");

    let last = model.take_requests().pop().unwrap();
    assert_eq!(Vec::from_iter(last.tools().into_iter().filter(|tool| tool.starts_with("git"))), ["git__git_log"]);
    assert!(
        last.results()[1].contains("there is no tool")
            && !repository.path().join(".git/refs/heads/not-allowed").exists()
    );
    let evidence = &finding(&faultline, 1, "ships")["answers"][6]["evidence"][0];
    assert_eq!(evidence["place"]["name"], "git_log of the MCP server “git”");
    assert!(evidence["quote"].as_str().unwrap().contains(COMMIT));
}

/// An issue tracker over streamable HTTP, which can be made to fail its calls.
fn tracker(broken: Arc<AtomicBool>) -> ScriptedModel {
    ScriptedModel::start(move |request| {
        let result = match request.body["method"].as_str() {
            Some("initialize") => {
                json!({ "protocolVersion": "2025-06-18", "capabilities": { "tools": {} }, "serverInfo": { "name": "tracker", "version": "1" } })
            }
            Some("tools/list") => json!({ "tools": [{ "name": "get.issue", "inputSchema": { "type": "object" } }] }),
            Some("tools/call") if broken.swap(false, Relaxed) => return Reply::Raw(500, String::new(), String::new()),
            Some("tools/call") => {
                let issue = json!({ "asked": request.body["params"]["arguments"]["id"], "title": "Courier sandbox is switched off", "password": "tulip-42-x" });
                json!({ "content": [{ "type": "text", "text": issue.to_string() }] })
            }
            Some(_) => return Reply::Raw(202, String::new(), String::new()),
            None => return Reply::Raw(405, String::new(), String::new()),
        };
        Reply::Raw(
            200,
            String::new(),
            json!({ "jsonrpc": "2.0", "id": request.body["id"], "result": result }).to_string(),
        )
    })
}

fn asking_tracker(id: &'static str, quote: &'static str) -> ScriptedModel {
    ScriptedModel::start(move |request| match request.results().len() {
        _ if request.is_quick() => no_idea(),
        0 => Reply::Call("tracker__get_issue", json!({ "id": id })),
        _ => answers(&[("D5", "yes", quote)]),
    })
}

#[test]
fn a_server_over_http_that_dies_costs_one_investigation() {
    let (model, server) = (asking_tracker("OPS-7", "Courier sandbox is switched off"), tracker(Arc::new(true.into())));
    let faultline = enabled(&model, "openai", &[]);
    faultline.text(&[
        "ai",
        "server",
        "add",
        "tracker",
        "--url",
        &format!("{}/mcp", server.origin),
        "--key-env",
        "TRACKER",
    ]);
    faultline.text(&["ai", "server", "allow", "tracker", "get.issue"]);
    let cases = [open_failure("weighs", "the scale showed nothing", "taring"), buried_outage("ships")];
    let (work, warnings) = import_with(&faultline, 1, &cases, &[("TRACKER", "tracker-token")]);
    assert!(warnings.contains("“tracker” failed during get.issue") && work["settled"] == 1, "{warnings}");
    assert!(
        server.take_requests().iter().all(|request| request.header("authorization") == Some("Bearer tracker-token"))
    );
    assert!(model.take_requests().iter().all(|request| !request.has("tulip-42-x")));
}

#[test]
fn a_tool_that_repeats_the_models_words_shows_nothing() {
    let (model, server) = (asking_tracker("the courier is down", "the courier is down"), tracker(Arc::default()));
    let faultline = enabled(&model, "openai", &[]);
    faultline.text(&[
        "ai",
        "server",
        "add",
        "tracker",
        "--url",
        &format!("{}/mcp", server.origin),
        "--tools",
        "get.issue",
    ]);
    import(&faultline, 1, &[buried_outage("ships")]);
    assert!(model.take_requests().pop().unwrap().results()[0].contains("the courier is down"));
    assert_eq!(verdict(&faultline, 1, "ships"), "to_investigate by classifier");
}

#[test]
fn a_server_that_does_not_start_is_reported_and_the_agent_goes_on() {
    let model = ScriptedModel::start(diligent);
    let faultline = enabled(&model, "openai", &[]);
    faultline.text(&[
        "ai",
        "server",
        "add",
        "absent",
        "--tools",
        "any",
        "--",
        faultline.path("absent").to_str().unwrap(),
    ]);
    faultline.text(&[
        "ai",
        "server",
        "add",
        "quits",
        "--tools",
        "any",
        "--",
        env!("CARGO_BIN_EXE_faultline"),
        "--version",
    ]);
    let (_, warnings) = import(&faultline, 1, &[buried_outage("ships")]);
    assert!(warnings.contains("“absent” cannot be used") && warnings.contains("“quits” cannot be used"), "{warnings}");
    assert_eq!(verdict(&faultline, 1, "ships"), "system_issue by agent");
}
