use std::fs;

use serde_json::json;

use crate::harness::Desktop;

const MARKUP: &str = r#"<img src=x class=planted onerror="window.ran=1"><script>window.ran=1</script>"#;

#[test]
fn markup_in_a_report_is_shown_as_text() {
    let desktop = Desktop::start();
    let folder = desktop.path("allure-results");
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>top.ran=1</script></svg>"#;
    let result = json!({
        "uuid": "1", "name": format!("name {MARKUP}"), "status": "failed", "start": 1_770_000_000_000_u64,
        "statusDetails": { "message": format!("message {MARKUP}"), "trace": format!("trace {MARKUP}") },
        "labels": [{ "name": "tag", "value": MARKUP }],
        "links": [{ "name": "ticket", "url": "javascript:window.ran=1" }],
        "steps": [{ "name": format!("step {MARKUP}"), "status": "failed" }],
        "attachments": [
            { "name": "page", "type": "text/html", "source": "1-attachment.html" },
            { "name": "drawing", "type": "image/svg+xml", "source": "2-attachment.svg" },
        ],
    });
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("1-result.json"), result.to_string()).unwrap();
    fs::write(folder.join("1-attachment.html"), format!("page {MARKUP}")).unwrap();
    fs::write(folder.join("2-attachment.svg"), svg).unwrap();

    let window = desktop.open(&[&folder]);
    let nothing_ran = || {
        let planted =
            "return window.ran ?? document.querySelector('.planted, body script, iframe, a[href^=java]')?.outerHTML";
        assert_eq!(window.script(planted, &[]), json!(null));
    };
    for part in ["name", "message", "trace", "step", "page"] {
        window.see(".result", &format!("{part} {MARKUP}"));
    }
    window.see(".result img[alt=drawing]", "");
    nothing_ran();
    window.press("g g");
    window.click(".node circle", "");
    window.see("aside", "name <img");
    nothing_ran();
    window.press("g e");
    window.see("article h2", MARKUP);
    nothing_ran();
}
