//! The daily token budget. It is kept in the database, so it holds across restarts and between programs.

use faultline_agent::{AiSettings, Fault, Meter, Tokens};
use faultline_model::{ProjectId, RunId, Timestamp};
use faultline_store::{Store, UsageSum};
use serde::Serialize;
use ts_rs::TS;

use crate::period::DAY_MS;
use crate::{App, Error, Result};

const SHOWN_DAYS: i64 = 30;

/// Over the last 30 days. A day is one of UTC.
#[derive(Clone, Debug, Serialize, TS)]
pub struct AiUsage {
    pub daily_tokens: u32,
    pub used_today: u64,
    /// Newest first.
    pub days: Vec<UsageRow>,
    pub runs: Vec<UsageRow>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct UsageRow {
    /// The day, or the run's name.
    pub name: String,
    /// Unless it has been deleted.
    pub run: Option<RunId>,
    pub requests: u32,
    pub input: u64,
    pub output: u64,
}

impl App {
    pub fn ai_usage(&self, project: ProjectId) -> Result<AiUsage> {
        self.read(|store| {
            let row = |name, run, UsageSum { requests, input, output }| UsageRow { name, run, requests, input, output };
            let of_run = |(id, sum): (Option<RunId>, _)| {
                Ok(match id.map(|id| store.run(id).map(|run| run.ok_or(id))).transpose()? {
                    Some(Ok(run)) => row(run.name, Some(run.id), sum),
                    Some(Err(id)) => row(format!("Run {id}, deleted"), None, sum),
                    None => row("Questions and connection tests".into(), None, sum),
                })
            };
            let since = day(SHOWN_DAYS - 1);
            Ok(AiUsage {
                daily_tokens: store.ai_settings::<AiSettings>(project)?.daily_tokens,
                used_today: used_today(store, project)?,
                days: store.usage_by_day(project, &since)?.into_iter().map(|(day, sum)| row(day, None, sum)).collect(),
                runs: store.usage_by_run(project, &since)?.into_iter().map(of_run).collect::<Result<_>>()?,
            })
        })
    }
}

fn day(days_ago: i64) -> String {
    Timestamp(Timestamp::now().0 - days_ago * DAY_MS).instant().strftime("%Y-%m-%d").to_string()
}

fn used_today(store: &Store, project: ProjectId) -> Result<u64> {
    Ok(store.usage_by_day(project, &day(0))?.iter().map(|(_, sum)| sum.input + sum.output).sum())
}

pub struct Account<'a> {
    pub app: &'a App,
    pub project: ProjectId,
    pub run: Option<RunId>,
    /// What was stored when the work began. Once that changes, the work has lost its permission.
    pub settings: &'a AiSettings,
}

impl Meter for Account<'_> {
    fn reserve(&self, most: Tokens) -> Result<i64, Fault> {
        let reserved = self.app.write_derived(|store| {
            if store.ai_settings::<AiSettings>(self.project)? != *self.settings {
                return Ok(Err(Fault::Unusable("the project's AI settings were changed".into())));
            }
            let budget = self.settings.daily_tokens;
            let left = u64::from(budget).saturating_sub(used_today(store, self.project)?) as u32;
            if most.total() > left {
                return Ok(Err(Fault::Budget { budget, left, needed: most.total() }));
            }
            Ok(Ok(store.add_usage(self.project, &day(0), self.run, most.input, most.output)?))
        });
        reserved.map_err(unusable)?
    }

    fn settle(&self, entry: i64, used: Tokens) -> Result<(), Fault> {
        self.app.write_derived(|store| Ok(store.correct_usage(entry, used.input, used.output)?)).map_err(unusable)
    }
}

fn unusable(error: Error) -> Fault {
    Fault::Unusable(error.to_string())
}
