use faultline_model::{AnalysisSettings, Signature, TestResult};
use serde::{Deserialize, Serialize};

/// Everything that grouping and memory compare.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    signature: Signature,
    headline: String,
}

impl Fingerprint {
    pub fn signature(&self) -> Signature {
        self.signature
    }

    /// One readable line of the root cause.
    pub fn headline(&self) -> &str {
        &self.headline
    }
}

pub fn fingerprint(result: &TestResult, _settings: &AnalysisSettings) -> Fingerprint {
    let Some((_, failure)) = result.failed_attempt().and_then(|(_, attempt)| attempt.main_failure()) else {
        return Fingerprint::default();
    };
    let headline = failure.message.lines().next().unwrap_or_default().to_owned();
    let shape = format!("{}|{}|", failure.error_type, crate::identity(&headline)).to_lowercase();
    Fingerprint { signature: Signature::of(shape.as_bytes()), headline }
}
