//! Zip archives, read in place. No entry's name is ever used as a path on disk.

use std::fs;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use faultline_model::Timestamp;
use zip::ZipArchive;

use crate::error::{Parsed, Stop, broken};
use crate::limits;

pub type ArchivePath = Arc<dyn AsRef<Path> + Send + Sync>;

/// A clone opens the file anew when it is first used. So threads can read one archive at once, and a folder of
/// thousands of archives holds none of them open.
struct Reopening {
    path: ArchivePath,
    file: Option<BufReader<fs::File>>,
}

impl Reopening {
    fn file(&mut self) -> io::Result<&mut BufReader<fs::File>> {
        let file = match self.file.take() {
            Some(file) => file,
            None => BufReader::new(fs::File::open((*self.path).as_ref())?),
        };
        Ok(self.file.insert(file))
    }
}

impl Clone for Reopening {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), file: None }
    }
}

impl Read for Reopening {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file()?.read(buffer)
    }
}

impl Seek for Reopening {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file()?.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file()?.stream_position()
    }
}

pub struct Entry {
    archive: ZipArchive<Reopening>,
    index: usize,
    pub size: u64,
}

impl Entry {
    pub fn open<T>(&self, read: impl FnOnce(&mut dyn Read) -> T) -> io::Result<T> {
        let mut archive = self.archive.clone();
        // The limits were checked against the stated size, so no more than that is unpacked. The one byte more lets
        // the reader reach the end, where the checksum is tested.
        let mut content = archive.by_index(self.index)?.take(self.size.saturating_add(1));
        Ok(read(&mut content))
    }

    pub fn modified(&self) -> Option<Timestamp> {
        let time = self.archive.by_index_data(self.index).ok()?.last_modified()?;
        let date = jiff::civil::Date::new(time.year() as i16, time.month() as i8, time.day() as i8).ok()?;
        let clock = jiff::civil::Time::new(time.hour() as i8, time.minute() as i8, time.second() as i8, 0).ok()?;
        jiff::tz::Offset::UTC.to_timestamp(date.to_datetime(clock)).ok().map(Timestamp::from)
    }
}

/// The files in an archive, by their names.
pub fn entries(path: ArchivePath) -> Parsed<Vec<(String, Entry)>> {
    let damaged = |cause| Stop::Broken(format!("the zip archive is damaged or cut off ({cause})"));
    let opened = ZipArchive::new(Reopening { path, file: None }).map_err(damaged)?;
    let mut entries = Vec::with_capacity(opened.len());
    for index in 0..opened.len() {
        let entry = opened.by_index_data(index).map_err(damaged)?;
        if entry.encrypted() {
            return broken("the zip archive needs a password; unpack it and import the folder");
        }
        check_unpacked(entry.size(), entry.compressed_size())?;
        if entry.is_file() {
            let name = entry.name().map_err(damaged)?;
            let levels: Vec<_> = name.split(['/', '\\']).filter(|level| !["", ".", ".."].contains(level)).collect();
            entries.push((levels.join("/"), Entry { archive: opened.clone(), index, size: entry.size() }));
        }
    }
    Ok(entries)
}

pub fn check_unpacked(size: u64, packed: u64) -> Parsed {
    let limit = if size > limits::UNPACKED {
        limits::in_words(limits::UNPACKED)
    } else if size > limits::ANY_RATIO_UP_TO && size / packed.max(1) > limits::PACKING_RATIO {
        format!("{} times its packed size", limits::PACKING_RATIO)
    } else {
        return Ok(());
    };
    broken(format!("it unpacks to {}, over the limit of {limit}", limits::in_words(size)))
}
