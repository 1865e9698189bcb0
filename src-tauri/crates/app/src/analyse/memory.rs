//! Reuses a confident finding of the classifier where the same failure now shows too little to decide.

use faultline_analysis::Analysed;
use faultline_analysis::conclusion::HIGH_CONFIDENCE;
use faultline_model::{Claim, DefectType, Evidence, Finding, Outcome, Place, Source};
use faultline_store::{FailedTest, FailureRow, Store};

use crate::Result;
use crate::history::History;

/// Below [`HIGH_CONFIDENCE`], so that a reused finding is never itself remembered.
const REUSED_CONFIDENCE: f64 = 0.8;

pub fn recall(store: &Store, history: &History, failed: &[FailedTest], analysed: &mut Analysed) -> Result<()> {
    for (test, placed) in failed.iter().zip(&analysed.failures) {
        let finding = &mut analysed.findings[placed.finding];
        if finding.defect_type != DefectType::ToInvestigate
            || finding.source != Source::Classifier
            || test.result.outcome() != Outcome::Failed
        {
            continue;
        }
        // A test that looked flaky and now keeps failing is no longer the same case.
        let reusable = |row: &&FailureRow| {
            let decided = ![DefectType::ToInvestigate, DefectType::FollowUpError].contains(&row.standing.defect_type);
            decided
                && row.shape == placed.shape
                && row.standing.source == Source::Classifier
                && !row.passed_on_retry
                && !row.looks_flaky
        };
        for row in history.runs().rev().filter_map(|outcomes| outcomes.failure(test.test)).filter(reusable) {
            if store.finding_brief(row.finding)?.analysis.confidence >= HIGH_CONFIDENCE {
                *finding = reused(store.finding(row.finding)?, row, std::mem::take(finding));
                break;
            }
        }
    }
    Ok(())
}

fn reused(earlier: Finding, row: &FailureRow, now: Finding) -> Finding {
    let evidence = vec![Evidence {
        place: Place::History { test: row.test, runs: vec![row.run] },
        quote: earlier.description.clone(),
    }];
    Finding {
        defect_type: earlier.defect_type,
        confidence: REUSED_CONFIDENCE,
        description: earlier.description,
        explanation: vec![Claim {
            text: format!("The same failure was decided in run {}, which showed more.", row.run),
            evidence,
        }],
        rule: earlier.rule,
        runner_up: earlier.runner_up,
        missing: Vec::new(),
        ..now
    }
}
