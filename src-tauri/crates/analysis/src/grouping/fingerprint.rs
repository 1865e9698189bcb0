//! What grouping and memory compare.

use faultline_model::{AnalysisSettings, Signature, TestId, TestResult};
use serde::{Deserialize, Serialize};

use super::facets::{Facet, Facets};
use super::links::Shared;
use super::similarity;
use crate::reading::{Contents, Peers, Reading};
use crate::run::Case;
use crate::signals as is;
use crate::text::{head, normalise};
use crate::{identity, wording};

pub(super) const TEXT_BYTES: usize = 300;
/// Memory is never looser than this, whatever the threshold of grouping.
const LEAST_REMEMBERED_SIMILARITY: f64 = 0.85;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fingerprint {
    signature: Signature,
    key: u64,
    headline: String,
    pub(super) facets: Facets,
    /// Strongest first.
    pub(super) links: Vec<(Shared, u64)>,
    /// The normalised error.
    pub(super) text: String,
    /// `text` says enough to merge on.
    pub(super) telling: bool,
    /// The report shows why it failed, and not only how.
    pub(super) specific: bool,
    /// The normalised values of a check for equality.
    pub(super) values: Option<(String, String)>,
}

/// The fingerprint that a failure has without its attachments and the rest of its run.
pub fn fingerprint(result: &TestResult, settings: &AnalysisSettings) -> Fingerprint {
    let reading = Reading::of(TestId(0), result, settings, &Contents::default(), &Peers::default());
    Fingerprint::of(&Case::alone(reading), settings)
}

/// Groups made under other settings are kept apart, so that analysing again regroups.
pub(super) fn salt(settings: &AnalysisSettings) -> u64 {
    Signature::of(format!("{} {}", settings.near_grouping, settings.similarity_threshold).as_bytes()).0
}

impl Fingerprint {
    pub fn signature(&self) -> Signature {
        self.signature
    }

    /// Names the shape: equal for failures that nothing tells apart, on any machine.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// One readable line of the root cause.
    pub fn headline(&self) -> &str {
        &self.headline
    }

    /// Whether a verdict on `judged` may be reused for this failure.
    pub fn resembles(&self, judged: &Self, settings: &AnalysisSettings) -> bool {
        let other_value =
            matches!((&self.values, &judged.values), (Some(one), Some(other)) if one.0 == other.0 && one.1 != other.1);
        if self.specific != judged.specific || other_value || self.facets.conflict(&judged.facets).is_some() {
            return false;
        }
        let near = || {
            similarity::plain_cosine(&self.text, &judged.text)
                >= settings.similarity_threshold.max(LEAST_REMEMBERED_SIMILARITY)
        };
        self.links.iter().any(|link| judged.links.contains(link)) || (self.telling && judged.telling && near())
    }

    pub(crate) fn of(case: &Case<'_>, settings: &AnalysisSettings) -> Self {
        let reading = &case.reading;
        let cause = &reading.cause;
        let mut print = Self {
            signature: reading.signature,
            headline: wording::headline(case),
            text: normalise(head(&cause.said, TEXT_BYTES)),
            specific: cause.specific,
            ..Self::default()
        };
        match &case.follows {
            Some(follows) => {
                print.facets.set(Facet::Kind, "follow-up");
                print.facets.set(Facet::EarlierFailure, &follows.identity);
                print.link(Shared::EarlierFailure, &[&follows.identity]);
                print.specific = true;
            }
            None if cause.is_trouble() || cause.is(&is::LOGIN_OUTAGE) => print.trouble(case),
            None => print.other(case),
        }
        // A failure that shares nothing with others but its look belongs to its own test.
        let by_itself = print.links.iter().all(|(shared, _)| *shared == Shared::Values);
        let test = if by_itself {
            identity(&format!("{} {}", reading.result.suite, reading.base_name())).into_owned()
        } else {
            String::new()
        };
        if by_itself {
            print.own_test(reading, &test);
        }
        let signature = print.signature.to_string();
        print.link(Shared::Signature, &[&signature, cause.signal.name, &test]);
        print.links.rotate_right(1);
        let (facets, links, near) =
            (&print.facets, print.links.first(), (settings.near_grouping, settings.similarity_threshold));
        print.key = Signature::of(format!("{links:?}{facets:?}{near:?}").as_bytes()).0;
        print
    }
}
