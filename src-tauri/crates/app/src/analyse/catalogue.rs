//! A project's groups, as the analysis asks for them.

use faultline_analysis::{Catalogue, Fingerprint, Profile};
use faultline_model::{GroupId, ProjectId, ShapeId};
use faultline_store::{Result, Store, StoreError};

/// These bound the work on a new failure, however old the project is. Older groups are still found by their links.
const GROUPS_OF_A_LINK: u32 = 16;
const GROUPS_COMPARED_BY_MESSAGE: u32 = 1000;

pub struct StoredCatalogue<'a> {
    pub store: &'a Store,
    pub project: ProjectId,
}

impl Catalogue for StoredCatalogue<'_> {
    type Error = StoreError;

    fn shape(&self, key: u64) -> Result<Option<(ShapeId, GroupId)>> {
        self.store.shape_with_key(self.project, key)
    }

    fn linked(&self, link: u64) -> Result<Vec<GroupId>> {
        self.store.linked_groups(self.project, link, GROUPS_OF_A_LINK)
    }

    fn profile(&self, group: GroupId) -> Result<Profile> {
        Ok(self.store.group_profile(group)?.unwrap_or_default())
    }

    fn profiles(&self) -> Result<Vec<(GroupId, Profile)>> {
        Ok(self.store.latest_group_profiles(self.project, GROUPS_COMPARED_BY_MESSAGE)?.into_iter().rev().collect())
    }

    fn add_group(&self, headline: &str) -> Result<GroupId> {
        self.store.add_group(self.project, headline)
    }

    fn add_shape(&self, group: GroupId, fingerprint: &Fingerprint) -> Result<ShapeId> {
        self.store.add_shape(self.project, fingerprint.key(), group, fingerprint)
    }

    fn add_link(&self, link: u64, group: GroupId) -> Result<()> {
        self.store.add_group_link(self.project, link, group)
    }

    fn save_profile(&self, group: GroupId, profile: &Profile) -> Result<()> {
        self.store.save_group_profile(group, profile)
    }
}
