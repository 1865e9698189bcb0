//! A report file as UTF-8 text, with its digest.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use faultline_model::ContentId;
use sha2::{Digest, Sha256};

use crate::error::{Parsed, broken};
use crate::files::File;
use crate::syntax::text;
use crate::{Watch, limits};

/// A larger file is streamed.
const READ_AT_ONCE: u64 = 4 << 20;

pub fn whole<T>(file: &File, watch: &dyn Watch, parse: impl FnOnce(&str) -> Parsed<T>) -> Parsed<(T, ContentId)> {
    check_size(file, limits::WHOLE_REPORT)?;
    let bytes = match &file.content {
        Some(content) => Cow::Borrowed(content.as_slice()),
        None => {
            let mut bytes = Vec::with_capacity(file.size as usize + 1);
            file.open(|content| content.take(limits::WHOLE_REPORT).read_to_end(&mut bytes))??;
            Cow::Owned(bytes)
        }
    };
    let parsed = parse(&text::decode(&bytes));
    watch.read(file.size);
    Ok((parsed?, ContentId::of(&bytes)))
}

pub fn stream(file: &File, watch: &dyn Watch, parse: impl FnOnce(&mut dyn BufRead) -> Parsed) -> Parsed<ContentId> {
    if file.size <= READ_AT_ONCE {
        return Ok(whole(file, watch, |text| parse(&mut text.as_bytes()))?.1);
    }
    check_size(file, limits::STREAMED_REPORT)?;
    let encoding = text::encoding_of(&file.start(1024)?);
    file.open(|content| {
        let mut metered = Metered { content, watch, hasher: Sha256::new(), since_break: 0 };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .bom_override(true)
            .build_with_buffer(&mut metered, vec![0; 1 << 16])?;
        parse(&mut BufReader::with_capacity(1 << 16, decoded))?;
        io::copy(&mut metered, &mut io::sink())?;
        Ok(ContentId::finish(metered.hasher))
    })?
}

fn check_size(file: &File, limit: u64) -> Parsed {
    if file.size > limit {
        return broken(format!("it is larger than {}, the limit for its format", limits::in_words(limit)));
    }
    Ok(())
}

struct Metered<'a> {
    content: &'a mut dyn Read,
    watch: &'a dyn Watch,
    hasher: Sha256,
    /// Parsers hold one line or tag at a time, so this is what bounds their memory.
    since_break: u64,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.watch.cancelled() {
            return Err(io::Error::other("the import was cancelled"));
        }
        let length = self.content.read(buffer)?;
        self.hasher.update(&buffer[..length]);
        self.watch.read(length as u64);
        let has_break = memchr::memchr2(b'\n', b'<', &buffer[..length]).is_some();
        self.since_break = if has_break { 0 } else { self.since_break + length as u64 };
        if self.since_break > limits::RECORD {
            return Err(io::Error::other(format!("a line is over the limit of {}", limits::in_words(limits::RECORD))));
        }
        Ok(length)
    }
}
