//! One request to one model, and what its failure means.

use std::time::Duration;

use genai::adapter::AdapterKind;
use genai::chat::{ChatOptions, ChatRequest, ChatResponse};
use genai::resolver::AuthData;
use genai::{Client, Error, ModelIden, ServiceTarget, webc};
use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;

use crate::address::Address;
use crate::fault::root_cause;
use crate::tools::one_line;
use crate::{AiSettings, Endpoint, Fault, Mask, Provider, keys};

const LONGEST_SERVER_MESSAGE: usize = 200;
/// How OpenAI, Anthropic, llama.cpp and vLLM say that a prompt is too long.
const OVERFLOW_WORDS: [&str; 6] =
    ["context_length", "context length", "context window", "context size", "prompt is too long", "too many tokens"];

pub struct Model {
    client: Client,
    target: ServiceTarget,
    origin: String,
    key: Option<String>,
    mask: Mask,
}

pub struct Failed {
    pub fault: Fault,
    /// Whether the same request may succeed later.
    pub passing: bool,
    pub retry_after: Option<Duration>,
    /// Whether the model may have worked on it.
    pub costs: bool,
}

impl Model {
    /// The one way to a model, so the project's permission is checked here whatever was checked before.
    pub fn new(endpoint: &Endpoint, settings: &AiSettings, mask: Mask) -> Result<Self, String> {
        let address = Address::parse(&endpoint.url)?;
        let location = address.location(endpoint.location);
        settings.permit(&endpoint.url, location)?;
        let key = keys::find(&endpoint.key, &address.origin())?;
        let adapter = match endpoint.provider {
            Provider::OpenAi => AdapterKind::OpenAI,
            Provider::Anthropic => AdapterKind::Anthropic,
        };
        let target = ServiceTarget {
            endpoint: genai::resolver::Endpoint::from_owned(address.api_base()),
            // Both protocols insist on the header, and a server that needs no key ignores it.
            auth: AuthData::from_single(key.as_deref().unwrap_or("none")),
            model: ModelIden::new(adapter, endpoint.model.trim()),
        };
        let client = Client::builder().with_reqwest(address.client(location)?).build();
        Ok(Self { client: client.map_err(|error| error.to_string())?, target, origin: address.origin(), key, mask })
    }

    pub async fn chat(&self, request: ChatRequest, options: &ChatOptions) -> Result<ChatResponse, Failed> {
        self.client.exec_chat(self.target.clone(), request, Some(options)).await.map_err(|error| self.failed(error))
    }

    /// Takes its own key out of a text, whatever that key looks like.
    pub fn without_key(&self, text: &str) -> String {
        keys::without(self.key.as_deref(), text)
    }

    /// The library's own messages can hold the whole prompt, so none is passed on.
    fn failed(&self, error: Error) -> Failed {
        let lasting = |fault, costs| Failed { fault, passing: false, retry_after: None, costs };
        match error {
            Error::WebModelCall { webc_error: webc::Error::ResponseFailedStatus { status, body, headers }, .. } => {
                self.refused(status, &body, &headers)
            }
            Error::WebModelCall { webc_error: webc::Error::Reqwest(error), .. }
                if error.is_connect() || error.is_builder() =>
            {
                lasting(Fault::Unusable(format!("{} cannot be reached: {}", self.origin, root_cause(&error))), false)
            }
            Error::WebModelCall { webc_error: webc::Error::Reqwest(error), .. } => {
                Failed { passing: true, ..lasting(Fault::Broken(root_cause(&error)), true) }
            }
            Error::WebModelCall { .. } => lasting(Fault::Malformed("it is not JSON"), true),
            _ => lasting(Fault::Malformed("it does not follow the provider's protocol"), true),
        }
    }

    fn refused(&self, status: StatusCode, body: &str, headers: &HeaderMap) -> Failed {
        let json: Value = serde_json::from_str(body).unwrap_or_default();
        let message =
            ["/error/message", "/error", "/message", "/detail"].iter().find_map(|at| json.pointer(at)?.as_str());
        let message = one_line(&(self.mask)(&self.without_key(message.unwrap_or_default())), LONGEST_SERVER_MESSAGE);
        let said = if message.is_empty() { status.to_string() } else { format!("{status}: {message}") };
        let overflows = || OVERFLOW_WORDS.iter().any(|words| body.to_lowercase().contains(words));
        let origin = &self.origin;
        let (fault, passing) = match status.as_u16() {
            300..=399 => {
                (Fault::Unusable(format!("{origin} redirects elsewhere, and redirects are not followed")), false)
            }
            401..=403 => (Fault::Unusable(format!("{origin} refuses the key ({said})")), false),
            404 | 405 => (Fault::Unusable(format!("{origin} has no such model or path ({said})")), false),
            408 | 429 => (Fault::Server(said), true),
            413 => (Fault::Overflow, false),
            _ if overflows() => (Fault::Overflow, false),
            _ => (Fault::Server(said), status.is_server_error()),
        };
        Failed { fault, passing, retry_after: retry_after(headers), costs: false }
    }
}

/// It is a number of seconds or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    value.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).or_else(|| {
        let then = jiff::fmt::rfc2822::parse(value).ok()?.timestamp();
        then.duration_since(jiff::Timestamp::now()).try_into().ok()
    })
}
