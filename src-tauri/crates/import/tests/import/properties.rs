//! Seeded, so that a failure repeats.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::formats::SAMPLES;
use crate::support::{report, sample, try_report};

/// The samples that are one file.
fn single_files() -> Vec<Vec<u8>> {
    let only_file = |folder: &&str| {
        let mut files = fs::read_dir(sample(folder)).unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_file());
        files.next().filter(|_| files.next().is_none())
    };
    SAMPLES.iter().filter_map(only_file).map(|path| fs::read(path).unwrap()).collect()
}

fn documents() -> Vec<Vec<u8>> {
    let is_document = |content: &Vec<u8>| {
        content.starts_with(b"<?xml") || serde_json::from_slice::<serde_json::Value>(content).is_ok()
    };
    single_files().into_iter().filter(is_document).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn junit_tests_come_back_as_they_were_written(tests in prop::collection::vec(("[!-Z^-~é-ü一-龥][ -Z^-~]{0,12}x", 0..4_usize, 0..99_999_u32), 1..20)) {
        let bodies = ["", "<failure/>", "<skipped/>", "<flakyError/>"];
        let cases = tests.iter().map(|(name, body, millis)| {
            let name = quick_xml::escape::escape(name);
            format!("<testcase name=\"{name}\" time=\"{}.{:03}\">{}</testcase>", millis / 1000, millis % 1000, bodies[*body])
        });
        let run = report(format!("<testsuite tests=\"0\">{}</testsuite>", cases.collect::<String>()));
        let count = |body| tests.iter().filter(|test| test.1 == body).count() as u32;
        prop_assert_eq!(run.counts(), [count(0) + count(3), count(1), count(2), count(3), 0]);
        let read: Vec<_> = run.results.iter().map(|test| (&test.name, test.duration_ms())).collect();
        prop_assert_eq!(read, tests.iter().map(|test| (&test.0, test.2)).collect::<Vec<_>>());
    }

    #[test]
    fn a_document_that_is_cut_off_is_never_counted(document in select(documents()), end: Index) {
        let cut = &document[..end.index(document.trim_ascii_end().len())];
        prop_assert!(try_report(cut).is_err());
    }

    #[test]
    fn a_damaged_report_is_refused_or_gives_sound_results(
        mut content in select(single_files()),
        edits in prop::collection::vec((any::<Index>(), 0..40_usize, prop::collection::vec(any::<u8>(), 0..4)), 1..4),
    ) {
        for (at, length, bytes) in edits {
            let at = at.index(content.len());
            content.splice(at..(at + length).min(content.len()), bytes);
        }
        for result in try_report(content).into_iter().flat_map(|run| run.results) {
            prop_assert!(!result.attempts.is_empty() && !result.name.is_empty());
            prop_assert!(!result.full_name().contains(['\x1b', '\0', '\r']));
        }
    }
}
