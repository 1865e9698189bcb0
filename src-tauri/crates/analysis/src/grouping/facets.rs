//! What tells two causes apart. Failures that differ in a facet are never one group.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Facet {
    Kind,
    Status,
    Endpoint,
    Host,
    Caller,
    Locator,
    Origin,
    File,
    ErrorType,
    Detail,
    Names,
    EarlierFailure,
}

/// A facet that the report does not show is absent, and conflicts with nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facets(Vec<(Facet, String)>);

pub struct Conflict<'a> {
    facet: Facet,
    here: &'a str,
    there: &'a str,
}

impl Facets {
    pub fn set(&mut self, facet: Facet, value: &str) {
        if !value.is_empty() {
            self.0.push((facet, value.to_owned()));
        }
    }

    fn get(&self, facet: Facet) -> Option<&str> {
        self.0.iter().find(|(known, _)| *known == facet).map(|(_, value)| value.as_str())
    }

    pub fn conflict<'a>(&'a self, other: &'a Self) -> Option<Conflict<'a>> {
        self.0.iter().find_map(|(facet, here)| {
            other.get(*facet).filter(|there| there != here).map(|there| Conflict { facet: *facet, here, there })
        })
    }

    /// Takes on those that `other` knows and this does not, so that a later failure is held against every member.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let new: Vec<_> = other.0.iter().filter(|(facet, _)| self.get(*facet).is_none()).cloned().collect();
        let changed = !new.is_empty();
        self.0.extend(new);
        changed
    }
}

impl Conflict<'_> {
    pub fn describe(&self) -> String {
        let what = match self.facet {
            Facet::Kind => return "It is another kind of failure.".to_owned(),
            Facet::Status => "The status",
            Facet::Endpoint => "The endpoint",
            Facet::Host => "The host",
            Facet::Caller => "The caller",
            Facet::Locator => "The locator",
            Facet::Origin | Facet::File => "The place in the code",
            Facet::ErrorType => "The error type",
            Facet::Detail => "The error",
            Facet::Names => "What it names",
            Facet::EarlierFailure => "The earlier failure",
        };
        let [here, there] = [self.here, self.there].map(|value| crate::text::shorten(value, 80));
        format!("{what} differs: {here} here, {there} there.")
    }
}
