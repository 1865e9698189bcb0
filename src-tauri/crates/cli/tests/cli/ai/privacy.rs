use super::*;

#[test]
fn with_the_mode_off_nothing_connects() {
    let model = ScriptedModel::start(diligent);
    let faultline = enabled(&model, "openai", &[]);
    faultline.text(&["ai", "server", "add", "tracker", "--url", &model.url(), "--tools", "get_issue"]);
    faultline.text(&["ai", "disable"]);
    assert_eq!(import(&faultline, 1, &[buried_outage("ships")]).0, Value::Null);
    faultline.text(&["analyze"]);
    assert!(
        faultline.refusal(&["ask", "Why?"]).contains("is off")
            && faultline.refusal(&["ai", "investigate"]).contains("is off")
    );
    assert_eq!(model.take_requests().len(), 0);
}

#[test]
fn only_local_endpoints_are_allowed_until_the_project_says_otherwise() {
    let model = ScriptedModel::start(diligent);
    let faultline = enabled(&model, "openai", &[]);
    let remote = "https://llm.example.invalid/v1";
    for options in [
        &["--url", remote][..],
        &["--fast-url", remote],
        &["--location", "eu"],
        &["--url", remote, "--allow", "local,eu"],
    ] {
        assert!(faultline.refusal(&[&["ai", "enable"], options].concat()).contains("does not allow"), "{options:?}");
    }
    assert!(faultline.refusal(&["ai", "server", "add", "tracker", "--url", remote]).contains("does not allow"));
    faultline.text(&["ai", "enable", "--location", "EU", "--allow", "eu"]);
    assert!(faultline.refusal(&["ai", "enable", "--url", remote]).contains("“other”"), "a label outlived its URL");
}

#[test]
fn neither_a_redirect_nor_a_proxy_variable_takes_a_prompt_elsewhere() {
    let elsewhere = ScriptedModel::start(diligent);
    let location = format!("Location: {}/chat/completions\r\n", elsewhere.url());
    let model = ScriptedModel::start(move |_| Reply::Raw(307, location.clone(), String::new()));
    let proxies = ["HTTP_PROXY", "http_proxy", "ALL_PROXY"].map(|name| (name, elsewhere.origin.as_str()));
    let (_, warnings) = import_with(&enabled(&model, "openai", &[]), 1, &[buried_outage("ships")], &proxies);
    assert!(warnings.contains("redirects are not followed"), "{warnings}");
    assert_eq!((model.take_requests().len(), elsewhere.take_requests().len()), (1, 0));
}

#[test]
fn secrets_are_masked_and_the_transcript_is_what_was_sent() {
    let model = ScriptedModel::start(diligent);
    let faultline = enabled(&model, "openai", &[]);
    let log = format!(
        "login password=tulip-42-x\nAuthorization: Bearer q8Zr2mVt71LpWx\nlater used tulip-42-x again\n{OUTAGE}"
    );
    import(&faultline, 1, &[open_failure("ships", "no label for tulip-42-x", &log)]);
    let requests = model.take_requests();
    assert!(
        requests
            .iter()
            .all(|request| request.has("later used") && !request.has("tulip-42-x") && !request.has("q8Zr2mVt71LpWx"))
    );

    let transcript = faultline.json(&["ai", "sent", "2"]);
    let sent = |entry: &&Value| ["instructions", "prompt", "tool_result"].iter().any(|kind| entry["kind"] == *kind);
    let recorded = transcript["entries"].as_array().unwrap().iter().filter(sent).map(|entry| &entry["text"]);
    let messages =
        requests[2].body["messages"].as_array().unwrap().iter().filter(|message| message["role"] != "assistant");
    assert_eq!(Vec::from_iter(recorded), Vec::from_iter(messages.map(|message| &message["content"])));
}

#[test]
fn a_key_goes_to_its_own_endpoint_and_nowhere_else() {
    const KEY: &str = "plainlookingwords";
    let deep =
        ScriptedModel::start(|_| Reply::Error(401, "Incorrect API key provided: plainlookingwords", String::new()));
    let fast = ScriptedModel::start(diligent);
    let faultline = enabled(&deep, "openai", &["--key-env", "LLM_KEY", "--fast-url", &fast.url()]);
    let cases = [open_failure("ships", BARE_MESSAGE, &format!("starting with {KEY}"))];
    assert!(import(&faultline, 1, &cases).1.contains("LLM_KEY, which should hold the key, is not set"));

    let (_, warnings) =
        import_with(&faultline, 2, &cases, &[("LLM_KEY", KEY), ("OPENAI_API_KEY", "meant-for-another")]);
    let (to_deep, to_fast) = (deep.take_requests().remove(0), fast.take_requests().remove(0));
    assert_eq!(
        [&to_deep, &to_fast].map(|request| request.header("authorization").unwrap()),
        ["Bearer plainlookingwords", "Bearer none"]
    );
    let kept =
        [faultline.text(&["ai", "--json"]), faultline.text(&["ai", "sent", "1"]), faultline.text(&["ai", "sent", "2"])]
            .concat();
    assert!(
        warnings.contains("refuses the key")
            && !warnings.contains(KEY)
            && !kept.contains(KEY)
            && !to_deep.has(KEY)
            && !to_fast.has(KEY)
    );

    for option in [
        ["--url", "http://me:sk-12345@127.0.0.1/v1"],
        ["--url", "http://127.0.0.1/v1?key=sk-12345"],
        ["--key-env", "sk-12345"],
    ] {
        assert!(!faultline.refusal(&["ai", "enable", option[0], option[1]]).contains("sk-12345"));
    }
}

#[test]
fn a_screenshot_is_sent_only_where_the_project_says_so() {
    for provider in PROVIDERS {
        let model = ScriptedModel::start(diligent);
        let faultline = enabled(&model, provider, &[]);
        let attachment = json!({ "name": "page", "source": "1-attachment.png", "type": "image/png" });
        let result = json!({ "uuid": "1", "name": "ships", "status": "failed", "statusDetails": { "message": BARE_MESSAGE }, "attachments": [attachment] });
        faultline.write("allure/1-result.json", result.to_string());
        faultline.write("allure/1-attachment.png", b"\x89PNG\r\n\x1a\n");
        faultline.text(&["import", "allure", "--project", "parcels"]);
        assert!(model.take_requests().pop().unwrap().results()[0].contains("sends no images"));
        faultline.text(&["ai", "enable", "--images", "on"]);
        assert_eq!(faultline.json(&["ai", "investigate", "--group", "1"])["problems"], json!([]));
        assert!(model.take_requests().pop().unwrap().has("iVBORw0KGgo="));
    }
}
