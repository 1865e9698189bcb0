//! A model server on loopback that says what a test tells it to. It speaks OpenAI's chat completions and Anthropic's
//! messages, and refuses a request that either API would.
#![allow(dead_code, reason = "the tests of the CLI and of the window each use a part")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

pub const INPUT_TOKENS: u64 = 900;
pub const OUTPUT_TOKENS: u64 = 100;

#[derive(Clone, Debug)]
pub struct Request {
    pub path: String,
    pub headers: Vec<(String, String)>,
    pub body: Value,
}

pub enum Reply {
    Text(String),
    Call(&'static str, Value),
    /// A text that reached the limit of tokens.
    CutOff(&'static str),
    /// The provider's error document, with this status, message and header lines.
    Error(u16, &'static str, String),
    /// A status, header lines and a body, as they are.
    Raw(u16, String, String),
    /// Keeps the connection open until the client gives up.
    Silence,
}

pub struct ScriptedModel {
    pub origin: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl ScriptedModel {
    pub fn start(script: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let model = Self { origin: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let (requests, script) = (Arc::clone(&model.requests), Arc::new(script));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (requests, script) = (Arc::clone(&requests), Arc::clone(&script));
                thread::spawn(move || {
                    let request = read(&stream);
                    requests.lock().unwrap().push(request.clone());
                    let reply = request
                        .violation()
                        .map_or_else(|| script(&request), |rule| Reply::Error(400, rule, String::new()));
                    answer(stream, &request, reply);
                });
            }
        });
        model
    }

    pub fn url(&self) -> String {
        format!("{}/v1", self.origin)
    }

    /// Those since the last call.
    pub fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.requests.lock().unwrap())
    }
}

/// A reply of `(question, answer, quotation)`s.
pub fn answers(answers: &[(&str, &str, &str)]) -> Reply {
    let field = |(key, answer, quote): &(&str, &str, &str)| {
        (key.to_string(), json!({ "answer": answer, "quote": quote, "reason": format!("It says: {quote}") }))
    };
    Reply::Text(Value::Object(answers.iter().map(field).collect()).to_string())
}

impl Request {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, text: &str) -> bool {
        self.body.to_string().contains(text)
    }

    /// Only the agent is offered tools.
    pub fn is_quick(&self) -> bool {
        self.tools().is_empty()
    }

    pub fn tools(&self) -> Vec<&str> {
        let tools = self.body["tools"].as_array().into_iter().flatten();
        tools.filter_map(|tool| tool["name"].as_str().or(tool["function"]["name"].as_str())).collect()
    }

    /// What the tools that were called so far gave.
    pub fn results(&self) -> Vec<&str> {
        let openai = self.messages().filter(|message| message["role"] == "tool");
        openai.chain(self.blocks("tool_result")).filter_map(|result| result["content"].as_str()).collect()
    }

    fn is_anthropic(&self) -> bool {
        self.path == "/v1/messages"
    }

    fn messages(&self) -> impl Iterator<Item = &Value> {
        self.body["messages"].as_array().into_iter().flatten()
    }

    fn blocks(&self, kind: &'static str) -> impl Iterator<Item = &Value> {
        let blocks = self.messages().flat_map(|message| message["content"].as_array().into_iter().flatten());
        blocks.filter(move |block| block["type"] == kind)
    }

    fn violation(&self) -> Option<&'static str> {
        let tools = || self.body["tools"].as_array().into_iter().flatten();
        let named_well =
            |name: &&str| name.len() <= 64 && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        let mut rules = vec![
            (self.body["model"].is_string(), "model: required"),
            (self.tools().iter().all(named_well), "tools: bad name"),
        ];
        if self.is_anthropic() {
            let paired = self
                .blocks("tool_use")
                .map(|call| &call["id"])
                .eq(self.blocks("tool_result").map(|result| &result["tool_use_id"]));
            rules.extend([
                (
                    self.header("x-api-key").is_some() && self.header("anthropic-version").is_some(),
                    "a header is missing",
                ),
                (self.body["max_tokens"].is_u64(), "max_tokens: required"),
                (
                    self.messages().all(|message| message["role"] == "user" || message["role"] == "assistant"),
                    "messages: bad role",
                ),
                (tools().all(|tool| tool["input_schema"]["type"] == "object"), "input_schema: required"),
                (paired, "each tool_use needs its tool_result"),
            ]);
        } else if self.path == "/v1/chat/completions" {
            let calls = self.messages().flat_map(|message| message["tool_calls"].as_array().into_iter().flatten());
            let results = self.messages().filter(|message| message["role"] == "tool");
            rules.extend([
                (self.header("authorization").is_some_and(|value| value.starts_with("Bearer ")), "no bearer token"),
                (
                    tools()
                        .all(|tool| tool["type"] == "function" && tool["function"]["parameters"]["type"] == "object"),
                    "tools: bad",
                ),
                (
                    calls.map(|call| &call["id"]).eq(results.map(|result| &result["tool_call_id"])),
                    "each tool call needs a tool message",
                ),
            ]);
        } else {
            return None;
        }
        rules.into_iter().find_map(|(holds, rule)| (!holds).then_some(rule))
    }
}

fn read(stream: &TcpStream) -> Request {
    let mut reader = BufReader::new(stream);
    let head: Vec<String> = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let headers = head
        .iter()
        .filter_map(|line| line.split_once(": "))
        .map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default().to_owned();
    let mut request = Request { path, headers: headers.collect(), body: Value::Null };
    let length = request.header("content-length").map_or(0, |length| length.parse().unwrap());
    request.body = serde_json::from_reader(reader.take(length)).unwrap_or_default();
    request
}

fn answer(mut stream: TcpStream, request: &Request, reply: Reply) {
    let (status, headers, body) = match reply {
        Reply::Silence => return drop(stream.read(&mut [0])),
        Reply::Raw(status, headers, body) => (status, headers, body),
        Reply::Error(status, message, headers) if request.is_anthropic() => {
            let kind = match status {
                400 => "invalid_request_error",
                401 => "authentication_error",
                429 => "rate_limit_error",
                _ => "api_error",
            };
            (status, headers, json!({ "type": "error", "error": { "type": kind, "message": message } }).to_string())
        }
        Reply::Error(status, message, headers) => {
            let kind = if status < 500 { "invalid_request_error" } else { "server_error" };
            (
                status,
                headers,
                json!({ "error": { "message": message, "type": kind, "param": null, "code": null } }).to_string(),
            )
        }
        reply if request.is_anthropic() => (200, String::new(), message(request, reply).to_string()),
        reply => (200, String::new(), completion(request, reply).to_string()),
    };
    let head =
        format!("Content-Type: application/json\r\nContent-Length: {}\r\nConnection: close\r\n{headers}", body.len());
    // The client may have given up.
    let _ = stream.write_all(format!("HTTP/1.1 {status} Status\r\n{head}\r\n{body}").as_bytes());
}

fn completion(request: &Request, reply: Reply) -> Value {
    let (content, calls, finish) = match reply {
        Reply::Call(name, arguments) => {
            let function = json!({ "name": name, "arguments": arguments.to_string() });
            (
                None,
                json!([{ "id": format!("call_{}", request.results().len()), "type": "function", "function": function }]),
                "tool_calls",
            )
        }
        Reply::CutOff(text) => (Some(text.to_owned()), Value::Null, "length"),
        Reply::Text(text) => (Some(text), Value::Null, "stop"),
        _ => unreachable!(),
    };
    json!({
        "id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": request.body["model"],
        "choices": [{ "index": 0, "message": { "role": "assistant", "content": content, "tool_calls": calls }, "finish_reason": finish }],
        "usage": { "prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS, "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS },
    })
}

fn message(request: &Request, reply: Reply) -> Value {
    let (block, stop) = match reply {
        Reply::Call(name, input) => (
            json!({ "type": "tool_use", "id": format!("toolu_{}", request.results().len()), "name": name, "input": input }),
            "tool_use",
        ),
        Reply::CutOff(text) => (json!({ "type": "text", "text": text }), "max_tokens"),
        Reply::Text(text) => (json!({ "type": "text", "text": text }), "end_turn"),
        _ => unreachable!(),
    };
    json!({
        "id": "msg_1", "type": "message", "role": "assistant", "model": request.body["model"], "content": [block],
        "stop_reason": stop, "stop_sequence": null, "usage": { "input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS },
    })
}
