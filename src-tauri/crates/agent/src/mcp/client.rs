use std::cell::RefCell;
use std::process::Stdio;
use std::time::{Duration, Instant};

use faultline_model::Place;
use rmcp::model::{CallToolRequestParams, CallToolResult, ContentBlock, Tool};
use rmcp::service::{RunningService, ServiceError};
use rmcp::transport::streamable_http_client::StreamableHttpClientTransportConfig;
use rmcp::transport::{StreamableHttpClientTransport, TokioChildProcess};
use rmcp::{RoleClient, ServiceExt};
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::address::Address;
use crate::fault::root_cause;
use crate::session::Waiter;
use crate::tools::one_line;
use crate::{AiSettings, Fault, Mask, McpServer, Reading, ToolSpec, keys};

/// A launcher such as `npx` or `uvx` may first have to fetch the server.
const LONGEST_START: Duration = Duration::from_secs(60);
const LONGEST_CALL: Duration = Duration::from_secs(30);
const LONGEST_CLOSE: Duration = Duration::from_secs(2);
/// Both providers refuse a longer tool name.
const LONGEST_NAME: usize = 64;
const LONGEST_DESCRIPTION: usize = 1000;

/// A tool that a server has, whether or not the user allows it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct McpTool {
    pub name: String,
    pub description: String,
    /// As the server itself says.
    pub read_only: bool,
}

/// A session's MCP servers. One that fails costs its own tools and nothing else.
pub struct Connections {
    /// Those that are yet to be started, or that have died since. One that fails to start is not tried again.
    waiting: RefCell<Vec<McpServer>>,
    open: RefCell<Vec<Connection>>,
    /// The variables with the models' keys, which are no business of a server's.
    withheld: Vec<String>,
    keys: RefCell<Vec<String>>,
    problems: RefCell<Vec<String>>,
}

struct Connection {
    server: McpServer,
    service: RunningService<RoleClient, ()>,
    tools: Vec<Tool>,
}

impl Connection {
    /// Each with the name that a model knows it by.
    fn allowed(&self) -> impl Iterator<Item = (String, &Tool)> {
        let allowed = self.tools.iter().filter(|tool| self.server.tools.iter().any(|name| *name == tool.name));
        allowed.map(|tool| {
            let name = format!("{}__{}", self.server.name, tool.name);
            let name =
                name.chars().map(|letter| if letter.is_ascii_alphanumeric() || letter == '-' { letter } else { '_' });
            (name.take(LONGEST_NAME).collect(), tool)
        })
    }

    async fn close(mut self) {
        // Past the time, dropping it ends the process.
        let _ = tokio::time::timeout(LONGEST_CLOSE, self.service.close()).await;
    }
}

impl Connections {
    pub fn new(settings: &AiSettings) -> Self {
        let named = settings.endpoints().filter_map(|endpoint| endpoint.key.variable.clone());
        Self {
            waiting: RefCell::new(settings.servers.iter().filter(|server| !server.tools.is_empty()).cloned().collect()),
            open: RefCell::default(),
            withheld: named.chain(keys::USUAL_VARIABLES.map(|(_, variable)| variable.to_owned())).collect(),
            keys: RefCell::default(),
            problems: RefCell::default(),
        }
    }

    pub fn list(&self, server: &McpServer, waiter: &Waiter) -> Result<Vec<McpTool>, String> {
        let connection = self.start(server, waiter).map_err(|fault| fault.to_string())??;
        let tool = |tool: &Tool| McpTool {
            name: tool.name.to_string(),
            description: description(tool),
            read_only: tool.annotations.as_ref().and_then(|hints| hints.read_only_hint) == Some(true),
        };
        let tools = connection.tools.iter().map(tool).collect();
        waiter.runtime.block_on(connection.close());
        Ok(tools)
    }

    /// Starts the servers that are not running.
    pub fn specs(&self, waiter: &Waiter) -> Result<Vec<ToolSpec>, Fault> {
        for server in self.waiting.take() {
            match self.start(&server, waiter)? {
                Ok(connection) => {
                    for name in
                        server.tools.iter().filter(|name| connection.tools.iter().all(|tool| tool.name != **name))
                    {
                        self.problems
                            .borrow_mut()
                            .push(format!("the MCP server “{}” has no tool “{name}”", server.name));
                    }
                    self.open.borrow_mut().push(connection);
                }
                Err(problem) => self.problems.borrow_mut().push(problem),
            }
        }
        let spec = |(name, tool): (String, &Tool)| ToolSpec {
            name,
            description: description(tool),
            schema: (*tool.input_schema).clone(),
        };
        Ok(self.open.borrow().iter().flat_map(Connection::allowed).map(spec).collect())
    }

    pub fn offers(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn call(
        &self,
        name: &str,
        arguments: Map<String, Value>,
        mask: Mask,
        waiter: &Waiter,
        deadline: Instant,
    ) -> Result<Result<Reading, String>, Fault> {
        let Some((at, tool)) = self.find(name) else { return Ok(Err(format!("there is no tool {name}"))) };
        let (server, outcome) = {
            let connection = &self.open.borrow()[at];
            let call = connection.service.call_tool(CallToolRequestParams::new(tool.clone()).with_arguments(arguments));
            (connection.server.clone(), waiter.wait(deadline.min(Instant::now() + LONGEST_CALL), call)?)
        };
        let cause = match outcome {
            Some(Ok(result)) => return Ok(read(result, &format!("{tool} of the MCP server “{}”", server.name), mask)),
            Some(Err(ServiceError::McpError(refusal))) => return Ok(Err(refusal.message.into())),
            Some(Err(error)) => root_cause(&error),
            None => "it did not answer in time".into(),
        };
        let problem = format!("the MCP server “{}” failed during {tool}: {cause}", server.name);
        waiter.runtime.block_on(self.open.borrow_mut().remove(at).close());
        self.waiting.borrow_mut().push(server);
        self.problems.borrow_mut().push(problem.clone());
        Ok(Err(problem))
    }

    pub fn take_problems(&self) -> Vec<String> {
        self.problems.take()
    }

    pub fn without_keys(&self, text: String) -> String {
        self.keys.borrow().iter().fold(text, |text, key| keys::without(Some(key), &text))
    }

    pub fn close(&self, waiter: &Waiter) {
        self.open.take().into_iter().for_each(|connection| waiter.runtime.block_on(connection.close()));
    }

    /// The connection's place, and the server's own name for the tool.
    fn find(&self, name: &str) -> Option<(usize, String)> {
        self.open.borrow().iter().enumerate().find_map(|(at, connection)| {
            connection.allowed().find(|(known_as, _)| known_as == name).map(|(_, tool)| (at, tool.name.to_string()))
        })
    }

    fn start(&self, server: &McpServer, waiter: &Waiter) -> Result<Result<Connection, String>, Fault> {
        // The keychain runs a runtime of its own, so it is asked outside ours.
        let started = match server.account().and_then(|account| keys::find(&server.key, &account)) {
            Ok(key) => {
                self.keys.borrow_mut().extend(key.clone());
                let connected = waiter.wait(Instant::now() + LONGEST_START, self.connect(server, key))?;
                connected.unwrap_or_else(|| Err("it did not answer in time".into()))
            }
            Err(cause) => Err(cause),
        };
        let problem = |cause| {
            format!("the MCP server “{}” cannot be used: {}", server.name, one_line(&self.without_keys(cause), 200))
        };
        Ok(started.map_err(problem))
    }

    async fn connect(&self, server: &McpServer, key: Option<String>) -> Result<Connection, String> {
        let service = if let Some((program, arguments)) = server.command.split_first() {
            let mut command = tokio::process::Command::new(program);
            command.args(arguments);
            for variable in &self.withheld {
                command.env_remove(variable);
            }
            command.envs(server.key.variable.as_ref().zip(key));
            // What it writes to standard error can repeat what it was asked.
            let spawned = TokioChildProcess::builder(command).stderr(Stdio::null()).spawn();
            ().serve(spawned.map_err(|cause| format!("{program}: {cause}"))?.0).await
        } else {
            let address = Address::parse(&server.url)?;
            let mut config = StreamableHttpClientTransportConfig::with_uri(address.as_str());
            config.auth_header = key;
            ().serve(StreamableHttpClientTransport::with_client(address.client(server.location()?)?, config)).await
        };
        let service = service.map_err(|error| root_cause(&error))?;
        let tools = service.list_all_tools().await.map_err(|error| root_cause(&error))?;
        Ok(Connection { server: server.clone(), service, tools })
    }
}

fn description(tool: &Tool) -> String {
    one_line(tool.description.as_deref().unwrap_or_default().trim(), LONGEST_DESCRIPTION)
}

fn read(result: CallToolResult, source: &str, mask: Mask) -> Result<Reading, String> {
    let text_of = |block: &ContentBlock| {
        block.as_text().map(|block| block.text.clone()).or_else(|| block.as_resource().map(|block| block.get_text()))
    };
    let mut texts: Vec<String> = result.content.iter().filter_map(text_of).collect();
    if texts.is_empty() {
        texts.extend(result.structured_content.map(|value| value.to_string()));
    }
    if result.is_error == Some(true) {
        return Err(texts.join("\n"));
    }
    let mut reading = Reading::new(mask);
    for text in texts {
        // JSON on one line would be cut short, and could not be quoted field by field.
        let text = serde_json::from_str::<Value>(&text).map_or(text, |json| format!("{json:#}"));
        reading.fact(text, Place::Outside { name: source.to_owned() });
    }
    Ok(reading)
}
