//! A project's settings, made ready for use.

use std::path::Path;

use faultline_analysis::Grouper;
use faultline_analysis::openapi::Specification;
use faultline_analysis::rules::Matcher;
use faultline_model::{AnalysisSettings, PatternRule, ProjectId};

use super::commits::Commits;
use crate::{Result, settings};

pub struct Prepared {
    pub project: ProjectId,
    pub settings: AnalysisSettings,
    pub rules: Vec<(Matcher, PatternRule)>,
    /// A file that has moved stops no import. The findings that needed it say so.
    pub specification: Option<Result<Specification, String>>,
    pub commits: Commits,
    pub grouper: Grouper,
}

impl Prepared {
    pub fn new(project: ProjectId, settings: AnalysisSettings) -> Result<Self> {
        let rules = settings.rules.iter().map(|rule| Ok((settings::matcher(&rule.pattern)?, rule.clone())));
        Ok(Self {
            project,
            rules: rules.collect::<Result<_>>()?,
            specification: settings.openapi_file.as_deref().map(read_specification),
            commits: Commits::new(settings.repository.clone()),
            grouper: Grouper::default(),
            settings,
        })
    }
}

/// The error names the file and the cause.
pub fn read_specification(path: &Path) -> Result<Specification, String> {
    let named = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    let bytes = std::fs::read(path).map_err(|cause| named(&cause))?;
    Specification::parse(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|cause| named(&cause))
}
