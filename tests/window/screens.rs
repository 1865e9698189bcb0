use crate::harness::Desktop;

#[test]
fn a_renamed_test_is_linked_to_its_past() {
    let desktop = Desktop::start();
    let window = desktop.open(&[&desktop.report(1, &[("renews a loan", "the loan is overdue"), ("lends", "")])]);
    window.see("article h2", "the loan is overdue");
    window.drop_path(&desktop.report(2, &[("renews a loan once", ""), ("lends", "")]));
    window.see("main", "Nothing failed in this run");
    window.audit("triage-green");
    window.press("g e");
    window.click("[role=option]", "renews a loan once");
    window.see("article", "Was this test renamed?");
    window.click("button", "Link histories");
    window.see("article a", "the loan is overdue");
    window.audit("tests");
    window.click("article a", "the loan is overdue");
    window.see("h1", "Triage");
    window.see(".switcher .name", "day-1");
    window.press("mod+[");
    window.see("article h2", "renews a loan once");
}

#[test]
fn runs_and_projects_are_renamed_moved_and_deleted() {
    let desktop = Desktop::start();
    let window = desktop.open(&[&desktop.report(1, &[("lends", "the shelf is empty")])]);
    window.see("article h2", "the shelf is empty");
    window.press("g r");
    window.see("aside", "Reports");
    window.audit("runs");

    window.command("Rename run");
    window.see("dialog", "Attributes");
    window.audit("edit-run");
    window.press("mod+a");
    window.write("release");
    window.press("tab tab");
    window.write("trunk");
    window.press("enter");
    assert!(window.see("[role=option]", "release").contains("trunk"));

    window.command("Move run");
    window.see("dialog", "Name of the new project");
    window.write("archive");
    window.press("enter");
    window.see("nav .project", "archive");
    window.see("[role=option]", "release");

    window.command("Delete run");
    window.click("dialog button", "Delete run");
    window.see("main", "No runs in this project yet");
    window.audit("no-runs");
    window.press("g s");
    window.click("button", "Delete project…");
    window.click("dialog button", "Delete project");
    window.see(".toast", "Deleted archive");
}

#[test]
fn every_page_of_settings_opens_and_a_wrong_path_is_refused() {
    let desktop = Desktop::start();
    let window = desktop.open(&[&desktop.report(1, &[("lends", "the shelf is empty")])]);
    window.see("article h2", "the shelf is empty");
    window.press("1");
    window.see(".progress", "All judged");
    window.press("g s");
    window.see("h1", "Settings");
    for page in window.texts("main nav a") {
        window.click("main nav a", &page);
        window.see("main nav [aria-current]", &page);
        window.audit(&format!("settings-{}", page.to_lowercase().replace(' ', "-")));
    }
    window.click("main nav a", "Analysis");
    window.click("form input", "");
    window.write("/no/such/openapi.yaml");
    window.press("enter");
    window.see("[role=alert]", "/no/such/openapi.yaml");
}

#[test]
fn a_long_list_holds_only_the_rows_in_sight() {
    let desktop = Desktop::start();
    let names: Vec<String> = (0..5000).map(|number| format!("lends book {number}")).collect();
    let tests: Vec<_> = names.iter().map(|name| (name.as_str(), "")).collect();
    let window = desktop.open(&[&desktop.report(1, &tests)]);
    window.click("a", "5,000 passed");
    window.see("[role=option][aria-selected=true]", "lends book 0");
    window.press("end");
    window.see("article h2", "lends book 4999");
    assert!(window.texts("[role=option]").len() < 40);
}
