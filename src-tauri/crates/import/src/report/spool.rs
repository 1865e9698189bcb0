use std::fs;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::ops::Range;

use faultline_model::{Failure, Status, TestResult};

/// The results of a larger report wait on disk.
const IN_MEMORY_UP_TO: u64 = 32 << 20;

/// Results that wait for the end of their report.
#[derive(Default)]
pub struct Spool {
    held: Vec<TestResult>,
    on_disk: Option<BufWriter<fs::File>>,
    overruled: Vec<(Range<usize>, Status, Failure)>,
}

impl Spool {
    pub fn for_report_of(bytes: u64) -> io::Result<Self> {
        let on_disk = (bytes > IN_MEMORY_UP_TO).then(tempfile::tempfile).transpose()?;
        Ok(Self { on_disk: on_disk.map(|file| BufWriter::with_capacity(1 << 16, file)), ..Self::default() })
    }

    pub fn push(&mut self, result: TestResult) -> io::Result<()> {
        match &mut self.on_disk {
            Some(file) => {
                serde_json::to_writer(&mut *file, &result)?;
                file.write_all(b"\n")
            }
            None => {
                self.held.push(result);
                Ok(())
            }
        }
    }

    pub fn is_on_disk(&self) -> bool {
        self.on_disk.is_some()
    }

    /// Fails or skips results that were already added, unless they were skipped.
    pub fn overrule(&mut self, positions: Range<usize>, status: Status, cause: Failure) {
        self.overruled.push((positions, status, cause));
    }

    pub fn drain(self) -> io::Result<impl Iterator<Item = io::Result<TestResult>>> {
        let mut file = self.on_disk.map(BufWriter::into_inner).transpose()?;
        file.iter_mut().try_for_each(Seek::rewind)?;
        let lines = file.into_iter().flat_map(|file| BufReader::with_capacity(1 << 16, file).lines());
        let results = self.held.into_iter().map(Ok).chain(lines.map(|line| Ok(serde_json::from_str(&line?)?)));
        let (mut waiting, mut applying) = (self.overruled, Vec::new());
        waiting.sort_by_key(|(positions, ..)| std::cmp::Reverse(positions.start));
        Ok(results.enumerate().map(move |(position, result): (_, io::Result<TestResult>)| {
            applying.extend(std::iter::from_fn(|| waiting.pop_if(|(positions, ..)| positions.start <= position)));
            applying.retain(|(positions, ..)| position < positions.end);
            let mut result = result?;
            for (_, status, cause) in &applying {
                if let Some(last) = result.attempts.last_mut().filter(|last| last.status != Status::Skipped) {
                    last.status = *status;
                    last.failures.push(cause.clone());
                }
            }
            Ok(result)
        }))
    }
}
