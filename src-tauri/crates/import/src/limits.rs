//! The limits that docs/importing.md states. Each lies well above what test runners write.

const MB: u64 = 1 << 20;
const GB: u64 = 1 << 30;

/// A report that is streamed: XML, and the formats with one record a line.
pub const STREAMED_REPORT: u64 = 16 * GB;
/// A report that is parsed as one document: JSON and HTML.
pub const WHOLE_REPORT: u64 = GB;
/// One line, tag or stretch of text in a streamed report.
pub const RECORD: u64 = 256 * MB;
pub const ATTACHMENT: u64 = 512 * MB;
/// All that the archives under one path unpack to.
pub const UNPACKED: u64 = 64 * GB;
/// How many times its packed size an entry or a set of archives above [`ANY_RATIO_UP_TO`] may unpack to. Deflate reaches about 1,030.
pub const PACKING_RATIO: u64 = 500;
pub const ANY_RATIO_UP_TO: u64 = 64 * MB;
pub const ARCHIVE_NESTING: usize = 4;
pub const FILES: usize = 5_000_000;
/// Of XML elements. The JSON parser has a limit of its own, 128.
pub const NESTING: usize = 256;
/// Higher, because pages leave elements unclosed.
pub const HTML_NESTING: usize = 2_000;
/// Deeper steps are listed at this depth, so that a stored result can be read back.
pub const STEP_NESTING: usize = 40;
/// Of one message, trace or log. The middle of a longer one is left out, and the text says so.
pub const TEXT: usize = MB as usize;
/// Of one test, where a report gives only their number.
pub const UNRECORDED_ATTEMPTS: usize = 100;

pub fn in_words(bytes: u64) -> String {
    if bytes >= GB { format!("{} GB", bytes / GB) } else { format!("{} MB", bytes / MB) }
}
