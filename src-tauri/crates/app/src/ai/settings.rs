//! Turning the mode on, keys, and trying a connection.

use std::time::{Duration, Instant};

use faultline_agent::{
    AiSettings, CancellationToken, Conversation, Endpoint, Location, McpServer, McpTool, Role, Session, Toolbox,
};
use faultline_analysis::mask_secrets;
use faultline_model::ProjectId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::tools::ProjectTools;
use super::usage::Account;
use crate::{App, Error, Result, projects};

#[derive(Clone, Debug, Serialize, TS)]
pub struct ConnectionTest {
    pub model: String,
    pub url: String,
    /// `None` where it answered.
    pub problem: Option<String>,
    pub milliseconds: u32,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum KeyOwner {
    Endpoint(Endpoint),
    Server(McpServer),
}

impl App {
    pub fn ai_settings(&self, project: ProjectId) -> Result<AiSettings> {
        self.read(|store| Ok(store.ai_settings(project)?))
    }

    /// Work that is under way stops at its next request.
    pub fn save_ai_settings(&self, project: ProjectId, settings: &AiSettings) -> Result<()> {
        settings.check(mask_secrets).map_err(Error::BadInput)?;
        self.write(|store| Ok(store.save_ai_settings(projects::existing(store, project)?.id, settings)?))
    }

    /// Puts a key in the system's keychain, or with `None` takes it out. The settings then say that it is there.
    pub fn store_key(&self, owner: &KeyOwner, key: Option<&str>) -> Result<()> {
        if key.is_some_and(|key| key.trim().is_empty()) {
            return Err(Error::BadInput("the key is empty".into()));
        }
        let account = match owner {
            KeyOwner::Endpoint(endpoint) => endpoint.account(),
            KeyOwner::Server(server) => server.account(),
        };
        faultline_agent::store_key(&account.map_err(Error::BadInput)?, key).map_err(Error::Other)
    }

    /// Sends each model of `settings`, which need not be saved, one request with nothing of the project in it.
    pub fn test_models(&self, project: ProjectId, settings: &AiSettings) -> Result<Vec<ConnectionTest>> {
        let trying = AiSettings { enabled: true, ..settings.clone() };
        let session = Session::new(trying, mask_secrets, CancellationToken::new());
        let session = session.map_err(|fault| Error::BadInput(fault.to_string()))?;
        let account = Account { app: self, project, run: None, settings: &self.ai_settings(project)? };
        let test = |role| {
            // The deep model has to take tools, and some servers refuse them.
            let tools = if role == Role::Deep {
                ProjectTools { app: self.clone(), project, focus: None }.specs()
            } else {
                Vec::new()
            };
            let started = Instant::now();
            let outcome = Conversation::new(&session, role, &account, deadline(&session), &|_| {}).probe(tools);
            let Endpoint { model, url, .. } = session.endpoint(role).clone();
            let problem = outcome.err().map(|fault| fault.to_string());
            ConnectionTest { model, url, problem, milliseconds: started.elapsed().as_millis() as u32 }
        };
        Ok([Role::Deep].into_iter().chain(settings.fast.as_ref().map(|_| Role::Fast)).map(test).collect())
    }

    /// Starts or connects to `server`, if the project allows its location, and lists the tools to choose from.
    pub fn mcp_tools(&self, allowed: Vec<Location>, server: &McpServer) -> Result<Vec<McpTool>> {
        let settings = AiSettings { allowed, servers: vec![server.clone()], ..AiSettings::default() };
        Session::tools_of(&settings, server, mask_secrets).map_err(Error::BadInput)
    }

    pub(super) fn enabled_ai_settings(&self, project: ProjectId) -> Result<AiSettings> {
        let off =
            || Error::BadInput("AI-assisted mode is off for this project. `faultline ai enable` turns it on".into());
        Some(self.ai_settings(project)?).filter(|settings| settings.enabled).ok_or_else(off)
    }
}

/// For a group or question that starts now.
pub(super) fn deadline(session: &Session) -> Instant {
    Instant::now() + Duration::from_secs(session.settings().seconds.into())
}
