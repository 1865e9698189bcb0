//! Notices a report whose results were already read, from a copy, a merged report or a richer format.

use faultline_model::{ContentId, FileNote};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Found;
use crate::error::note;
use crate::formats::{FORMATS, names_tests_freely};
use crate::report::{Mark, Names, Report};

pub enum Verdict {
    New,
    /// `extra` lists the positions of results that only the copy has.
    Copy {
        reason: String,
        extra: Vec<usize>,
    },
}

#[derive(Default)]
pub struct Copies {
    files: FxHashSet<ContentId>,
    executions: FxHashSet<u64>,
    tests: FxHashSet<u64>,
    /// For each spelling of a name, the format that its test was read from.
    spellings: FxHashMap<u64, usize>,
    /// Each spelling with each class that it was seen in.
    classes: FxHashSet<(u64, Option<u64>)>,
    /// Of what was read, by format.
    totals: FxHashMap<usize, Totals>,
    counted_again: usize,
    warnings: Vec<FileNote>,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    tests: usize,
    failed: usize,
    outside_tests: usize,
}

impl Totals {
    fn plus<'a>(mut self, marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        for mark in marks {
            self.tests += usize::from(!mark.outside_tests);
            self.failed += usize::from(!mark.outside_tests && mark.failed);
            self.outside_tests += usize::from(mark.outside_tests);
        }
        self
    }
}

impl Copies {
    /// Reports must come richest format first.
    pub fn judge(&mut self, found: &Found, report: &Report) -> Verdict {
        let same_file = report.digests.iter().filter(|digest| self.files.insert(**digest)).count() == 0;
        if same_file || Mark::are_copies(&report.marks, &self.executions) {
            return Verdict::Copy { reason: "its results were read from another file".to_owned(), extra: Vec::new() };
        }
        let sources: Vec<_> = report.names.iter().map(|names| self.source_of(names, found.format)).collect();
        if let Some((richer, extra)) = self.told_better(found, report, &sources) {
            return self.copy(found, report, richer, extra);
        }
        self.counted_again += sources.iter().flatten().count();
        self.counted_again += report.marks.iter().filter(|mark| self.tests.contains(&mark.test)).count();
        self.tests.extend(report.marks.iter().map(|mark| mark.test));
        self.executions.extend(report.marks.iter().map(|mark| mark.execution));
        self.remember(&report.names, &report.marks, found.format);
        Verdict::New
    }

    fn remember<'a>(&mut self, names: &[Names], read: impl IntoIterator<Item = &'a Mark>, format: usize) {
        for names in names {
            for spelling in &names.spellings {
                self.spellings.entry(*spelling).or_insert(format);
                self.classes.insert((*spelling, names.class));
            }
        }
        let totals = self.totals.entry(format).or_default();
        *totals = totals.plus(read);
    }

    /// The other format that this test was read from.
    fn source_of(&self, names: &Names, own: usize) -> Option<usize> {
        names.spellings.iter().find_map(|spelling| {
            let in_class = |class| self.classes.contains(&(*spelling, class));
            let same_class = names.class.is_none() || in_class(names.class) || in_class(None);
            self.spellings.get(spelling).copied().filter(|format| *format != own && same_class)
        })
    }

    /// The richer format that holds this report's tests, and the positions of those that it lacks.
    fn told_better(&self, found: &Found, report: &Report, sources: &[Option<usize>]) -> Option<(usize, Vec<usize>)> {
        let own = Totals::default().plus(&report.marks);
        if names_tests_freely(found.format) {
            let others = self.totals.iter().filter(|(format, _)| **format != found.format);
            let closest = others.min_by_key(|(format, theirs)| (theirs.tests.abs_diff(own.tests), **format));
            if let Some((format, _)) = closest.filter(|(_, it)| it.tests.max(own.tests) <= 2 * it.tests.min(own.tests))
            {
                return Some((*format, Vec::new()));
            }
        }
        let richer = *sources.iter().flatten().next()?;
        let theirs = self.totals[&richer];
        let matched =
            sources.iter().zip(&report.marks).filter(|(it, mark)| it.is_some() && !mark.outside_tests).count();
        // One or two names can agree by chance, so a tiny report does not speak for a large one.
        if matched * 2 < own.tests.min(theirs.tests.max(4)) {
            return None;
        }
        // A test without a namesake is most often spelled differently. It is new only if the totals leave no doubt.
        let has_more = own.tests > theirs.tests;
        let is_extra = |position: &usize| match report.marks[*position].outside_tests {
            _ if sources[*position].is_some() => false,
            true => theirs.outside_tests == 0,
            false => has_more,
        };
        Some((richer, (0..sources.len()).filter(is_extra).collect()))
    }

    fn copy(&mut self, found: &Found, report: &Report, richer: usize, extra: Vec<usize>) -> Verdict {
        // A third format may spell the names as this one does.
        self.remember(&report.names, extra.iter().map(|position| &report.marks[*position]), richer);
        let (own, read, name) = (Totals::default().plus(&report.marks), self.totals[&richer], FORMATS[richer].name);
        if own.failed > read.failed || own.tests > read.tests {
            let reason = format!(
                "it lists {} tests with {} failed, and the {name} read in its place has {} with {} failed. If they \
                 are of different runs, import each by itself",
                own.tests, own.failed, read.tests, read.failed
            );
            self.warnings.push(note(&found.path, reason));
        }
        let added = match extra.len() {
            0 => String::new(),
            count => format!(", apart from {count} that only this report has"),
        };
        Verdict::Copy { reason: format!("the same tests were read from the richer {name}{added}"), extra }
    }

    pub fn warnings(mut self, run: &str) -> Vec<FileNote> {
        // A few titles recur in any large suite.
        if self.counted_again * 20 > self.tests.len() {
            let reason = format!(
                "{} of its results share their name with one in another report, and each is counted. If these are \
                 separate runs, import each by itself",
                self.counted_again
            );
            self.warnings.push(note(run, reason));
        }
        self.warnings
    }
}
