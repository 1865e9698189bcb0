//! Verdict files and bundles, between databases.

use std::fs;
use std::io::Read;

use serde_json::{Value, json};

use crate::gate::{CATALOGUE, OVERDUE};
use crate::support::*;

const SECRET: &str = "c0rrect-horse-9";

impl Faultline {
    fn judge_test_of(&self, run: &Shown, test: &str, description: &str) {
        self.json(&["verdict", "set", &run.group(test), "--type", "product_bug", "--description", description]);
    }

    fn exported(&self) -> String {
        self.json(&["verdict", "export", "verdicts.jsonl"]);
        self.path("verdicts.jsonl").display().to_string()
    }
}

#[test]
fn a_testers_decision_turns_the_gate_of_another_database_green_and_leaks_no_secret() {
    let message = format!("sign-in was refused for password={SECRET} at the lending desk");
    let cases = [failed("renews", &message), passed("lists")];
    let (tester, ci) = (Faultline::new(), Faultline::new());
    let run = tester.next_run(&cases);
    tester.judge_test_of(&run, "renews", &format!("{SECRET} has expired"));
    tester.json(&["accept", "renews", "--reason", "fix is due"]);
    let file = tester.exported();
    assert!(!fs::read_to_string(&file).unwrap().contains(SECRET));

    ci.next_run(&cases);
    ci.gate_fails(&[], "renews");
    assert_eq!(ci.json(&["verdict", "import", &file]), json!({ "added": 2, "known": 0 }));
    ci.gate_passes(&[]);
    assert_eq!(ci.show("1").verdict("renews"), Some("[masked] has expired"));

    tester.json(&["waivers", "--lift", "renews"]);
    assert_eq!(ci.json(&["verdict", "import", &tester.exported()]), json!({ "added": 1, "known": 2 }));
    ci.gate_fails(&[], "renews");
}

#[test]
fn decisions_wait_for_failures_that_have_not_happened_here_yet() {
    let cases = [failed("renews", OVERDUE), failed("extends", OVERDUE), failed("lists", CATALOGUE)];
    let (tester, colleague) = (Faultline::new(), Faultline::new());
    let run = tester.next_run(&cases);
    tester.json(&["group", "merge", &run.group("renews"), &run.group("lists")]);
    tester.json(&["group", "split", &tester.show("1").group("extends"), "--test", "extends"]);
    tester.judge_test_of(&tester.show("1"), "renews", "one cause");
    tester.json(&["accept", "renews", "--reason", "fix is due"]);

    colleague.json(&["verdict", "import", &tester.exported(), "--project", "library"]);
    colleague.write("junit.xml", junit(1, &cases));
    colleague.json(&["import", "junit.xml", "--project", "library"]);
    let run = colleague.show("1");
    assert_eq!(run.group("renews"), run.group("lists"));
    assert_eq!(
        [run.verdict("renews"), run.verdict("lists"), run.verdict("extends")],
        [Some("one cause"), Some("one cause"), None]
    );
    colleague.gate_fails(&[], "2 failures stop it");
}

#[test]
fn the_later_verdict_wins_everywhere_in_any_order_and_the_other_stays_in_the_trail() {
    let everyone = [(); 4].map(|()| Faultline::new());
    let runs = everyone.each_ref().map(|faultline| faultline.next_run(&[failed("renews", OVERDUE)]));
    everyone[0].judge_test_of(&runs[0], "renews", "earlier");
    everyone[1].judge_test_of(&runs[1], "renews", "later");
    let files = [everyone[0].exported(), everyone[1].exported()];
    for (faultline, order) in everyone.iter().zip([[1, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0]]) {
        order.iter().for_each(|&at| drop(faultline.json(&["verdict", "import", &files[at]])));
        assert_eq!(faultline.show("1").verdict("renews"), Some("later"));
        assert_eq!(faultline.json(&["verdict", "log"])["entries"].as_array().unwrap().len(), 2);
    }
    let texts = everyone.each_ref().map(|faultline| fs::read_to_string(faultline.exported()).unwrap());
    assert!(texts.iter().all(|text| *text == texts[0]));
}

#[test]
fn an_export_keeps_a_colleagues_lines_and_a_broken_file_changes_nothing() {
    let (tester, colleague) = (Faultline::new(), Faultline::new());
    tester.judge_test_of(&tester.next_run(&[failed("renews", OVERDUE)]), "renews", "mine");
    colleague.judge_test_of(&colleague.next_run(&[failed("lists", CATALOGUE)]), "lists", "theirs");
    let file = tester.exported();
    assert_eq!(colleague.json(&["verdict", "export", &file]), json!({ "added": 1, "known": 1 }));

    let conflicted = fs::read_to_string(&file).unwrap() + "<<<<<<< HEAD\n";
    fs::write(&file, &conflicted).unwrap();
    for direction in ["import", "export"] {
        assert!(tester.refusal(&["verdict", direction, &file]).contains("line 3: git has left a merge conflict"));
    }
    assert_eq!(fs::read_to_string(&file).unwrap(), conflicted);
    assert_eq!(tester.json(&["verdict", "log"])["entries"].as_array().unwrap().len(), 1);
}

#[test]
fn a_bundle_carries_runs_attachments_verdicts_and_rules_once_and_masked() {
    let (tester, colleague) = (Faultline::new(), Faultline::new());
    tester.json(&["import", &sample("formats/playwright-json"), "--project", "library"]);
    tester.json(&["rule", "add", "shelf mark", "--type", "system_issue"]);
    let message = format!("sign-in was refused for password={SECRET}");
    tester.write("junit.xml", junit(9000, &[failed("renews", &message), failed("lists", CATALOGUE)]));
    tester.json(&["import", "junit.xml", "--project", "library"]);
    tester.judge_test_of(&tester.show("2"), "renews", "expired");
    tester.json(&["bundle", "export", "library.faultline"]);
    let file = tester.path("library.faultline").display().to_string();

    let mut archive = zip::ZipArchive::new(fs::File::open(&file).unwrap()).unwrap();
    let mut contents = Vec::new();
    (0..archive.len()).for_each(|at| _ = archive.by_index(at).unwrap().read_to_end(&mut contents).unwrap());
    assert!(!String::from_utf8_lossy(&contents).contains(SECRET));
    assert!(contents.windows(4).any(|bytes| bytes == b"\x89PNG"));

    assert_eq!(colleague.json(&["bundle", "import", &file])["runs"], json!({ "added": 2, "known": 0 }));
    assert_eq!(colleague.json(&["bundle", "import", &file])["runs"], json!({ "added": 0, "known": 2 }));
    let told = |faultline: &Faultline, run| -> Vec<Value> {
        let shown = faultline.show(run).0;
        let failures = shown["failures"].as_array().unwrap().iter();
        let verdicts = failures
            .flat_map(|failure| ["defect_type", "source", "auto_analysed"].map(|key| failure["analysis"][key].clone()));
        verdicts.chain([shown["run"]["counts"].clone()]).collect()
    };
    assert_eq!([told(&colleague, "1"), told(&colleague, "2")], [told(&tester, "1"), told(&tester, "2")]);
    let report = tester.path("junit.xml").display().to_string();
    assert_eq!(colleague.json(&["import", &report])["runs"][0]["change"], "unchanged");
    assert!(colleague.refusal(&["bundle", "import", &report]).contains("not a whole Faultline bundle"));
}

#[test]
fn verdicts_that_arrive_early_change_no_group_and_reach_the_failures_that_they_reach_at_home() {
    let (tester, colleague) = (Faultline::new(), Faultline::new());
    let story = sample("tour");
    let runs = tester.json(&["import", &story, "--project", "library"])["runs"].as_array().unwrap().len();
    let groups = tester.show(&(runs - 1).to_string()).0["groups"].clone();
    for group in groups.as_array().unwrap().iter().map(|group| group["id"].to_string()) {
        let run = (runs - 1).to_string();
        tester.json(&["verdict", "set", &group, "--run", &run, "--type", "product_bug", "--description", &group]);
    }
    colleague.json(&["verdict", "import", &tester.exported(), "--project", "library"]);
    colleague.json(&["import", &story, "--project", "library"]);
    let told = |faultline: &Faultline| {
        let shown = faultline.show(&runs.to_string()).0;
        let failures = shown["failures"].as_array().unwrap();
        let first_of_group = |failure: &Value| failures.iter().position(|other| other["group"] == failure["group"]);
        let verdict = |analysis: &Value| (analysis["source"] == "user").then(|| analysis["description"].clone());
        Vec::from_iter(failures.iter().map(|failure| (first_of_group(failure), verdict(&failure["analysis"]))))
    };
    assert!(told(&tester).iter().any(|(_, verdict)| verdict.is_some()));
    assert_eq!(told(&colleague), told(&tester));
}

#[test]
fn a_bundle_masks_a_secret_that_only_the_result_or_only_its_attachment_names() {
    let faultline = Faultline::new();
    let output = "<system-out>password=hunter2hunter2\n[[ATTACHMENT|reply.txt]]</system-out></testcase>";
    faultline.write("day-1/reply.txt", "api_key=hunter3hunter3\nwelcome, hunter2hunter2");
    faultline.write(
        "day-1/junit.xml",
        junit(1, &[failed("renews", "refused hunter3hunter3").replace("</testcase>", output)]),
    );
    faultline.json(&["import", "day-1"]);
    faultline.json(&["bundle", "export", "library.faultline"]);
    let mut archive = zip::ZipArchive::new(std::fs::File::open(faultline.path("library.faultline")).unwrap()).unwrap();
    let all: String =
        (0..archive.len()).map(|at| std::io::read_to_string(archive.by_index(at).unwrap()).unwrap()).collect();
    assert!(all.contains("welcome, [masked]") && all.contains("refused [masked]") && !all.contains("hunter"), "{all}");
}
