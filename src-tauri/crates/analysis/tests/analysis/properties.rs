//! Seeded, so that a failure here fails everywhere.

use faultline_analysis::trace::annotate;
use faultline_analysis::{fingerprint, identity};
use faultline_model::{AnalysisSettings, Signature};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;
use crate::traces::{FRAMES, numbered};

fn signature(report: &str) -> Signature {
    fingerprint(&failed("pays", report), &AnalysisSettings::default()).signature()
}

/// Pieces of real reports, cut anywhere and mixed with multi-byte text.
fn debris() -> impl Strategy<Value = String> {
    let lines: Vec<&str> = include_str!("spellings.txt").lines().collect();
    let piece = (prop::sample::select(lines), 0..120_usize, 0..200_usize, "[ \n\té…𠮷\u{1b}\"'(:\\\\]{0,2}");
    let cut = |(line, from, length, glue): (&str, usize, usize, String)| {
        line.chars().skip(from.saturating_sub(60)).take(length).chain(glue.chars()).collect::<String>()
    };
    prop::collection::vec(piece.prop_map(cut), 0..8).prop_map(|pieces| pieces.concat())
}

fn noise() -> impl Strategy<Value = [String; 4]> {
    let uuid = "[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}";
    (uuid, "20[0-9]{2}-0[1-9]-1[0-9]T1[0-9]:[0-5][0-9]:[0-5][0-9](\\.[0-9]{3,6})?Z", "[1-9][0-9]{0,7}", "[34][0-9]{4}")
        .prop_map(Into::into)
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn with_frames(frames: &[&str; 3], line: u32, libraries: usize) -> String {
    let frames = [vec![frames[0]; libraries], frames[1..].to_vec()].concat();
    frames.iter().fold("Error: odd\n\n".to_owned(), |trace, frame| format!("{trace}\n{}", numbered(frame, line)))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_analysed(report in debris(), log in debris(), page in debris(), name in debris()) {
        let result = failed(&name, &report).logging(&log).showing(&page);
        prop_assert_eq!(annotate(&report, &result, &AnalysisSettings::default()).len(), report.lines().count());
        prop_assert_eq!(identity(&identity(&name)).into_owned(), identity(&name));
        let said = Bench::default().run(&[failed("creates", &log), result.clone(), result]);
        prop_assert!(!said[1].headline.is_empty());
    }

    #[test]
    fn limits_cut_long_text_anywhere(start in debris(), filler in "[é𠮷a :/'{]{1,5}", times in 50..900_usize) {
        let long = format!("{start}{}{start}", filler.repeat(times));
        prop_assert!(alone(failed("pays", &long).logging(&long)).headline.len() < 170);
    }

    #[test]
    fn noise_leaves_the_signature_alone(one in noise(), other in noise(), gap in "[ \t]{1,3}") {
        let report = |[uuid, time, id, port]: &[String; 4], gap: &str| format!("Error: order {id}{gap}({uuid}) was late at {time} on app.test:{port}");
        prop_assert_eq!(signature(&report(&one, " ")), signature(&format!("\u{1b}[31m{}\u{1b}[0m", report(&other, &gap))));
    }

    #[test]
    fn statuses_always_change_the_signature(one in 400..600_u16, other in 400..600_u16) {
        for before in ["status", "HTTP/1.1", "GET /a ->", "the request got"] {
            let [first, second] = [one, other].map(|status| signature(&format!("Error: {before} {status}")));
            prop_assert_eq!(first == second, one == other);
        }
    }

    #[test]
    fn lines_and_library_frames_leave_the_signature_alone(line in 2..9999_u32, libraries in 0..5_usize) {
        for frames in FRAMES {
            prop_assert_eq!(signature(&with_frames(frames, 1, 0)), signature(&with_frames(frames, line, libraries)));
        }
    }
}
