//! Folders and archives as teams have them.

use faultline_import::plan;
use faultline_model::{Layout, Outcome};

use crate::support::{Folder, Run, allure, import, junit, one_run, sample_text, zip};

const LOANS: &str = "org.example.LoanTest";

fn names(runs: &[Run]) -> Vec<&str> {
    runs.iter().map(|run| run.read.facts.name.as_str()).collect()
}

#[test]
fn a_repository_gives_its_reports_and_says_what_it_left() {
    let report = junit(LOANS, 1, &["lends", "renews!"]);
    let folder = Folder::new()
        .with("loans/target/surefire-reports/TEST-a.xml", &report)
        .with("members/build/résultats de test/données.txt", junit("org.example.MemberTest", 1, &["enrols"]))
        .with("loans/src/test/resources/old.xml", junit(LOANS, 2, &["old"]))
        .with("node_modules/reporter/junit.xml", junit("other", 1, &["foreign"]))
        .with("pom.xml", "<project/>")
        .with("tsconfig.test-unit.json", "{\n// comments\n}")
        .with("logo.png", [0x89, 0]);
    let run = folder.run();
    assert_eq!(run.counts(), [2, 1, 0, 0, 0]);
    assert!(run.files().broken.is_empty());
    assert!(matches!(&run.files().skipped[..], [only] if only.path.ends_with("old.xml")));
    let planned = plan(&[folder.path("")], Layout::Guess, &()).unwrap();
    assert_eq!((planned.passed_over, planned.alternatives), (3, vec![Layout::RunPerPart]));
}

#[test]
fn builds_become_runs_in_the_order_of_their_numbers() {
    let build = |folder: Folder, (name, tests): (_, [&str; 2])| {
        folder.with(&format!("{name}/junit.xml"), junit(LOANS, 0, &tests))
    };
    let builds = [("build-10", ["a", "b!"]), ("build-9", ["a!", "b"]), ("build-8", ["a", "b"])];
    let folder = builds.into_iter().fold(Folder::new(), build);
    let runs = folder.runs(Layout::Guess);
    assert_eq!(names(&runs), ["build-8", "build-9", "build-10"]);
    assert!(runs.is_sorted_by(|a, b| a.read.facts.started_at < b.read.facts.started_at));
    let as_one = folder.runs(Layout::OneRun).remove(0);
    assert_eq!(as_one.counts(), [4, 2, 0, 0, 0]);
    assert!(as_one.files().warnings[0].reason.contains("each is counted"));
}

#[test]
fn shards_become_one_run_even_as_zips_in_a_zip() {
    let shard = |name| zip(&[("out/junit.xml", junit(LOANS, 1, &[name]).as_bytes())]);
    let folder = Folder::new().with("artifact.zip", zip(&[("1.zip", &shard("a")), ("2.zip", &shard("b!"))]));
    assert_eq!(folder.run().counts(), [1, 1, 0, 0, 0]);
    assert_eq!(names(&folder.runs(Layout::RunPerPart)), ["1", "2"]);
    assert_eq!(names(&[one_run(folder.path("artifact.zip"))]), ["artifact"]);
}

#[test]
fn builds_that_hold_shards_are_a_run_each() {
    let shards = [(1, "a"), (1, "b"), (2, "a"), (2, "b!")];
    let add = |folder: Folder, (day, test)| folder.with(&format!("{day}/{test}/r.xml"), junit(LOANS, day, &[test]));
    let runs = shards.into_iter().fold(Folder::new(), add).runs(Layout::Guess);
    assert_eq!(runs.iter().map(Run::counts).collect::<Vec<_>>(), [[2, 0, 0, 0, 0], [1, 1, 0, 0, 0]]);
}

#[test]
fn one_run_in_several_formats_counts_once_from_the_richest() {
    let cases: [(&[&str], &str, [u32; 5]); 6] = [
        // Allure leaves out the file that failed to load, so that one comes from JUnit.
        (&["junit-pytest", "allure-results", "allure2-report", "allure3-report"], "Allure results", [3, 4, 2, 1, 1]),
        (&["junit-playwright", "playwright-json", "playwright-html"], "Playwright HTML", [4, 4, 1, 1, 0]),
        (&["junit-jest", "jest-json", "ctrf"], "Jest or Vitest JSON", [3, 4, 2, 1, 1]),
        (&["junit-jest", "ctrf"], "CTRF", [3, 4, 2, 1, 1]),
        (&["cucumber-json", "cucumber-messages"], "Cucumber messages", [3, 4, 1, 1, 0]),
        (&["mocha-json", "mochawesome"], "Mochawesome JSON", [3, 4, 2, 0, 1]),
    ];
    for (samples, richest, counts) in cases {
        let run =
            samples.iter().fold(Folder::new(), |folder, it| folder.with_sample(it, &format!("formats/{it}"))).run();
        assert_eq!((run.counts(), run.files().skipped.len()), (counts, samples.len() - 1), "{samples:?}");
        assert!(matches!(&run.files().read[..], [only] if only.format == richest), "{:?}", run.files());
    }
}

#[test]
fn surefire_testng_and_allure_side_by_side_count_once_despite_titles() {
    let titled = |method: &str, second| {
        allure(method, "passed", second).replace(&format!("\"name\":\"{method}"), "\"name\":\"A title")
    };
    let calls = ["lends", "renews"].map(|name| format!(r#"<test-method name="{name}" status="PASS"/>"#)).concat();
    let testng = format!(
        r#"<testng-results><suite><test><class name="{LOANS}">{calls}</class></test></suite></testng-results>"#
    );
    let run = Folder::new()
        .with("allure-results/1-result.json", titled("lends", 0))
        .with("allure-results/2-result.json", titled("renews", 1))
        .with("surefire-reports/testng-results.xml", testng)
        .with("surefire-reports/TEST-TestSuite.xml", junit(LOANS, 1, &["lends", "renews"]))
        .with("surefire-reports/junitreports/TEST-LoanTest.xml", junit(LOANS, 2, &["renews", "lends"]))
        .with("surefire-reports/TEST-Unit.xml", junit("org.example.FineTest", 1, &["lends!"]))
        .with("extent/index.html", sample_text("synthetic/extent-classic/report.html"))
        .run();
    assert_eq!((run.counts(), run.files().skipped.len()), ([2, 1, 0, 0, 0], 4));
}

#[test]
fn tests_that_only_the_poorer_report_has_are_kept() {
    let run = Folder::new()
        .with("allure-results/1-result.json", allure("a", "passed", 0))
        .with("allure-results/2-result.json", allure("b", "passed", 1))
        .with("junit.xml", junit(LOANS, 1, &["a", "b", "c!", "d"]))
        .run();
    assert_eq!(run.counts(), [3, 1, 0, 0, 0]);
}

#[test]
fn a_stale_richer_report_that_hides_a_failure_gets_a_warning() {
    let folder = Folder::new()
        .with("allure/1-result.json", allure("a", "passed", 0))
        .with("junit.xml", junit(LOANS, 2, &["a!"]));
    assert!(folder.run().files().warnings[0].reason.contains("different runs"));
}

#[test]
fn a_merged_report_beside_its_parts_counts_once() {
    let (first, second) = (junit(LOANS, 1, &["a", "b!"]), junit("org.example.FineTest", 1, &["c"]));
    let run = Folder::new()
        .with("TESTS-TestSuites.xml", format!("<testsuites>{first}{second}</testsuites>"))
        .with("TEST-1.xml", first)
        .with("TEST-2.xml", &second)
        .with("copy/TEST-2.xml", second)
        .run();
    assert_eq!((run.counts(), run.files().skipped.len()), ([2, 1, 0, 0, 0], 2));
}

#[test]
fn a_broken_file_gives_none_of_its_results_and_is_named() {
    let cut = junit("org.example.FineTest", 1, &["x", "y!"]).replace("</testsuite>", "");
    let run =
        Folder::new().with("TEST-a.xml", junit(LOANS, 1, &["a"])).with("TEST-b.xml", cut).with("TEST-c.xml", "").run();
    assert_eq!(run.counts(), [1, 0, 0, 0, 0]);
    let broken: Vec<_> =
        run.files().broken.iter().map(|it| format!("{} {}", &it.path[it.path.len() - 10..], it.reason)).collect();
    assert_eq!(
        broken,
        ["TEST-c.xml the file is empty", "TEST-b.xml the XML is cut off: it ends before its elements are closed"]
    );

    let whole = allure("b", "failed", 1);
    let run = Folder::new().with("1-result.json", allure("a", "passed", 0)).with("2-result.json", &whole[..40]).run();
    assert_eq!((run.counts(), run.files().broken.len()), ([1, 0, 0, 0, 0], 1));
}

fn uncleaned_allure_folder() -> Folder {
    let attempts = [
        ("a", "passed", 0),
        ("b", "failed", 1),
        ("c", "failed", 2),
        ("c", "passed", 3),
        ("a", "passed", 30),
        ("b", "passed", 31),
    ];
    attempts
        .into_iter()
        .fold(Folder::new(), |it, (name, status, at)| it.with(&format!("{at}-result.json"), allure(name, status, at)))
}

#[test]
fn launches_left_in_one_allure_folder_are_attempts_or_runs() {
    let folder = uncleaned_allure_folder();
    let run = folder.run();
    assert!(run.read.several_launches);
    assert_eq!(run.counts(), [3, 0, 0, 2, 0]);
    assert_eq!(["b", "c"].map(|name| run.test(name).attempts[1].separate_launch), [true, false]);
    let launches = folder.runs(Layout::RunPerLaunch);
    assert_eq!(launches.iter().map(Run::counts).collect::<Vec<_>>(), [[2, 1, 0, 1, 0], [2, 0, 0, 0, 0]]);
    assert_eq!(launches.iter().map(|run| run.read.file_digests.len()).collect::<Vec<_>>(), [4, 2]);
}

#[test]
fn the_files_of_an_allure_folder_given_one_by_one_are_that_folder() {
    let folder = uncleaned_allure_folder();
    let files: Vec<_> = std::fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(import(&files, Layout::Guess).unwrap().remove(0).results, folder.run().results);
}

#[test]
fn one_browsers_pass_does_not_hide_anothers_failure() {
    let on = |browser, status, at| {
        allure("a", status, at).replacen(
            '{',
            &format!(r#"{{"parameters":[{{"name":"browser","value":"{browser}"}}],"#),
            1,
        )
    };
    let run = Folder::new()
        .with("1-result.json", on("firefox", "failed", 0))
        .with("2-result.json", on("chrome", "passed", 1))
        .run();
    let outcomes: Vec<_> = run.results.iter().map(|test| (test.variant.as_deref().unwrap(), test.outcome())).collect();
    assert_eq!(outcomes, [("firefox", Outcome::Failed), ("chrome", Outcome::Passed)]);
}

#[test]
fn an_attachment_with_another_machines_path_is_found_in_its_own_run() {
    let report = |day| {
        let output = r"<system-out>[[ATTACHMENT|D:\agent\work\shots\renews\failed.png]]</system-out></testcase>";
        junit(LOANS, day, &["renews!"]).replace("</testcase>", output)
    };
    let runs = Folder::new()
        .with("1/reports/junit.xml", report(1))
        .with("1/shots/lends/failed.png", "of another test")
        .with("1/shots/renews/failed.png", "first")
        .with("2/reports/junit.xml", report(2))
        .with("2/shots/lends/failed.png", "of another test")
        .runs(Layout::Guess);
    assert_eq!([runs[0].attached(), runs[1].attached()], [Some(b"first".as_slice()), None]);
    assert!(runs[1].files().warnings[0].reason.contains("failed.png"));
}

#[test]
fn builds_are_found_at_any_depth() {
    let filed = |paths: &[(&str, &str)]| {
        let add = |folder: Folder, (day, (path, class)): (u32, &(&str, &str))| {
            folder.with(&format!("{path}/r.xml"), junit(class, day, &["a"]))
        };
        (1..).zip(paths).fold(Folder::new(), add).runs(Layout::Guess)
    };
    let by_month = filed(&[("11/1", "A"), ("11/2", "A"), ("12/1", "A"), ("12/2", "A")]);
    assert_eq!(names(&by_month), ["11/1", "11/2", "12/1", "12/2"]);
    let by_suite = filed(&[("api/1", "A"), ("api/2", "A"), ("api/3", "A"), ("ui/1", "B"), ("ui/2", "B")]);
    assert_eq!(names(&by_suite), ["api/1", "api/2", "api/3", "ui/1", "ui/2"]);
    assert_eq!(filed(&[("app/debug", "A"), ("app/release", "A"), ("core/debug", "B")]).len(), 1);
}

#[test]
fn a_history_of_very_many_files_is_read_build_by_build() {
    let mut folder = Folder::new().with("notes.md", "").with("assets/logo.png", "");
    for build in (1..=20).rev() {
        folder = folder.with(&format!("build-{build}/junit.xml"), junit(LOANS, 0, &["lends", "renews!"]));
        folder = (0..500).fold(folder, |folder, picture| folder.with(&format!("build-{build}/{picture}.png"), ""));
    }
    let planned = plan(&[folder.path("")], Layout::Guess, &()).unwrap();
    assert_eq!((planned.passed_over, planned.alternatives), (2, vec![Layout::OneRun]));
    let runs = folder.runs(Layout::Guess);
    assert_eq!(names(&runs), Vec::from_iter((1..=20).map(|build| format!("build-{build}"))));
    assert!(runs.iter().all(|run| run.counts() == [1, 1, 0, 0, 0] && run.read.passed_over == 500));
    assert!(runs.is_sorted_by(|a, b| a.read.facts.started_at < b.read.facts.started_at));

    let again = junit(LOANS, 1, &["lends", "renews"]);
    let folder = folder
        .with("build-21/monday/junit.xml", &again)
        .with("build-21/tuesday/junit.xml", junit(LOANS, 2, &["lends"]));
    let refusal = import(&[folder.path("")], Layout::Guess).err().unwrap().to_string();
    assert!(refusal.contains("build-21: it holds several runs"), "{refusal}");

    for shard in 1..=20 {
        std::fs::write(
            folder.path(&format!("build-{shard}/junit.xml")),
            junit(&format!("Shard{shard}"), 0, &["lends"]),
        )
        .unwrap();
    }
    std::fs::remove_dir_all(folder.path("build-21")).unwrap();
    assert_eq!(folder.run().counts(), [20, 0, 0, 0, 0]);
}

#[cfg(unix)]
#[test]
fn a_socket_among_many_folders_is_passed_by() {
    let module = |folder: Folder, n| folder.with(&format!("m{n}/junit.xml"), junit(&format!("M{n}"), 1, &["lends"]));
    let folder = (0..20).fold(Folder::new(), module);
    let _socket = std::os::unix::net::UnixListener::bind(folder.path("daemon.sock")).unwrap();
    assert_eq!(folder.run().counts(), [20, 0, 0, 0, 0]);
}
