//! Puts failures that have one reason into one group, which keeps its id from run to run.
//!
//! A failure's [`Fingerprint`] names its shape. A known shape stays in its group for good. A new one joins a group that
//! it shares a link with, or whose message is near, unless one of the [`facets`] conflicts with any member's.

mod facets;
mod fingerprint;
mod kin;
mod links;
mod similarity;

use faultline_model::{AnalysisSettings, GroupId, LookAlike, ShapeId};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use fingerprint::{Fingerprint, fingerprint};

use crate::run::Case;
use facets::Facets;
use links::Shared;
use similarity::Index;

const MOST_REASONS: usize = 3;
const MOST_LOOK_ALIKES: usize = 3;
const LOOK_ALIKE_SIMILARITY: f64 = 0.5;
/// How many of the groups begun in this run a failure is compared with, in each of its circles.
const KIN_TRIED: usize = 12;

/// What is known of a group as a whole.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Of all its members.
    facets: Facets,
    /// Of its first member only, so that a group cannot drift.
    text: String,
    telling: bool,
    salt: u64,
    reasons: Vec<String>,
}

/// Where a project's groups are kept.
pub trait Catalogue {
    type Error;

    fn shape(&self, key: u64) -> Result<Option<(ShapeId, GroupId)>, Self::Error>;
    /// The latest few groups with this link, newest first.
    fn linked(&self, link: u64) -> Result<Vec<GroupId>, Self::Error>;
    fn profile(&self, group: GroupId) -> Result<Profile, Self::Error>;
    /// The latest groups, oldest first.
    fn profiles(&self) -> Result<Vec<(GroupId, Profile)>, Self::Error>;
    fn add_group(&self, headline: &str) -> Result<GroupId, Self::Error>;
    fn add_shape(&self, group: GroupId, fingerprint: &Fingerprint) -> Result<ShapeId, Self::Error>;
    fn add_link(&self, link: u64, group: GroupId) -> Result<(), Self::Error>;
    fn save_profile(&self, group: GroupId, profile: &Profile) -> Result<(), Self::Error>;
}

/// Remembers what it has read from one project's catalogue.
#[derive(Default)]
pub struct Grouper {
    shapes: FxHashMap<u64, (ShapeId, GroupId)>,
    profiles: FxHashMap<GroupId, Profile>,
    /// Loaded when a message is first compared.
    index: Option<Index>,
    /// By shape, as of the last time that a group was founded.
    look_alikes: FxHashMap<u64, Vec<LookAlike>>,
}

type Joined = Option<(GroupId, Option<String>)>;

impl Grouper {
    /// The shape and group of each case.
    pub(crate) fn place<C: Catalogue>(
        &mut self,
        cases: &[Case<'_>],
        prints: &[Fingerprint],
        settings: &AnalysisSettings,
        catalogue: &C,
    ) -> Result<Vec<(ShapeId, GroupId)>, C::Error> {
        let salt = fingerprint::salt(settings);
        let mut founders: FxHashMap<String, Vec<(usize, GroupId)>> = FxHashMap::default();
        // Those that say most go first, so that they are the ones that stand for their groups.
        let mut order: Vec<usize> = (0..cases.len()).collect();
        order.sort_by_key(|at| !prints[*at].specific);
        for at in order {
            let (case, print) = (&cases[at], &prints[at]);
            if self.shapes.contains_key(&print.key()) {
                continue;
            }
            if let Some(known) = catalogue.shape(print.key())? {
                self.shapes.insert(print.key(), known);
                continue;
            }
            let seeks_kin = settings.near_grouping && kin::may_have_kin(case);
            let mut joined = self.by_link(print, settings, salt, catalogue)?;
            if joined.is_none() && settings.near_grouping && print.telling {
                joined = self.by_message(print, settings, salt, catalogue)?;
            }
            if joined.is_none() && seeks_kin {
                let mut tried = kin::circles(case)
                    .filter_map(|circle| founders.get(&circle))
                    .flat_map(|it| it.iter().rev().take(KIN_TRIED));
                joined = tried.find_map(|(founder, group)| {
                    let fits = print.facets.conflict(&self.profiles[group].facets).is_none();
                    Some((*group, Some(fits.then(|| kin::why(&cases[*founder], case))??)))
                });
            }
            let group = match joined {
                Some((group, reason)) => self.join(group, print, reason, catalogue)?,
                None => {
                    let group = self.found(print, salt, catalogue)?;
                    kin::circles(case)
                        .filter(|_| seeks_kin)
                        .for_each(|circle| founders.entry(circle).or_default().push((at, group)));
                    group
                }
            };
            print.links.iter().try_for_each(|(_, link)| catalogue.add_link(link ^ salt, group))?;
            self.shapes.insert(print.key(), (catalogue.add_shape(group, print)?, group));
        }
        Ok(prints.iter().map(|print| self.shapes[&print.key()]).collect())
    }

    fn profile<C: Catalogue>(&mut self, group: GroupId, catalogue: &C) -> Result<&mut Profile, C::Error> {
        Ok(match self.profiles.entry(group) {
            std::collections::hash_map::Entry::Occupied(held) => held.into_mut(),
            std::collections::hash_map::Entry::Vacant(free) => free.insert(catalogue.profile(group)?),
        })
    }

    fn index<C: Catalogue>(&mut self, catalogue: &C) -> Result<&Index, C::Error> {
        if self.index.is_none() {
            let mut index = Index::default();
            for (group, profile) in catalogue.profiles()? {
                index.add(group, &profile.text);
                self.profiles.insert(group, profile);
            }
            self.index = Some(index);
        }
        Ok(self.index.get_or_insert_default())
    }

    fn by_link<C: Catalogue>(
        &mut self,
        print: &Fingerprint,
        settings: &AnalysisSettings,
        salt: u64,
        catalogue: &C,
    ) -> Result<Joined, C::Error> {
        for (shared, link) in
            print.links.iter().filter(|(shared, _)| settings.near_grouping || *shared == Shared::Signature)
        {
            let mut fitting = Vec::new();
            for group in catalogue.linked(link ^ salt)? {
                if print.facets.conflict(&self.profile(group, catalogue)?.facets).is_none() {
                    fitting.push(group);
                }
            }
            // Where several causes fit, the failure does not show which is its own.
            if let [group] = fitting[..] {
                return Ok(Some((group, shared.reason().map(str::to_owned))));
            }
        }
        Ok(None)
    }

    fn by_message<C: Catalogue>(
        &mut self,
        print: &Fingerprint,
        settings: &AnalysisSettings,
        salt: u64,
        catalogue: &C,
    ) -> Result<Joined, C::Error> {
        let near = self.index(catalogue)?.near(&print.text, settings.similarity_threshold);
        let fits = |profile: &Profile| {
            profile.telling && profile.salt == salt && print.facets.conflict(&profile.facets).is_none()
        };
        let found = near.into_iter().find(|(group, _)| fits(&self.profiles[group]));
        Ok(found
            .map(|(group, similarity)| (group, Some(format!("Their messages are {:.0}% alike.", similarity * 100.0)))))
    }

    fn join<C: Catalogue>(
        &mut self,
        group: GroupId,
        print: &Fingerprint,
        reason: Option<String>,
        catalogue: &C,
    ) -> Result<GroupId, C::Error> {
        let profile = self.profile(group, catalogue)?;
        let reason = reason.filter(|reason| profile.reasons.len() < MOST_REASONS && !profile.reasons.contains(reason));
        if profile.facets.absorb(&print.facets) | reason.is_some() {
            profile.reasons.extend(reason);
            catalogue.save_profile(group, profile)?;
        }
        Ok(group)
    }

    fn found<C: Catalogue>(&mut self, print: &Fingerprint, salt: u64, catalogue: &C) -> Result<GroupId, C::Error> {
        let group = catalogue.add_group(print.headline())?;
        let text = if crate::text::words::telling(&print.text).is_empty() { String::new() } else { print.text.clone() };
        let profile = Profile { facets: print.facets.clone(), text, telling: print.telling, salt, reasons: Vec::new() };
        catalogue.save_profile(group, &profile)?;
        if let Some(index) = &mut self.index {
            index.add(group, &profile.text);
        }
        self.profiles.insert(group, profile);
        self.look_alikes = FxHashMap::default();
        Ok(group)
    }

    pub(crate) fn merge_reasons<C: Catalogue>(
        &mut self,
        group: GroupId,
        catalogue: &C,
    ) -> Result<Vec<String>, C::Error> {
        Ok(self.profile(group, catalogue)?.reasons.clone())
    }

    /// The other groups whose messages are nearest, each with what keeps it apart.
    pub(crate) fn look_alikes<C: Catalogue>(
        &mut self,
        own: GroupId,
        print: &Fingerprint,
        catalogue: &C,
    ) -> Result<Vec<LookAlike>, C::Error> {
        if let Some(known) = self.look_alikes.get(&print.key()) {
            return Ok(known.clone());
        }
        let salt = self.profile(own, catalogue)?.salt;
        let near = self.index(catalogue)?.near(&print.text, LOOK_ALIKE_SIMILARITY);
        let others = near.into_iter().filter(|(group, _)| *group != own && self.profiles[group].salt == salt);
        let look_alike = |(group, similarity): (GroupId, f64)| {
            let difference = match print.facets.conflict(&self.profiles[&group].facets) {
                Some(conflict) => conflict.describe(),
                None if print.telling => "The messages are not alike enough.".to_owned(),
                None => "The message says too little to show a shared cause.".to_owned(),
            };
            LookAlike { group, similarity: (similarity * 100.0).round() / 100.0, difference }
        };
        let found = others.take(MOST_LOOK_ALIKES).map(look_alike).collect();
        Ok(self.look_alikes.entry(print.key()).or_insert(found).clone())
    }
}
