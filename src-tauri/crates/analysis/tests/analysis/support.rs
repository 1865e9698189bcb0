//! A project whose groups and history live in memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::convert::Infallible;

use faultline_analysis::openapi::Specification;
use faultline_analysis::{Catalogue, Contents, Failed, Fingerprint, Grouper, Peers, Profile, Surroundings, analyse};
use faultline_model::*;

pub const SUITE: &str = "com.acme.qa.ShopTest";

pub fn passed(name: &str) -> TestResult {
    TestResult { suite: SUITE.into(), name: name.into(), attempts: vec![Attempt::default()], ..TestResult::default() }
}

/// `report` is the error as a runner prints it: the message, and from the first frame on the trace.
pub fn failed(name: &str, report: &str) -> TestResult {
    let ends = ["\n\tat ", "\n    at ", "\n   at ", "\n\n\n"].iter().filter_map(|mark| report.find(mark)).min();
    let message = report[..ends.unwrap_or(report.len())].to_owned();
    let failure = Failure { message, trace: report.into(), ..Failure::default() };
    let attempt = Attempt { status: Status::Failed, failures: vec![failure], ..Attempt::default() };
    TestResult { attempts: vec![attempt], ..passed(name) }
}

pub trait Build: Sized {
    fn edit(self, change: impl FnOnce(&mut TestResult)) -> TestResult;

    fn logging(self, text: &str) -> TestResult {
        self.edit(|it| it.attempts[0].logs.push(Log { name: "stdout".into(), text: text.into() }))
    }

    fn showing(self, page: &str) -> TestResult {
        let content = Some(ContentId::of(page.as_bytes()));
        self.edit(|it| {
            it.description = Some(page.into());
            it.attempts[0].attachments.push(Attachment {
                name: "page".into(),
                media_type: "text/html".into(),
                content,
                size: 1,
            });
        })
    }

    fn then_passing(self) -> TestResult {
        self.edit(|it| it.attempts.push(Attempt::default()))
    }

    fn twice(self) -> TestResult {
        self.edit(|it| it.attempts.push(it.attempts[0].clone()))
    }

    fn in_suite(self, suite: &str) -> TestResult {
        self.edit(|it| it.suite = suite.into())
    }
}

impl Build for TestResult {
    fn edit(mut self, change: impl FnOnce(&mut TestResult)) -> TestResult {
        change(&mut self);
        self
    }
}

#[derive(Default)]
struct Kept {
    shapes: RefCell<HashMap<u64, (ShapeId, GroupId)>>,
    links: RefCell<Vec<(u64, GroupId)>>,
    profiles: RefCell<Vec<Profile>>,
}

impl Catalogue for Kept {
    type Error = Infallible;

    fn shape(&self, key: u64) -> Result<Option<(ShapeId, GroupId)>, Infallible> {
        Ok(self.shapes.borrow().get(&key).copied())
    }

    fn linked(&self, link: u64) -> Result<Vec<GroupId>, Infallible> {
        Ok(self.links.borrow().iter().rev().filter(|(it, _)| *it == link).map(|(_, group)| *group).collect())
    }

    fn profile(&self, group: GroupId) -> Result<Profile, Infallible> {
        Ok(self.profiles.borrow()[group.0 as usize].clone())
    }

    fn profiles(&self) -> Result<Vec<(GroupId, Profile)>, Infallible> {
        Ok((0..).map(GroupId).zip(self.profiles.borrow().clone()).collect())
    }

    fn add_group(&self, _: &str) -> Result<GroupId, Infallible> {
        self.profiles.borrow_mut().push(Profile::default());
        Ok(GroupId(self.profiles.borrow().len() as i64 - 1))
    }

    fn add_shape(&self, group: GroupId, fingerprint: &Fingerprint) -> Result<ShapeId, Infallible> {
        let shape = ShapeId(self.shapes.borrow().len() as i64);
        self.shapes.borrow_mut().insert(fingerprint.key(), (shape, group));
        Ok(shape)
    }

    fn add_link(&self, link: u64, group: GroupId) -> Result<(), Infallible> {
        let mut links = self.links.borrow_mut();
        let new = !links.contains(&(link, group));
        links.extend(new.then_some((link, group)));
        Ok(())
    }

    fn save_profile(&self, group: GroupId, profile: &Profile) -> Result<(), Infallible> {
        self.profiles.borrow_mut()[group.0 as usize] = profile.clone();
        Ok(())
    }
}

#[derive(Debug)]
pub struct Said {
    pub group: GroupId,
    pub headline: String,
    pub finding: Finding,
}

impl Said {
    pub fn answer(&self, question: Question) -> Answer {
        self.finding.answers[question as usize].answer
    }
}

#[derive(Default)]
pub struct Bench {
    pub settings: AnalysisSettings,
    pub specification: Option<Result<Specification, String>>,
    pub judged: rustc_hash::FxHashMap<GroupId, DefectType>,
    grouper: Grouper,
    kept: Kept,
    runs: i64,
    history: HashMap<String, Vec<PastResult>>,
}

impl Bench {
    /// Analyses the next run. Returns what is said of each failure, in order.
    pub fn run(&mut self, results: &[TestResult]) -> Vec<Said> {
        self.runs += 1;
        let pages = results.iter().filter_map(|it| it.description.clone());
        let contents: Contents = pages.map(|page| (ContentId::of(page.as_bytes()), page)).collect();
        let (mut peers, mut failed) = (Peers::default(), Vec::new());
        for (position, result) in (0..).zip(results) {
            let (test, history) =
                (TestId(position.into()), self.history.entry(result.full_name()).or_default().clone());
            match result.outcome() {
                Outcome::Passed => peers.add(Some(test), result, &contents),
                _ => failed.push(Failed { test, position, result, history }),
            }
        }
        let around = Surroundings {
            run: RunId(self.runs),
            tests_run: results.len(),
            attributes: &Attributes::default(),
            settings: &self.settings,
            rules: &[],
            specification: self.specification.as_ref(),
            contents: &contents,
            peers: &peers,
            judged: &self.judged,
            commits: &|_, _| Ok(Vec::new()),
        };
        let Ok(analysed) = analyse(&failed, &around, &mut self.grouper, &self.kept);
        let (mut placed, mut said) = (analysed.failures.into_iter(), Vec::new());
        for result in results {
            let failure = result.outcome().has_failure().then(|| placed.next().unwrap()).map(|it| {
                let finding = analysed.findings[it.finding].clone();
                let (defect_type, looks_flaky) =
                    (finding.defect_type, finding.category.category == Category::LikelyFlaky);
                said.push(Said { group: it.group, headline: it.headline, finding });
                let (signature, group, group_size) = (it.signature, it.group, it.group_size);
                PastFailure {
                    signature,
                    group,
                    defect_type,
                    group_size,
                    looks_flaky,
                    separate_launches: false,
                    retry_ms: 0,
                }
            });
            let past = PastResult {
                run: RunId(self.runs),
                lane: 0,
                outcome: result.outcome(),
                duration_ms: result.duration_ms(),
                failure,
            };
            self.history.entry(result.full_name()).or_default().push(past);
        }
        said.iter().for_each(|said| assert_accountable(&said.finding));
        said
    }

    pub fn flakiness(&self, name: &str) -> Flakiness {
        faultline_analysis::flakiness(&self.history[&passed(name).full_name()])
    }
}

/// What every finding owes its reader.
fn assert_accountable(finding: &Finding) {
    assert!(!finding.description.is_empty() && !finding.explanation.is_empty(), "{finding:#?}");
    assert!(finding.explanation.iter().all(|claim| !claim.evidence.is_empty()), "{finding:#?}");
    assert!(finding.answers.iter().all(|it| it.answer == Answer::Unknown || !it.evidence.is_empty()), "{finding:#?}");
    let undecided = finding.defect_type == DefectType::ToInvestigate;
    assert_eq!((finding.missing.is_empty(), finding.runner_up.is_some()), (!undecided, !undecided), "{finding:#?}");
}

/// What is said of a failure in a project with no history.
pub fn alone(result: TestResult) -> Said {
    Bench::default().run(&[result]).remove(0)
}

/// For each failure, the number of its group in the order they appear: `[0, 0, 1]`.
pub fn grouping(said: &[Said]) -> Vec<usize> {
    let mut groups = Vec::new();
    for it in said {
        groups.extend((!groups.contains(&it.group)).then_some(it.group));
    }
    said.iter().map(|it| groups.iter().position(|group| *group == it.group).unwrap()).collect()
}
