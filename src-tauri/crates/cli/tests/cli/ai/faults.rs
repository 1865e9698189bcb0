use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::scripted_model::{INPUT_TOKENS, OUTPUT_TOKENS};
use super::*;

fn two_groups() -> [String; 2] {
    [open_failure("weighs", "the scale showed nothing for the unlucky crate", "taring"), buried_outage("ships")]
}

#[test]
fn a_fault_costs_one_investigation_and_is_reported() {
    type Fault = fn(&Request) -> Reply;
    let faults: [(Fault, &str); 7] = [
        (|_| Reply::Silence, "no answer within 3 s"),
        (|_| Reply::Error(500, "Internal error", String::new()), "500 Internal Server Error: Internal error"),
        (|_| Reply::Raw(200, String::new(), "{\"choices\": [".into()), "malformed: it is not JSON"),
        (|_| Reply::Text("I would rather not say.".into()), "malformed: it holds no answers"),
        (|_| Reply::CutOff("{\"D1\": {\"answer\": \"ye"), "cut off"),
        (
            |request| match request.path.as_str() {
                "/v1/messages" => Reply::Error(400, "prompt is too long: 9000 tokens > 8192 maximum", String::new()),
                _ => Reply::Error(400, "This model's maximum context length is 8192 tokens.", String::new()),
            },
            "does not fit in the model's context",
        ),
        (|_| Reply::Call("list_runs", json!({})), "had not answered after 3 steps"),
    ];
    for (fault, warning) in faults {
        std::thread::scope(|scope| {
            for provider in PROVIDERS {
                scope.spawn(move || {
                    let model = ScriptedModel::start(move |request| {
                        if request.has("unlucky") && !request.is_quick() { fault(request) } else { diligent(request) }
                    });
                    let seconds = if warning.contains("within") { "3" } else { "60" };
                    let faultline = enabled(&model, provider, &["--seconds", seconds, "--steps", "3"]);
                    let (work, warnings) = import(&faultline, 1, &two_groups());
                    assert!(
                        warnings.contains(warning) && work["stopped"].is_null(),
                        "{provider}: {warning}: {warnings}"
                    );
                    assert_eq!(verdict(&faultline, 1, "weighs"), "to_investigate by classifier");
                    assert_eq!(verdict(&faultline, 1, "ships"), "system_issue by agent", "{warnings}");
                });
            }
        });
    }
}

#[test]
fn a_short_retry_after_is_waited_for_and_a_long_one_stops_the_work() {
    for provider in PROVIDERS {
        let limited = |seconds| Reply::Error(429, "Rate limit reached", format!("Retry-After: {seconds}\r\n"));
        let count = AtomicU32::new(0);
        let model = ScriptedModel::start(
            move |request| if count.fetch_add(1, Relaxed) == 0 { limited(1) } else { diligent(request) },
        );
        let faultline = enabled(&model, provider, &[]);
        assert_eq!(import(&faultline, 1, &[buried_outage("ships")]).1, "");
        let requests = model.take_requests();
        assert_eq!((requests.len(), &requests[0].body), (4, &requests[1].body));

        let model = ScriptedModel::start(move |_| limited(3600));
        let faultline = enabled(&model, provider, &[]);
        assert!(import(&faultline, 1, &two_groups()).1.contains("asks to wait 3600 s"));
        assert_eq!((model.take_requests().len(), &faultline.json(&["ai", "usage"])["used_today"]), (1, &json!(0)));
    }
}

#[test]
fn the_connection_test_tries_both_models_and_says_what_is_wrong() {
    let model = ScriptedModel::start(|request| match request.is_quick() {
        true => Reply::Error(401, "invalid x-api-key", String::new()),
        false => Reply::Text("ready".into()),
    });
    let output = enabled(&model, "anthropic", &["--fast-model", "fast"]).command(&["ai", "test"]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(
        said.contains("deep answered") && said.contains("fast failed") && said.contains("refuses the key"),
        "{said}"
    );
    assert_eq!(output.status.code(), Some(3));
}

#[test]
fn the_budget_holds_across_programs_that_run_together_and_later() {
    const BUDGET: u64 = 8000;
    for provider in PROVIDERS {
        let model = ScriptedModel::start(|_| no_idea());
        let faultline = enabled(&model, provider, &["--daily-tokens", &BUDGET.to_string(), "--reply-tokens", "200"]);
        faultline.text(&["ai", "disable"]);
        import(&faultline, 1, &two_groups());
        faultline.text(&["ai", "enable"]);
        let start = || {
            faultline
                .command(&["ai", "investigate"])
                .stdout(std::process::Stdio::null())
                .stderr(std::process::Stdio::piped())
                .spawn()
                .unwrap()
        };
        let warnings: String =
            [start(), start(), start(), start()].map(|child| stderr(&child.wait_with_output().unwrap())).concat();
        assert!(warnings.contains("the built-in results stand: today's budget of 8000 tokens"), "{warnings}");
        for day in 2..=9 {
            import(&faultline, day, &two_groups());
        }
        let used = model.take_requests().len() as u64 * (INPUT_TOKENS + OUTPUT_TOKENS);
        assert!((1..=BUDGET).contains(&used), "{used}");
        faultline.text(&["run", "delete", "1"]);
        assert_eq!(faultline.json(&["ai", "usage"])["used_today"], used);
        assert_eq!(verdict(&faultline, 9, "ships"), "to_investigate by classifier");
    }
}
