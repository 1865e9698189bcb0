use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::DefectType;

/// What a project tells the analysis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct AnalysisSettings {
    /// The product's OpenAPI description, as JSON or YAML.
    pub openapi_file: Option<PathBuf>,
    /// A git checkout of the product or its tests.
    pub repository: Option<PathBuf>,
    /// Package or path prefixes. Where empty, they are inferred from the run.
    pub product_packages: Vec<String>,
    pub test_packages: Vec<String>,
    /// Hosts and service names that are outside the product.
    pub dependencies: Vec<String>,
    /// The first that matches applies.
    pub rules: Vec<PatternRule>,
    pub near_grouping: bool,
    /// The cosine, from 0 to 1, at which two messages are near.
    pub similarity_threshold: f64,
    pub strip_line_numbers: bool,
}

impl Default for AnalysisSettings {
    fn default() -> Self {
        Self {
            openapi_file: None,
            repository: None,
            product_packages: Vec::new(),
            test_packages: Vec::new(),
            dependencies: Vec::new(),
            rules: Vec::new(),
            near_grouping: true,
            similarity_threshold: 0.8,
            strip_line_numbers: true,
        }
    }
}

/// Gives a verdict to every failure whose error type, message or trace matches.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PatternRule {
    /// A regular expression, matched without regard to case.
    pub pattern: String,
    pub defect_type: DefectType,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub link: Option<String>,
}
