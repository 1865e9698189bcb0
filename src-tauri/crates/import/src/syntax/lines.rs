use std::io::BufRead;

use super::json::{self, Json};
use crate::error::{Parsed, broken};

/// Calls `read` with each line and its number. The line keeps its end, which the last one may lack.
pub fn each(source: &mut dyn BufRead, mut read: impl FnMut(&str, usize) -> Parsed) -> Parsed {
    let mut line = String::new();
    for number in 1.. {
        line.clear();
        if source.read_line(&mut line)? == 0 {
            break;
        }
        read(&line, number)?;
    }
    Ok(())
}

pub enum Line<'a> {
    Record(&'a Json<'a>),
    /// What another program printed into the stream.
    Stray(&'a str),
}

/// For one JSON object a line. A line that starts like a record and does not parse is damage, not stray text.
pub fn each_record(source: &mut dyn BufRead, mut read: impl FnMut(Line) -> Parsed) -> Parsed {
    each(source, |line, number| {
        if !line.trim_start().starts_with('{') {
            return read(Line::Stray(line));
        }
        match json::with(line, |record| read(Line::Record(record))) {
            Ok(read) => read,
            Err(_) if !line.ends_with('\n') => broken(format!("it is cut off in line {number}")),
            Err(_) if line.starts_with("{\"") => broken(format!("the JSON in line {number} is damaged")),
            Err(_) => read(Line::Stray(line)),
        }
    })
}
