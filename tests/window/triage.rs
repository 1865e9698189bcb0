use crate::harness::{Desktop, Window, eventually};

const GROUP: &str = "[role=listbox][aria-label=Groups] [role=option]";
const REFUSED: &str = "Connection refused: payments.example:8443";

/// The headline of the group that the list and the panel agree on, once that is none of `past`.
fn next_group(window: &Window<'_>, past: &[String]) -> String {
    eventually(|| {
        let listed = window.texts(&format!("{GROUP}[aria-selected=true] .headline")).pop();
        let shown = window.texts("article h2").pop().filter(|shown| Some(shown) == listed.as_ref());
        shown.filter(|shown| !past.contains(shown)).ok_or(format!("no group follows {past:?}"))
    })
}

#[test]
fn a_whole_run_is_triaged_from_the_keyboard() {
    let desktop = Desktop::start();
    let window = desktop.open_sample();
    window.audit("triage");
    let progress = window.see(".progress", "left to judge");
    let groups: usize = progress.split(' ').next().unwrap().parse().unwrap();
    let (mut past, mut confirmed) = (Vec::new(), 0);
    for left in (1..=groups).rev() {
        window.see(".progress", &format!("{left} left to judge"));
        past.push(next_group(&window, &past));
        if window.see(".verdict", "").contains("Confirm") {
            confirmed += 1;
            window.press("c");
        } else {
            window.press("1");
        }
    }
    assert!(confirmed > 0, "the analysis left nothing to confirm");
    window.see("main", "Nothing left to judge");
    window.audit("triage-done");

    window.press("mod+z");
    window.see(".progress", "1 left to judge");
    window.see("article h2", past.last().unwrap());
    window.press("e");
    window.see("dialog", "Verdict on this group");
    window.press("escape");
    window.see_no("dialog");
    window.press("3");
    window.see(".progress", "All judged");
    window.see(GROUP, "Judged");
}

#[test]
fn a_split_holds_in_the_next_run() {
    let desktop = Desktop::start();
    let tests = [("pays", REFUSED), ("refunds", REFUSED), ("prints", REFUSED)];
    let window = desktop.open(&[&desktop.report(1, &tests)]);
    window.see(GROUP, "3 tests");
    window.click(".members [role=option]", "prints");
    window.see(".result h3", "prints");
    window.press("s");
    window.see("dialog", "Split off prints");
    window.press("enter");
    window.see(".progress", "of 2 groups");

    window.drop_path(&desktop.report(2, &tests));
    window.see(".switcher .name", "day-2");
    window.see(GROUP, "2 tests");
    window.click(GROUP, "prints");
    window.see(".result h3", "prints");

    window.press("shift+a");
    window.see("[role=toolbar]", "2 groups");
    window.audit("triage-selection");
    window.press("m");
    window.see("dialog", "Merge 2 groups");
    window.press("enter");
    window.see(GROUP, "3 tests");
    window.click("button", "Audit trail");
    window.see("article li", "merged 2 groups");
    window.see("article li", "split off 1 test");
}

#[test]
fn a_verdict_on_one_test_leaves_the_others_and_a_rule_decides_the_rest() {
    let desktop = Desktop::start();
    let tests = [("pays", REFUSED), ("refunds", REFUSED), ("lends", "the shelf is empty")];
    let window = desktop.open(&[&desktop.report(1, &tests)]);
    window.click(GROUP, "2 tests");
    window.click(".members [role=option]", "refunds");
    window.see(".result h3", "refunds");
    window.press("shift+x 2");
    window.see(".own", "Automation issue");
    window.see(".progress", "2 left to judge");

    window.press("r");
    window.see("dialog", "Matches 2 of 3 failures");
    window.click("dialog label", "Product bug");
    window.audit("rule");
    window.click("dialog button", "Save rule");
    window.see(".progress", "1 left to judge");
    assert!(window.see(".verdict", "a project rule").contains("Product bug"));

    window.press("f");
    window.see("dialog", "Novelty");
    window.write("project rule");
    window.press("enter");
    window.see(".tag", "Verdict from: Project rule");
    eventually(|| (window.texts(GROUP).len() == 1).then_some(()).ok_or("the filter left other groups".into()));
    window.press("/");
    window.write("shelf");
    window.see("main", "No failure fits");
}

#[test]
fn the_graph_leads_to_a_group_and_on_to_its_evidence() {
    let desktop = Desktop::start();
    let window = desktop.open_sample();
    window.press("g g");
    window.click(".node[aria-label*=renewal_count] circle", "");
    window.see("aside a", "test_renewal_moves_due_date");
    window.audit("graph");
    window.click("aside button", "Open in Triage");
    window.see("article h2", "renewal_count");
    window.click("button", "The eight questions");
    window.see("article li", "Did the product itself raise the error?");
    window.click("button.evidence", "HTTP/1.1 500");
    window.see(".result [aria-current=true]", "HTTP/1.1 500 Internal Server Error");
    let in_sight =
        "const { top, bottom } = document.querySelector('.result [aria-current=true]').getBoundingClientRect();
        return top > 0 && bottom < innerHeight";
    eventually(|| (window.script(in_sight, &[]) == true).then_some(()).ok_or("the line is out of sight".into()));
    window.audit("triage-evidence");
}

#[test]
fn a_result_shows_its_attempts_the_difference_and_its_screenshot() {
    let desktop = Desktop::start();
    let window = desktop.open_sample();
    window.click(GROUP, "pass on retry");
    window.click(".result button", "Side by side");
    window.see(".result h4", "Attempt 2");
    window.see(".difference [data-tone=passed] mark", "sent");
    window.see(".difference [data-tone=failed] mark", "queued");
    window.audit("triage-attempts");

    window.click(GROUP, "find_element_by_id");
    window.see(".line.test", "test_website.py");
    let drawn = "return document.querySelector('.result img')?.naturalWidth > 0";
    eventually(|| (window.script(drawn, &[]) == true).then_some(()).ok_or("the screenshot is not shown".into()));
}
