//! Tokens are set aside before a request and corrected after it. Work that runs at the same time therefore cannot
//! overspend together, and a request that a crash interrupts stays counted.

use genai::chat::{ChatRequest, ContentPart, Usage};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Fault;

/// Prose takes about four bytes a token, and logs full of ids little over two.
const BYTES_A_TOKEN: usize = 2;
const TOKENS_AN_IMAGE: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tokens {
    pub input: u32,
    pub output: u32,
}

/// Keeps the day's account.
pub trait Meter {
    /// Sets `most` aside and returns the number of that entry, or refuses.
    fn reserve(&self, most: Tokens) -> Result<i64, Fault>;

    fn settle(&self, entry: i64, used: Tokens) -> Result<(), Fault>;
}

impl Tokens {
    pub fn total(self) -> u32 {
        self.input.saturating_add(self.output)
    }

    pub fn add(&mut self, more: Self) {
        *self = Self { input: self.input.saturating_add(more.input), output: self.output.saturating_add(more.output) };
    }

    /// The most that a request is likely to take.
    pub(crate) fn most(request: &ChatRequest, reply_tokens: u32) -> Self {
        let bytes = |part: &ContentPart| if part.is_binary() { TOKENS_AN_IMAGE * BYTES_A_TOKEN } else { part.size() };
        let messages: usize = request.messages.iter().flat_map(|message| message.content.iter()).map(bytes).sum();
        let tools: usize = request.tools.iter().flatten().map(|tool| tool.size()).sum();
        Self {
            input: in_bytes(request.system.as_ref().map_or(0, String::len) + tools + messages),
            output: reply_tokens,
        }
    }

    /// What the server counted. One that counts nothing does not make its answers free.
    pub(crate) fn used(self, usage: &Usage, reply_bytes: usize) -> Self {
        let counted = |count: Option<i32>| count.and_then(|count| u32::try_from(count).ok()).filter(|count| *count > 0);
        Self {
            input: counted(usage.prompt_tokens).unwrap_or(self.input),
            output: counted(usage.completion_tokens).unwrap_or(in_bytes(reply_bytes).min(self.output)),
        }
    }
}

fn in_bytes(bytes: usize) -> u32 {
    u32::try_from(bytes.div_ceil(BYTES_A_TOKEN)).unwrap_or(u32::MAX)
}
