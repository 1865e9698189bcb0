//! Notices a report whose results were already read, from a copy, a merged report or a richer format.

use faultline_model::{ContentId, FileNote};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Found;
use crate::error::note;
use crate::formats::FORMATS;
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
    /// For each spelling of a name, the first format that had it.
    spellings: FxHashMap<u64, usize>,
    /// Each spelling with each class that it was seen in.
    classes: FxHashSet<(u64, Option<u64>)>,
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
    fn plus(mut self, marks: &[Mark]) -> Self {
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
        if let Some(copy) = self.in_richer_format(found, report) {
            return copy;
        }
        self.counted_again += report.marks.iter().filter(|mark| self.tests.contains(&mark.test)).count();
        self.tests.extend(report.marks.iter().map(|mark| mark.test));
        self.executions.extend(report.marks.iter().map(|mark| mark.execution));
        for names in &report.names {
            for spelling in &names.spellings {
                self.spellings.entry(*spelling).or_insert(found.format);
                self.classes.insert((*spelling, names.class));
            }
        }
        let totals = self.totals.entry(found.format).or_default();
        *totals = totals.plus(&report.marks);
        Verdict::New
    }

    fn richer_format_of(&self, names: &Names, own: usize) -> Option<usize> {
        names.spellings.iter().find_map(|spelling| {
            let in_class = |class| self.classes.contains(&(*spelling, class));
            let same_class = names.class.is_none() || in_class(names.class) || in_class(None);
            self.spellings.get(spelling).copied().filter(|format| *format != own && same_class)
        })
    }

    fn in_richer_format(&mut self, found: &Found, report: &Report) -> Option<Verdict> {
        let formats: Vec<_> = report.names.iter().map(|names| self.richer_format_of(names, found.format)).collect();
        let richer = *formats.iter().flatten().next()?;
        let (own, theirs) = (Totals::default().plus(&report.marks), *self.totals.get(&richer)?);
        let matched = formats.iter().flatten().count();
        if matched * 2 < own.tests.min(theirs.tests.max(4)) {
            return None;
        }
        // A test without a namesake is most often spelled differently. It is new only if the totals leave room for it.
        let is_extra = |position: &usize| match report.marks[*position] {
            _ if formats[*position].is_some() => false,
            Mark { outside_tests: true, .. } => theirs.outside_tests == 0,
            _ => own.tests - matched.min(own.tests) + theirs.tests <= own.tests,
        };
        let extra: Vec<usize> = (0..formats.len()).filter(is_extra).collect();
        let kept = Totals::default().plus(&extra.iter().map(|position| report.marks[*position]).collect::<Vec<_>>());
        let name = FORMATS[richer].name;
        if own.failed > theirs.failed + kept.failed {
            let reason = format!(
                "it has {} failed tests, and the {name} that was read in its place has {}. If they are of different \
                 runs, import each by itself",
                own.failed, theirs.failed
            );
            self.warnings.push(note(&found.path, reason));
        }
        let mut reason = format!("the same tests were read from {name}, which holds more");
        if !extra.is_empty() {
            reason += &format!("; results that only this report has were added ({})", extra.len());
        }
        self.totals.insert(
            richer,
            Totals {
                tests: theirs.tests + kept.tests,
                outside_tests: theirs.outside_tests + kept.outside_tests,
                ..theirs
            },
        );
        Some(Verdict::Copy { reason, extra })
    }

    pub fn warnings(mut self, run: &str) -> Vec<FileNote> {
        if self.counted_again * 10 > self.tests.len() {
            let reason = format!(
                "{} results repeat a test of another report here, and each is counted. If these are separate runs, \
                 import each by itself",
                self.counted_again
            );
            self.warnings.push(note(run, reason));
        }
        self.warnings
    }
}
