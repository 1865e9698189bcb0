//! Writes `docs/signals.md` from the tables.

use std::fmt::Write;

use faultline_model::Category;

use super::{INFERRED, Role, SPELLED, Signal};

const OPENING: &str = "# Signals

A signal is one fact about a failure, with the line or the runs that show it. [Categories and questions](analysis.md)
both read signals. This page is generated from `src-tauri/crates/analysis/src/signals/`; after a change there, run
`UPDATE_DOCS=1 cargo test -p faultline-analysis`.

A category's confidence is `1 − (1 − w₁)(1 − w₂)…` over the weights of its signals.
";
const SPELLED_OPENING: &str = "
## Signals that a phrase shows

Phrases match in any case. They are looked for in the error and its causes, in the response that failed, and in log
lines that passing tests do not print. A test's name, its source code and its expected value are never searched. Where
several match, the earliest here explains the failure.
";
const INFERRED_OPENING: &str = "
## Signals that are worked out

| Signal | Category | Answers | Example |
|---|---|---|---|
";

pub fn reference() -> String {
    let mut page = [OPENING, SPELLED_OPENING].concat();
    for signal in SPELLED {
        let phrases: Vec<String> = signal.phrases.iter().map(|phrase| code(phrase.trim())).collect();
        let (says, example, phrases) = (signal.says, code(signal.example), phrases.join(", "));
        let (category, answers) = (category(signal), answers(signal));
        let _ = write!(page, "\n### {says}\n\n- Category: {category}\n- Answers: {answers}\n");
        let _ = write!(page, "- Example: {example}\n- Phrases: {phrases}\n");
    }
    page.push_str(INFERRED_OPENING);
    for signal in INFERRED {
        let _ = writeln!(page, "| {} | {} | {} | {} |", signal.says, category(signal), answers(signal), signal.example);
    }
    page
}

fn code(text: &str) -> String {
    if text.contains('`') { format!("`` {text} ``") } else { format!("`{text}`") }
}

fn category(signal: &Signal) -> String {
    match signal.category {
        Category::Unknown => "none".to_owned(),
        category => format!("`{category}`, weight {}", signal.weight),
    }
}

fn answers(signal: &Signal) -> &'static str {
    match signal.role {
        Role::Dependency => "D5 Yes, and a dependency failed",
        Role::Strain => "D5 Yes; whose part failed needs more evidence",
        Role::Bug => "D3 and D4 Yes in the product's code; D1 No in a test's helper",
        Role::Contract => "D3 and D4 Yes",
        Role::Mistake => "D1 No",
        Role::Precondition => "D2 No",
        Role::Timing => "D8 Yes, where the test has also passed",
        Role::Context => "none alone",
    }
}
