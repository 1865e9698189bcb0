use crate::harness::Desktop;

#[test]
fn a_lead_reads_the_sample_and_exports_it() {
    let desktop = Desktop::start();
    let window = desktop.open_sample();
    window.press("g o");
    let headline = window.see("h2", "tests failed");
    window.see("figure", "Pass rate");
    window.see("td", "Failed in");
    window.audit("overview");
    window.press("g n");
    window.see("h2", "Incidents");
    window.audit("trends");
    window.press("g c");
    window.see("td", "Failed");
    window.audit("compare");
    window.press("g f");
    window.click("button", "Quarantine…");
    window.see("form", "The gate will let through");
    window.write("Races with the mail queue");
    window.press("enter");
    window.see("td", "Quarantined until");
    window.audit("flaky");

    window.command("Export a report");
    window.see("form", "Mask secrets");
    window.audit("export");
    window.click("button", "Save…");
    let path = desktop.path("sent.html");
    window.choose_file("Export a report", &path);
    window.see("body", "Saved");
    let page = std::fs::read_to_string(path).unwrap();
    assert!(page.contains(headline.trim()) && page.contains("Races with the mail queue"));
}

#[test]
fn one_green_run_grows_into_a_history_with_a_gap() {
    let desktop = Desktop::start();
    let window = desktop.open(&[&desktop.report(1, &[("renews", ""), ("lends", "")])]);
    window.see("main", "Nothing failed in this run");
    for (keys, text, name) in [
        ("g o", "All 2 tests passed.", "overview-one-run"),
        ("g n", "It takes 4 runs", "trends-one-run"),
        ("g f", "No flaky test", "flaky-none"),
        ("g c", "Nothing earlier to compare with", "compare-one-run"),
    ] {
        window.press(keys);
        window.see("main", text);
        window.audit(name);
    }
    for (day, message) in [(2, ""), (3, ""), (20, "the loan is overdue")] {
        window.drop_path(&desktop.report(day, &[("renews", message), ("lends", "")]));
        window.see(".switcher .name", &format!("day-{day}"));
    }
    window.press("g n");
    window.see("figure", "87.5%");
    window.script("document.querySelector('[role=slider]').focus()", &[]);
    window.press("left");
    window.see(".tip", "After 17 days without a run");
    window.audit("trends-gap");
    window.press("enter");
    window.see("article h2", "the loan is overdue");

    window.press("g s");
    window.click("a", "Owners");
    window.see("label", "CODEOWNERS");
    window.click("button", "Add a rule");
    for (field, text) in [("Pattern", "renews"), ("Owner", "loans")] {
        window.script(&format!("document.querySelector('input[aria-label={field}]').focus()"), &[]);
        window.write(text);
    }
    window.press("enter");
    window.see("td", "loans");
    window.audit("owners");
}
