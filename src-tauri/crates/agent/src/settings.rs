//! What a project says about its models. No key is ever among it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Mask;
use crate::address::Address;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct AiSettings {
    pub enabled: bool,
    /// Investigates, and answers questions about the project.
    pub deep: Endpoint,
    /// Answers the quick questions. Without one, the deep model does.
    pub fast: Option<Endpoint>,
    /// Where the project's data may go.
    pub allowed: Vec<Location>,
    pub servers: Vec<McpServer>,
    pub daily_tokens: u32,
    /// The most requests to the deep model for one group or question.
    pub steps: u32,
    /// The most time for one group or question.
    pub seconds: u32,
    /// The longest reply, with any reasoning that comes before it.
    pub reply_tokens: u32,
}

impl Default for AiSettings {
    fn default() -> Self {
        Self {
            enabled: false,
            deep: Endpoint::default(),
            fast: None,
            allowed: vec![Location::Local],
            servers: Vec::new(),
            daily_tokens: 1_000_000,
            steps: 8,
            seconds: 180,
            reply_tokens: 4000,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Endpoint {
    pub provider: Provider,
    pub url: String,
    pub model: String,
    /// The user's label. Without one, a loopback address is local and any other is other.
    pub location: Option<Location>,
    /// Whether to send it screenshots, in which no secret can be masked.
    pub images: bool,
    pub key: KeyPlace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "AiProvider")]
pub enum Provider {
    /// Anything that speaks OpenAI's chat completions: Ollama, llama.cpp, vLLM and most hosted services.
    #[default]
    OpenAi,
    Anthropic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "DataLocation")]
pub enum Location {
    Local,
    Eu,
    Other,
}

impl Location {
    pub fn label(self) -> &'static str {
        match self {
            Self::Local => "local",
            Self::Eu => "EU",
            Self::Other => "other",
        }
    }
}

/// Where to look for a key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct KeyPlace {
    /// The name of an environment variable. A program that is an MCP server gets its key under this name.
    pub variable: Option<String>,
    /// The user stored one. Otherwise the keychain is left alone, because opening it can ask for a password.
    pub keychain: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct McpServer {
    pub name: String,
    /// A program and its arguments, spoken to over stdio. Where empty, `url` is spoken to over streamable HTTP.
    pub command: Vec<String>,
    pub url: String,
    /// The user's label. Without one, a program or a loopback address is local.
    pub location: Option<Location>,
    /// The only tools that a model is offered and can call.
    pub tools: Vec<String>,
    pub key: KeyPlace,
}

impl AiSettings {
    /// Says what is wrong, if anything is. The endpoints are checked only while the mode is on.
    pub fn check(&self, mask: Mask) -> Result<(), String> {
        within("the steps for a group", self.steps, 1..=50)?;
        within("the seconds for a group", self.seconds, 1..=3600)?;
        within("the tokens of a reply", self.reply_tokens, 16..=128_000)?;
        for endpoint in self.endpoints() {
            endpoint.key.check()?;
            // Even while the mode is off, since a URL can hold a key.
            if self.enabled || !endpoint.url.is_empty() {
                Address::parse(&endpoint.url)?;
            }
            if self.enabled {
                self.permit(&endpoint.url, endpoint.location()?)?;
                if endpoint.model.trim().is_empty() {
                    return Err(format!("name the model to use at {}", endpoint.url));
                }
            }
        }
        for (at, server) in self.servers.iter().enumerate() {
            server.check(mask)?;
            self.permit(&format!("the MCP server “{}”", server.name), server.location()?)?;
            if self.servers[..at].iter().any(|earlier| earlier.name == server.name) {
                return Err(format!("there are two MCP servers named “{}”", server.name));
            }
        }
        Ok(())
    }

    pub(crate) fn endpoints(&self) -> impl Iterator<Item = &Endpoint> {
        [&self.deep].into_iter().chain(&self.fast)
    }

    pub(crate) fn permit(&self, what: &str, location: Location) -> Result<(), String> {
        if self.allowed.contains(&location) {
            return Ok(());
        }
        let location = location.label();
        Err(format!(
            "{what} counts as “{location}”, and this project does not allow its data to go there. \
             Allow “{location}”, or give it another label"
        ))
    }
}

impl Endpoint {
    pub fn location(&self) -> Result<Location, String> {
        Ok(Address::parse(&self.url)?.location(self.location))
    }

    /// The name of its key in the keychain. It is the origin, so that a changed URL never gets another's key.
    pub fn account(&self) -> Result<String, String> {
        Ok(Address::parse(&self.url)?.origin())
    }
}

impl McpServer {
    pub fn location(&self) -> Result<Location, String> {
        match self.command.as_slice() {
            [] => Ok(Address::parse(&self.url)?.location(self.location)),
            _ => Ok(self.location.unwrap_or(Location::Local)),
        }
    }

    /// The name of its key in the keychain.
    pub fn account(&self) -> Result<String, String> {
        match self.command.as_slice() {
            [] => Ok(format!("mcp {}", Address::parse(&self.url)?.origin())),
            command => Ok(format!("mcp {}", command.join(" "))),
        }
    }

    fn check(&self, mask: Mask) -> Result<(), String> {
        let (name, command) = (&self.name, self.command.join(" "));
        if !(1..=20).contains(&name.len())
            || !name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
        {
            return Err(format!("“{name}” cannot name an MCP server: use up to 20 letters, digits and hyphens"));
        }
        if mask(&command) != command {
            return Err(format!("the command of “{name}” seems to hold a secret. Pass it in an environment variable"));
        }
        if !command.is_empty() && self.key.keychain && self.key.variable.is_none() {
            return Err(format!("name the environment variable in which “{name}” expects its key"));
        }
        self.key.check()
    }
}

impl KeyPlace {
    /// Refuses what is not plainly a name, without repeating it: it may be the key itself.
    fn check(&self) -> Result<(), String> {
        let of_a_name = |letter: char| letter.is_ascii_uppercase() || letter.is_ascii_digit() || letter == '_';
        match &self.variable {
            Some(name) if name.is_empty() || !name.chars().all(of_a_name) => {
                Err("give the name of the key's environment variable, in capitals, and not the key".into())
            }
            _ => Ok(()),
        }
    }
}

fn within(what: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} must lie between {} and {}", range.start(), range.end()))
}
