use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use ts_rs::TS;

/// Declares a closed set of words, each with the code that scripts and the database see and the label that people do.
macro_rules! vocabulary {
    ($($(#[$doc:meta])* $name:ident { $($(#[$attribute:meta])* $variant:ident => $label:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, JsonSchema,
            Display, EnumString, IntoStaticStr, VariantArray,
        )]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum $name {
            $($(#[$attribute])* $variant,)*
        }

        impl $name {
            pub const ALL: &'static [Self] = <Self as VariantArray>::VARIANTS;

            pub fn code(self) -> &'static str {
                self.into()
            }

            pub fn label(self) -> &'static str {
                match self {
                    $(Self::$variant => $label,)*
                }
            }
        }
    )*};
}

vocabulary! {
    /// Whose problem a failure is.
    DefectType {
        ProductBug => "Product bug",
        AutomationIssue => "Automation issue",
        SystemIssue => "System issue",
        FollowUpError => "Follow-up error",
        #[default]
        ToInvestigate => "To investigate",
    }

    /// Who gave an analysis, highest rank first.
    Source {
        User => "User",
        Rule => "Project rule",
        Agent => "AI agent",
        #[default]
        Classifier => "Built-in analysis",
    }

    /// What a failure looks like, in the order in which the category rules run.
    Category {
        LikelyFlaky => "Looks flaky",
        LikelyEnvironmentIssue => "Looks like the environment",
        LikelyTestScriptIssue => "Looks like the test script",
        LikelyProductDefect => "Looks like a product defect",
        LikelyTestDataIssue => "Looks like test data",
        #[default]
        Unknown => "No clear pattern",
    }

    /// The eight questions of an investigation.
    Question {
        #[default]
        D1 => "Was the test's request or action valid, and the one it intended?",
        D2 => "Did its preconditions hold?",
        D3 => "Did the product itself raise the error?",
        D4 => "Did the product break its contract?",
        D5 => "Is there a sign of infrastructure or dependency trouble?",
        D6 => "Did other tests of the run use the same operation?",
        D7 => "Did the test, its fixtures or the product change lately?",
        D8 => "Does it depend on timing, order or data?",
    }

    Answer {
        Yes => "Yes",
        No => "No",
        #[default]
        Unknown => "Unknown",
    }

    /// Where a group stands in its life, as of one run.
    GroupState {
        #[default]
        New => "New",
        Ongoing => "Ongoing",
        BackAgain => "Back again",
        Resolved => "Resolved",
    }
}

/// What one failure is finally said to be: a user's verdict where there is one, and otherwise the automatic finding.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Analysis {
    pub defect_type: DefectType,
    pub source: Source,
    /// From 0 to 1.
    pub confidence: f64,
    pub description: String,
    /// A ticket.
    pub link: Option<String>,
    /// No user made or confirmed it for this very failure.
    pub auto_analysed: bool,
}
