//! `faultline.toml`.

use crate::gate::{CATALOGUE, OVERDUE};
use crate::support::*;

fn with_file(text: &str) -> Faultline {
    let faultline = Faultline::new();
    faultline.write("faultline.toml", format!("project = \"library\"\n{text}"));
    faultline
}

#[test]
fn its_rules_and_gate_policy_apply_while_it_is_there() {
    let faultline =
        with_file("[gate]\nfail_on = ['product_bug']\n[[rules]]\npattern = 'fee schedule'\ntype = 'system_issue'");
    let run = faultline.next_run(&[failed("renews", OVERDUE)]);
    assert_eq!(run.failure("renews")["analysis"]["source"], "rule");
    assert_eq!(faultline.json(&["project", "list"])["projects"][0]["name"], "library");
    faultline.gate_passes(&[]);
    std::fs::remove_file(faultline.path("faultline.toml")).unwrap();
    faultline.gate_fails(&[], "renews");
}

#[test]
fn its_quarantine_covers_the_listed_signatures_until_its_date() {
    let faultline = with_file("");
    let signature = faultline.next_run(&[failed("renews", OVERDUE)]).failure("renews")["signature"].clone();
    let list_until = |until: &str| {
        let entry = format!("test = 'org.example.LoanTest > renews'\nsignatures = [{signature}]\nreason = 'races'");
        let text = format!("project = 'library'\n[[quarantine]]\n{entry}\nsince = 2026-01-01\nuntil = {until}");
        faultline.write("faultline.toml", text);
    };
    list_until("2020-01-31");
    faultline.gate_fails(&[], "expired on 31 Jan 2020");
    list_until("'2999-01-31'");
    faultline.gate_passes(&[]);
    faultline.next_run(&[failed("renews", CATALOGUE)]);
    faultline.gate_fails(&[], "for a different failure");
    faultline.next_run(&[passed("renews")]);
    faultline.next_run(&[failed("renews", OVERDUE)]);
    faultline.gate_fails(&[], "back again");
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (text, expected) in [
        ("[ai]\nurl = 'http://127.0.0.1:1'", "line 2: unknown field `ai`"),
        ("[gate]\n\nmin_pass_rate = 0.9", "line 4: a pass rate is a percentage"),
        ("[gate]\noptional_suites = ['[a']", "line 3: error parsing glob"),
        ("[[rules]]\ntype = 'product_bug'\npattern = '('", "line 4: the pattern is not a valid"),
        ("[[rules]]\npattern = 'x'\ntype = 'bug'", "line 4: unknown variant `bug`"),
        ("[[quarantine]]\nuntil = '01/02/2027'", "line 3: write a date"),
        ("[analysis]\nrepository = '..'", "line 3: the path must"),
        ("[gate\n", "line 2: "),
    ] {
        let refusal = with_file(text).refusal(&["runs"]);
        assert!(refusal.contains(&format!("faultline.toml, {expected}")), "{refusal}");
    }
}

#[test]
fn it_reads_as_windows_saves_it_and_leaves_other_projects_alone() {
    let faultline = Faultline::new();
    let text = "\u{feff}project = 'library'\r\n[gate]\r\nmin_pass_rate = 50\r\n";
    faultline.write("faultline.toml", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    faultline.next_run(&[failed("renews", OVERDUE), passed("lists")]);
    faultline.gate_passes(&[]);
    faultline.json(&["import", "day-1", "--project", "other"]);
    faultline.gate_fails(&["--project", "other"], "renews");
}

#[test]
fn a_build_is_not_judged_by_the_file_in_another_checkout() {
    let faultline = Faultline::new();
    faultline.write("other/faultline.toml", "project = 'library'\n[gate]\nmin_pass_rate = 50");
    faultline.write("junit.xml", junit(1, &[failed("renews", OVERDUE), passed("lists")]));
    faultline.json(&["import", "junit.xml", "--config", "other/faultline.toml"]);
    faultline.gate_passes(&[]);
    assert_eq!(faultline.in_build(1, &["gate"]).status.code(), Some(1));
}

#[test]
fn its_owners_apply_at_once_travel_in_a_bundle_and_go_with_it() {
    let faultline = with_file("");
    faultline.next_run(&[passed("renews"), passed("lists")]);
    let owners = |faultline: &Faultline| faultline.json(&["owners"])["owners"].to_string();
    faultline.write("faultline.toml", "project = 'library'\n[[owners]]\npattern = 'Loan*renews'\nowner = 'Desk'");
    assert_eq!(owners(&faultline), r#"[{"owner":"","tests":1},{"owner":"Desk","tests":1}]"#);

    faultline.json(&["bundle", "export", "library.faultline"]);
    let colleague = Faultline::new();
    colleague.json(&["bundle", "import", &faultline.path("library.faultline").display().to_string()]);
    assert_eq!(owners(&colleague), owners(&faultline));

    faultline.write("faultline.toml", "project = 'library'");
    assert_eq!(owners(&faultline), r#"[{"owner":"","tests":2}]"#);
}
