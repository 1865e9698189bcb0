//! One exchange with one model: the tool loop, its limits and its record.

use std::time::{Duration, Instant};

use genai::chat::{
    ChatMessage, ChatOptions, ChatRequest, ChatResponse, ContentPart, MessageContent, StopReason, Tool, ToolCall,
    ToolChoice, ToolResponse,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::quotations::Shown;
use crate::tools::one_line;
use crate::{Fault, Meter, Reading, Role, Session, Tokens, ToolSpec, Toolbox};

/// After a failure that may pass, where the server names no time.
const PAUSES: [Duration; 2] = [Duration::from_millis(300), Duration::from_millis(1200)];
/// Of the tool calls in one reply, so that a step has a bounded size.
const CALLS_A_STEP: usize = 6;
const LAST_STEP: &str = "No more tools can be called. Answer now, from what you have read.";

/// One thing that was sent or received. Each request holds all the entries before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "TranscriptEntry")]
pub struct Entry {
    pub kind: EntryKind,
    /// For a tool call or its result, the tool.
    pub tool: Option<String>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TranscriptEntryKind")]
pub enum EntryKind {
    Instructions,
    /// The tools that were offered.
    Tools,
    Prompt,
    Reply,
    ToolCall,
    ToolResult,
    /// Its text names the image.
    Image,
}

pub struct Conversation<'a> {
    session: &'a Session,
    role: Role,
    meter: &'a dyn Meter,
    deadline: Instant,
    watch: &'a dyn Fn(&Entry),
    toolbox: Option<&'a dyn Toolbox>,
    request: ChatRequest,
    steps: u32,
    sent: bool,
    pub(crate) shown: Shown,
    pub entries: Vec<Entry>,
    pub tokens: Tokens,
}

impl<'a> Conversation<'a> {
    /// `watch` is told of each entry as it is made.
    pub fn new(
        session: &'a Session,
        role: Role,
        meter: &'a dyn Meter,
        deadline: Instant,
        watch: &'a dyn Fn(&Entry),
    ) -> Self {
        let (request, shown, entries, tokens) = Default::default();
        Self {
            session,
            role,
            meter,
            deadline,
            watch,
            toolbox: None,
            request,
            steps: 0,
            sent: false,
            shown,
            entries,
            tokens,
        }
    }

    /// Offers the toolbox, and the allowed tools of the project's MCP servers.
    pub fn offer(&mut self, toolbox: &'a dyn Toolbox) -> Result<(), Fault> {
        let (session, started) = (self.session, Instant::now());
        let specs = [toolbox.specs(), session.servers.specs(&session.waiter)?].concat();
        // A server that is slow to start takes none of the model's time.
        self.deadline += started.elapsed();
        self.toolbox = Some(toolbox);
        self.declare(specs);
        Ok(())
    }

    /// Sends `instructions`, the data and `task`, and runs tools until the model answers in words.
    pub fn ask(&mut self, instructions: &str, data: Vec<Reading>, task: &str) -> Result<String, Fault> {
        self.request.system = Some(instructions.to_owned());
        self.record(EntryKind::Instructions, None, instructions.to_owned());
        let data: String = data.into_iter().map(|reading| self.show(reading, String::new())).collect();
        self.say(format!("{data}\n{}", self.session.clean(task)))
    }

    /// Whether the model answers a request such as the real ones, with nothing of the project in it.
    pub fn probe(&mut self, tools: Vec<ToolSpec>) -> Result<(), Fault> {
        self.declare(tools);
        self.prompt("This is a connection test. Reply with the one word: ready".into());
        match self.send(false) {
            Ok(_) | Err(Fault::Truncated(_)) => Ok(()),
            Err(fault) => Err(fault),
        }
    }

    /// Everything that the model was given to read.
    pub fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.shown.readings()
    }

    /// Whether any request was made, which the budget or the user may have prevented.
    pub fn has_sent(&self) -> bool {
        self.sent
    }

    pub(crate) fn has_steps_left(&self) -> bool {
        self.steps < self.session.settings.steps
    }

    pub(crate) fn say(&mut self, text: String) -> Result<String, Fault> {
        self.prompt(text);
        loop {
            self.steps += 1;
            let content = self.send(!self.has_steps_left())?;
            let calls: Vec<ToolCall> = content.tool_calls().into_iter().cloned().collect();
            let text = content.joined_texts().filter(|text| !text.trim().is_empty());
            self.request.messages.push(ChatMessage::assistant(content));
            if calls.is_empty() {
                return text.map(|text| self.session.without_keys(&text)).ok_or(Fault::Malformed("it is empty"));
            }
            if !self.has_steps_left() {
                return Err(Fault::OutOfSteps(self.steps));
            }
            self.run_tools(calls)?;
        }
    }

    fn declare(&mut self, specs: Vec<ToolSpec>) {
        if !specs.is_empty() {
            self.record(EntryKind::Tools, None, serde_json::to_string_pretty(&specs).unwrap_or_default());
            let tool = |spec: ToolSpec| {
                Tool::new(spec.name).with_description(spec.description).with_schema(spec.schema.into())
            };
            self.request.tools = Some(specs.into_iter().map(tool).collect());
        }
    }

    fn prompt(&mut self, text: String) {
        self.request.messages.push(ChatMessage::user(text.as_str()));
        self.record(EntryKind::Prompt, None, text);
    }

    fn run_tools(&mut self, calls: Vec<ToolCall>) -> Result<(), Fault> {
        let (mut results, mut images) = (Vec::new(), Vec::new());
        for (at, call) in calls.iter().enumerate() {
            let (name, arguments) = (one_line(&call.fn_name, 80), self.session.clean(&call.fn_arguments.to_string()));
            self.record(EntryKind::ToolCall, Some(&name), arguments.clone());
            let outcome = if at < CALLS_A_STEP { self.call(call)? } else { Err("too many calls at once".into()) };
            let mut reading = outcome.unwrap_or_else(|error| {
                let mut reading = Reading::new(self.session.mask);
                reading.heading("The tool failed");
                reading.note(error);
                reading
            });
            match reading.image.take() {
                Some(image) if self.session.endpoint(self.role).images => images.push(image),
                Some(_) => reading.heading("It is an image, and this project sends no images"),
                None => {}
            }
            let mut text = self.show(reading, arguments);
            if at + 1 == calls.len() && self.steps + 1 == self.session.settings.steps {
                // Some servers refuse a user's message straight after a tool's.
                text = format!("{text}\n{LAST_STEP}");
            }
            results.push(ToolResponse::from_tool_call(call, text.as_str()));
            self.record(EntryKind::ToolResult, Some(&name), text);
        }
        self.request.messages.push(ChatMessage::tool(MessageContent::from_tool_responses(results)));
        for image in images {
            let part = ContentPart::from_binary_base64(image.media_type.as_str(), image.base64(), None);
            self.request.messages.push(ChatMessage::user(MessageContent::from_parts([part])));
            let named = format!("{} ({}, {} bytes)", image.name, image.media_type, image.bytes.len());
            self.record(EntryKind::Image, None, self.session.clean(&named));
        }
        Ok(())
    }

    fn call(&self, call: &ToolCall) -> Result<Result<Reading, String>, Fault> {
        let (session, name) = (self.session, call.fn_name.as_str());
        session.waiter.check()?;
        let Some(toolbox) = self.toolbox else { return Ok(Err("no tools are offered here".into())) };
        let arguments = call.fn_arguments.as_object().cloned().unwrap_or_default();
        if session.servers.offers(name) {
            session.servers.call(name, arguments, session.mask, &session.waiter, self.deadline)
        } else {
            Ok(toolbox.call(name, arguments))
        }
    }

    fn show(&mut self, mut reading: Reading, arguments: String) -> String {
        for text in reading.texts_mut() {
            *text = self.session.without_keys(text);
        }
        let text = reading.text();
        self.shown.add(reading, &arguments);
        text
    }

    fn send(&mut self, last: bool) -> Result<MessageContent, Fault> {
        let reply_tokens = self.session.settings.reply_tokens;
        let options = ChatOptions {
            max_tokens: Some(reply_tokens),
            normalize_reasoning_content: Some(true),
            tool_choice: (last && self.steps > 1).then_some(ToolChoice::None).filter(|_| self.toolbox.is_some()),
            ..ChatOptions::default()
        };
        let response = self.send_with_retries(&options, Tokens::most(&self.request, reply_tokens))?;
        if let Some(text) = response.content.joined_texts().filter(|text| !text.is_empty()) {
            self.record(EntryKind::Reply, None, self.session.clean(&text));
        }
        match response.stop_reason {
            Some(StopReason::MaxTokens(reason)) if reason.contains("context") => Err(Fault::Overflow),
            Some(StopReason::MaxTokens(_)) => Err(Fault::Truncated(reply_tokens)),
            _ if response.content.is_empty() => Err(Fault::Malformed("it is empty")),
            _ => Ok(response.content),
        }
    }

    fn send_with_retries(&mut self, options: &ChatOptions, most: Tokens) -> Result<ChatResponse, Fault> {
        let (session, mut pauses) = (self.session, PAUSES.into_iter());
        let timed_out = || Fault::TimedOut(session.settings.seconds);
        loop {
            session.waiter.check()?;
            if Instant::now() >= self.deadline {
                return Err(timed_out());
            }
            let entry = self.meter.reserve(most)?;
            self.sent = true;
            let outcome =
                session.waiter.wait(self.deadline, session.model(self.role).chat(self.request.clone(), options));
            let used = match &outcome {
                Ok(Some(Ok(response))) => most.used(&response.usage, response.content.size()),
                Ok(Some(Err(failed))) if !failed.costs => Tokens::default(),
                _ => most,
            };
            self.tokens.add(used);
            self.meter.settle(entry, used)?;
            let failed = match outcome?.ok_or_else(timed_out)? {
                Ok(response) => return Ok(response),
                Err(failed) => failed,
            };
            let left = self.deadline.saturating_duration_since(Instant::now());
            match (pauses.next().map(|pause| failed.retry_after.unwrap_or(pause)), failed.retry_after) {
                (Some(pause), _) if failed.passing && pause < left => {
                    session.waiter.wait(Instant::now() + pause, std::future::pending::<()>())?;
                }
                // The next group's request would come sooner than the server allows.
                (_, Some(asked)) if failed.passing && !asked.is_zero() => {
                    return Err(Fault::RateLimited(asked.as_secs()));
                }
                _ => return Err(failed.fault),
            }
        }
    }

    fn record(&mut self, kind: EntryKind, tool: Option<&str>, text: String) {
        let entry = Entry { kind, tool: tool.map(str::to_owned), text };
        (self.watch)(&entry);
        self.entries.push(entry);
    }
}
