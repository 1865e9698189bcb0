//! The connections of one piece of work.

use std::borrow::Cow;
use std::time::Instant;

use tokio::runtime::Runtime;
use tokio_util::sync::CancellationToken;

use crate::mcp::Connections;
use crate::provider::Model;
use crate::{AiSettings, Endpoint, Fault, McpServer, McpTool};

/// Replaces the secrets in a text.
pub type Mask = for<'a> fn(&'a str) -> Cow<'a, str>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Fast,
    Deep,
}

pub struct Session {
    pub(crate) settings: AiSettings,
    pub(crate) mask: Mask,
    pub(crate) servers: Connections,
    deep: Model,
    fast: Option<Model>,
    pub(crate) waiter: Waiter,
}

/// Lets blocking code wait for the network, for as long as it is neither cancelled nor out of time.
pub(crate) struct Waiter {
    pub runtime: Runtime,
    cancel: CancellationToken,
}

impl Waiter {
    fn new(cancel: CancellationToken) -> Result<Self, String> {
        // A worker of its own keeps MCP connections alive between calls.
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        Ok(Self { runtime: runtime.map_err(|error| error.to_string())?, cancel })
    }

    /// `None` once the deadline has passed.
    pub fn wait<T>(&self, deadline: Instant, work: impl Future<Output = T>) -> Result<Option<T>, Fault> {
        let in_time = async { tokio::time::timeout_at(deadline.into(), work).await.ok() };
        self.runtime.block_on(self.cancel.run_until_cancelled(in_time)).ok_or(Fault::Cancelled)
    }

    pub fn check(&self) -> Result<(), Fault> {
        if self.cancel.is_cancelled() { Err(Fault::Cancelled) } else { Ok(()) }
    }
}

impl Session {
    /// Finds the keys. No connection is opened, and no program started, before a conversation needs it.
    pub fn new(settings: AiSettings, mask: Mask, cancel: CancellationToken) -> Result<Self, Fault> {
        let open = || {
            settings.check(mask)?;
            let model = |endpoint| Model::new(endpoint, &settings, mask);
            let (deep, fast) = (model(&settings.deep)?, settings.fast.as_ref().map(model).transpose()?);
            Ok((deep, fast, Waiter::new(cancel)?))
        };
        let (deep, fast, waiter) = open().map_err(Fault::Unusable)?;
        Ok(Self { servers: Connections::new(&settings), settings, mask, deep, fast, waiter })
    }

    /// Connects to `server`, one of those in `settings`, to list all its tools for the user to choose from.
    pub fn tools_of(settings: &AiSettings, server: &McpServer, mask: Mask) -> Result<Vec<McpTool>, String> {
        settings.check(mask)?;
        Connections::new(settings).list(server, &Waiter::new(CancellationToken::new())?)
    }

    pub fn settings(&self) -> &AiSettings {
        &self.settings
    }

    pub fn endpoint(&self, role: Role) -> &Endpoint {
        self.settings.fast.as_ref().filter(|_| role == Role::Fast).unwrap_or(&self.settings.deep)
    }

    /// What has gone wrong with MCP servers since the last call.
    pub fn take_problems(&self) -> Vec<String> {
        self.servers.take_problems().iter().map(|problem| self.clean(problem)).collect()
    }

    pub(crate) fn model(&self, role: Role) -> &Model {
        self.fast.as_ref().filter(|_| role == Role::Fast).unwrap_or(&self.deep)
    }

    /// Without the keys of this session, which a test may have logged under any name.
    pub(crate) fn without_keys(&self, text: &str) -> String {
        self.servers.without_keys(self.model(Role::Fast).without_key(&self.deep.without_key(text)))
    }

    pub(crate) fn clean(&self, text: &str) -> String {
        self.without_keys(&(self.mask)(text))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.servers.close(&self.waiter);
    }
}
