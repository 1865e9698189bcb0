//! Who owns each test: the label in its report, or else the project's mapping, or else CODEOWNERS.
//!
//! The owner is stored with the test, so that no query has to match patterns.

mod codeowners;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use faultline_model::ProjectId;
use faultline_store::Store;
use regex::{RegexSet, RegexSetBuilder};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::import::ImportedRun;
use crate::{App, Error, Result, project_file, projects};
use codeowners::CodeOwners;

const SECTION: &str = "owners";
/// What the stored owners were mapped by, so that a change of the project file is noticed.
const APPLIED_SECTION: &str = "owners_applied";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct OwnerSettings {
    /// The first that matches applies.
    pub rules: Vec<OwnerRule>,
    /// A CODEOWNERS file, in the checkout that holds the tests.
    pub codeowners: Option<PathBuf>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct OwnerRule {
    /// Text to find in a test's full name or its file, whatever the case. `*` stands for anything.
    pub pattern: String,
    pub owner: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OwnerShare {
    /// Empty for the tests that have none.
    pub owner: String,
    pub tests: u32,
}

impl App {
    pub fn owner_settings(&self, project: ProjectId) -> Result<OwnerSettings> {
        self.read(|store| Ok(store.settings(project, SECTION)?))
    }

    /// They apply at once, to all runs.
    pub fn save_owner_settings(&self, project: ProjectId, settings: &OwnerSettings) -> Result<()> {
        self.write(|store| {
            store.save_settings(projects::existing(store, project)?.id, SECTION, settings)?;
            Mapping::new(&in_force(store, project)?)?.apply(store, project)
        })
    }

    /// How many tests each owner has, by name.
    pub fn owners(&self, project: ProjectId) -> Result<Vec<OwnerShare>> {
        self.read(|store| {
            let mut tests: BTreeMap<String, u32> = BTreeMap::new();
            store.for_each_test_place(project, |_, _, owner| *tests.entry(owner.to_owned()).or_default() += 1)?;
            Ok(tests.into_iter().map(|(owner, tests)| OwnerShare { owner, tests }).collect())
        })
    }

    pub(crate) fn map_owners_after_import(&self, runs: &[ImportedRun]) -> Result<()> {
        let projects = BTreeSet::from_iter(runs.iter().map(|run| run.project.id));
        projects.into_iter().try_for_each(|project| self.map_owners(project, true))
    }

    /// Does nothing unless there are `new_tests` to map, or the project file has changed the mapping.
    pub(crate) fn map_owners(&self, project: ProjectId, new_tests: bool) -> Result<()> {
        let (settings, applied): (_, OwnerSettings) =
            self.read(|store| Ok((in_force(store, project)?, store.settings(project, APPLIED_SECTION)?)))?;
        // Where the checkout is not on this machine, the owners stay as they were.
        if (settings != applied || (new_tests && settings != OwnerSettings::default()))
            && let Ok(mapping) = Mapping::new(&settings)
        {
            self.write_derived(|store| mapping.apply(store, project))?;
        }
        Ok(())
    }
}

/// The project file's rules come first.
pub(crate) fn in_force(store: &Store, project: ProjectId) -> Result<OwnerSettings> {
    Ok(project_file::of(store, project)?.lay_over_owners(store.settings(project, SECTION)?))
}

struct Mapping<'a> {
    settings: &'a OwnerSettings,
    patterns: RegexSet,
    codeowners: Option<CodeOwners>,
}

impl<'a> Mapping<'a> {
    fn new(settings: &'a OwnerSettings) -> Result<Self> {
        let rules = &settings.rules;
        if rules.iter().any(|rule| rule.pattern.trim().is_empty() || rule.owner.trim().is_empty()) {
            return Err(Error::BadInput("an owner's rule needs both a pattern and an owner".into()));
        }
        let expression =
            |rule: &OwnerRule| Vec::from_iter(rule.pattern.trim().split('*').map(regex::escape)).join(".*");
        let patterns = RegexSetBuilder::new(rules.iter().map(expression)).case_insensitive(true).build();
        let patterns = patterns.map_err(|cause| Error::BadInput(format!("the owners' rules: {cause}")))?;
        Ok(Self { settings, patterns, codeowners: settings.codeowners.as_deref().map(CodeOwners::read).transpose()? })
    }

    fn apply(&self, store: &Store, project: ProjectId) -> Result<()> {
        for test in store.unlabelled_tests(project)? {
            let texts = [Some(&test.full_name), test.file.as_ref()].into_iter().flatten();
            let rule = texts.filter_map(|text| self.patterns.matches(text).into_iter().next()).min();
            let by_file = || self.codeowners.as_ref()?.owner_of(test.file.as_deref(), &test.suite);
            let owner = rule.map(|rule| self.settings.rules[rule].owner.trim()).or_else(by_file);
            if owner != test.mapped_owner.as_deref() {
                store.set_mapped_owner(test.id, owner)?;
            }
        }
        Ok(store.save_settings(project, APPLIED_SECTION, self.settings)?)
    }
}
