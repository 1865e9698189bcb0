//! `faultline mcp`, through the protocol's official Rust SDK.

use rmcp::model::CallToolRequestParams;
use rmcp::service::RunningService;
use rmcp::transport::TokioChildProcess;
use rmcp::{RoleClient, ServiceExt};

use super::*;

struct Client(RunningService<RoleClient, ()>);

impl Client {
    async fn of(faultline: &Faultline, project: &str) -> Self {
        let command = tokio::process::Command::from(faultline.command(&["mcp", "--project", project]));
        Self(().serve(TokioChildProcess::new(command).unwrap()).await.unwrap())
    }

    async fn call(&self, tool: &'static str, arguments: Value) -> Result<String, String> {
        let request = CallToolRequestParams::new(tool).with_arguments(arguments.as_object().unwrap().clone());
        let result = self.0.call_tool(request).await.unwrap();
        let text = result.content[0].as_text().unwrap().text.clone();
        if result.is_error == Some(true) { Err(text) } else { Ok(text) }
    }

    async fn shows(&self, tool: &'static str, arguments: Value, expected: &str) {
        let text = self.call(tool, arguments).await.unwrap();
        assert!(text.contains(expected) && !text.contains("tulip-42-x"), "{tool} lacks {expected}:\n{text}");
    }
}

#[tokio::test]
async fn an_assistant_learns_what_broke_and_why_but_no_secret() {
    let faultline = Faultline::new();
    let log = format!("password=tulip-42-x\n{OUTAGE} for tulip-42-x");
    import(&faultline, 1, &[crate::support::passed("ships")]);
    import(&faultline, 2, &[open_failure("ships", "no label for tulip-42-x", &log)]);
    faultline.text(&["verdict", "set", "1", "--type", "system_issue", "--description", "The courier was down"]);

    let client = Client::of(&faultline, "parcels").await;
    let tools = client.0.list_all_tools().await.unwrap();
    assert!(
        tools.len() > 8 && tools.iter().all(|tool| tool.annotations.as_ref().unwrap().read_only_hint == Some(true))
    );
    client.shows("list_runs", json!({}), "run 1 (").await;
    client.shows("run_summary", json!({}), "no label").await;
    client.shows("group", json!({ "group": 1 }), "System issue (User, 100%): The courier was down").await;
    client.shows("brief", json!({}), "group 1, no label").await;
    client.shows("find_tests", json!({ "name": "parcel ships" }), "test 2 ").await;
    client.shows("test_result", json!({ "test": 2 }), OUTAGE).await;
    client.shows("read_text", json!({ "test": 2, "text": 2, "containing": "FAR END" }), "From line 2").await;
    client.shows("test_history", json!({ "test": 2 }), "run 2: failed").await;
    client.shows("search_run", json!({ "text": "far end" }), "test 2 failed").await;
    assert!(!client.call("search_run", json!({ "text": "tulip" })).await.unwrap().contains("test 2"));
    assert!(client.call("test_result", json!({ "id": 2 })).await.unwrap_err().contains("no argument “id”"));
    assert!(client.call("read_text", json!({ "test": 2, "text": 0 })).await.unwrap_err().contains("no text 0"));
}

#[tokio::test]
async fn a_secret_in_a_name_or_a_run_s_attributes_is_masked_too() {
    let faultline = crate::secrets::with_secrets();
    let client = Client::of(&faultline, "library").await;
    for (tool, arguments) in [
        ("run_summary", json!({})),
        ("find_tests", json!({ "name": "signs in with" })),
        ("search_run", json!({ "text": "signs in with" })),
        ("search_run", json!({ "text": "rejected" })),
    ] {
        crate::secrets::assert_masked(&client.call(tool, arguments).await.unwrap());
    }
}

#[tokio::test]
async fn it_serves_the_one_project_named() {
    let faultline = Faultline::new();
    import(&faultline, 1, &[buried_outage("ships")]);
    faultline.write("other.xml", junit(2, &[crate::support::passed("renews")]));
    faultline.text(&["import", "other.xml", "--project", "library"]);
    assert!(faultline.refusal(&["mcp"]).contains("--project"));

    let client = Client::of(&faultline, "library").await;
    for (tool, arguments) in [
        ("run_summary", json!({ "run": 1 })),
        ("group", json!({ "group": 1 })),
        ("group", json!({ "group": 1, "run": 2 })),
        ("test_result", json!({ "test": 1, "run": 1 })),
        ("read_text", json!({ "test": 1, "text": 1 })),
        ("test_history", json!({ "test": 1 })),
        ("search_run", json!({ "text": "label", "run": 1 })),
    ] {
        assert!(client.call(tool, arguments).await.unwrap_err().starts_with("there is no"), "{tool}");
    }
    client.shows("find_tests", json!({ "name": "ships" }), "0 of 0").await;
}

#[tokio::test]
async fn it_reads_the_specification_and_only_what_was_committed() {
    let faultline = Faultline::new();
    let label =
        json!({ "properties": { "width": { "minimum": 40 }, "next": { "$ref": "#/components/schemas/Label" } } });
    let answer = json!({ "content": { "application/json": { "schema": { "$ref": "#/components/schemas/Label" } } } });
    let paths = json!({ "/labels/{id}": { "get": { "responses": { "200": answer } } } });
    faultline.write("api.json", json!({ "paths": paths, "components": { "schemas": { "Label": label } } }).to_string());
    faultline.write("repo/.env", "DB=hidden");
    for (day, width) in [(1, 40), (2, 30)] {
        faultline.write("repo/src/Labels.java", format!("int width = {width};\nString password = \"tulip-42-x\";"));
        let commit = format!("commit={}", commit_all(&faultline.path("repo"), &format!("Make labels {width} wide")));
        faultline.write("run.xml", junit(day, &[buried_outage("ships")]));
        faultline.text(&["import", "run.xml", "--project", "parcels", "--attribute", &commit]);
    }
    faultline.write("repo/notes.txt", "not committed");
    faultline.text(&["settings", "--openapi", "api.json", "--repository", "repo"]);

    let client = Client::of(&faultline, "parcels").await;
    client.shows("api_specification", json!({}), "/labels/{id}: get").await;
    client.shows("api_specification", json!({ "path": "/labels/{id}" }), "get.responses.200.width: minimum=40").await;
    client.shows("commits", json!({}), "Make labels 30 wide (1 files: src/Labels.java)").await;
    for path in ["Labels.java", "src\\Labels.java", "/home/runner/work/src/Labels.java"] {
        client.shows("read_source", json!({ "path": path }), "int width = 30").await;
    }
    for path in [".env", "notes.txt", "../api.json"] {
        client.shows("read_source", json!({ "path": path }), "0 committed files").await;
    }
}
