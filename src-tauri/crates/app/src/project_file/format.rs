//! What a project file may hold. Every other key is refused, and none of these names a model or a program.

use std::fmt::Display;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use faultline_analysis::rules::Matcher;
use faultline_model::{DefectType, PatternRule, Signature, Timestamp, Waiver, WaiverKind};
use serde::{Deserialize, Deserializer, de};
use toml::Spanned;

use crate::gate::GatePolicy;
use crate::owners::OwnerRule;
use crate::{Result, files};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ProjectFile {
    /// The name of the project that it is for.
    pub project: Option<String>,
    pub(super) analysis: FileAnalysis,
    pub(super) rules: Vec<FileRule>,
    pub(super) codeowners: Option<Spanned<PathBuf>>,
    pub(super) owners: Vec<Spanned<OwnerRule>>,
    pub quarantine: Vec<ListedQuarantine>,
    pub gate: Option<GatePolicy>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FileAnalysis {
    pub openapi: Option<Spanned<PathBuf>>,
    pub repository: Option<Spanned<PathBuf>>,
    pub product_packages: Option<Vec<String>>,
    pub test_packages: Option<Vec<String>>,
    pub dependencies: Option<Vec<String>>,
    pub near_grouping: Option<bool>,
    pub similarity_threshold: Option<Spanned<f64>>,
    pub strip_line_numbers: Option<bool>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FileRule {
    pattern: Spanned<String>,
    #[serde(rename = "type")]
    defect_type: DefectType,
    #[serde(default)]
    description: String,
    link: Option<String>,
}

impl From<&FileRule> for PatternRule {
    fn from(FileRule { pattern, defect_type, description, link }: &FileRule) -> Self {
        let pattern = pattern.get_ref().clone();
        Self { pattern, defect_type: *defect_type, description: description.clone(), link: link.clone() }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListedQuarantine {
    test: String,
    #[serde(deserialize_with = "signatures")]
    pub signatures: Vec<Signature>,
    reason: Spanned<String>,
    #[serde(deserialize_with = "end_of_day")]
    since: Timestamp,
    #[serde(deserialize_with = "end_of_day")]
    until: Timestamp,
    #[serde(default)]
    intermittent: bool,
}

impl ListedQuarantine {
    pub fn waiver(&self) -> Waiver {
        Waiver {
            kind: WaiverKind::Quarantine,
            test: self.test.trim().to_owned(),
            reason: self.reason.get_ref().clone(),
            until: self.until,
            seen_at: self.since,
            branch: None,
            intermittent: self.intermittent,
        }
    }
}

fn signatures<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Signature>, D::Error> {
    let parse = |text: String| Signature::try_from(text.clone()).ok().filter(|_| text.len() == 16);
    let all: Option<Vec<_>> = Vec::<String>::deserialize(from)?.into_iter().map(parse).collect();
    all.filter(|all| !all.is_empty()).ok_or_else(|| {
        de::Error::custom("list one or more signatures of 16 hex digits, as `faultline gate` prints them")
    })
}

/// In UTC, from a date with or without quotes.
fn end_of_day<'de, D: Deserializer<'de>>(from: D) -> Result<Timestamp, D::Error> {
    let text = match toml::Value::deserialize(from)? {
        toml::Value::Datetime(date) => date.to_string(),
        other => other.as_str().unwrap_or_default().to_owned(),
    };
    Timestamp::try_from(format!("{text}T23:59:59.999Z"))
        .map_err(|_| de::Error::custom("write a date such as 2027-03-31"))
}

pub fn parse(path: &Path, text: &str) -> Result<ProjectFile> {
    let mistake = |span: Range<usize>, what: &dyn Display| {
        let line = 1 + text.bytes().take(span.start).filter(|byte| *byte == b'\n').count();
        files::unusable_line(path, line, what)
    };
    let mut file: ProjectFile =
        toml::from_str(text).map_err(|error| mistake(error.span().unwrap_or_default(), &error.message()))?;
    for FileRule { pattern, .. } in &file.rules {
        Matcher::new(pattern.get_ref()).map_err(|cause| mistake(pattern.span(), &cause))?;
    }
    if let Some(listed) = file.quarantine.iter().find(|listed| listed.reason.get_ref().trim().is_empty()) {
        return Err(mistake(listed.reason.span(), &"a quarantine needs a reason"));
    }
    let is_blank = |OwnerRule { pattern, owner }: &OwnerRule| pattern.trim().is_empty() || owner.trim().is_empty();
    if let Some(rule) = file.owners.iter().find(|rule| is_blank(rule.get_ref())) {
        return Err(mistake(rule.span(), &"neither the pattern nor the owner can be empty"));
    }
    let analysis = &mut file.analysis;
    if let Some(threshold) = analysis.similarity_threshold.as_ref().filter(|set| !(0.0..=1.0).contains(set.get_ref())) {
        return Err(mistake(threshold.span(), &"the similarity threshold must lie between 0 and 1"));
    }
    for named in [&mut analysis.openapi, &mut analysis.repository, &mut file.codeowners].into_iter().flatten() {
        *named.get_mut() = within_checkout(path, named.get_ref()).map_err(|cause| mistake(named.span(), &cause))?;
    }
    Ok(file)
}

/// A file that came with a pull request must not point the analysis at the rest of the machine.
fn within_checkout(project_file: &Path, named: &Path) -> Result<PathBuf, String> {
    let resolve = |path: &Path| path.canonicalize().map_err(|cause| format!("{}: {cause}", named.display()));
    let folder = resolve(project_file)?.parent().map(Path::to_owned).unwrap_or_default();
    let checkout = folder.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&folder);
    let relative = !matches!(named.components().next(), Some(Component::RootDir | Component::Prefix(_)));
    let path = relative.then(|| resolve(&folder.join(named))).transpose()?;
    path.filter(|path| path.starts_with(checkout))
        .ok_or_else(|| "the path must be relative to this file, and stay within its checkout".into())
}
