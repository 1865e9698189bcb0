use std::io::{self, Write};

use crate::output::{FAINT, Line};

/// Prints aligned columns. Cells may be untrusted. The last is not padded, so the long one goes there.
pub fn print<const COLUMNS: usize>(
    out: &mut dyn Write,
    headings: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> io::Result<()> {
    let rows = Vec::from_iter(rows);
    let widths: [usize; COLUMNS] = std::array::from_fn(|column| {
        let cells = rows.iter().map(|row| row[column].as_str()).chain([headings[column]]);
        if column + 1 == COLUMNS { 0 } else { cells.map(|cell| cell.chars().count()).max().unwrap_or(0) + 2 }
    });
    let line = |cells: [&str; COLUMNS]| -> String {
        cells.iter().zip(widths).map(|(cell, width)| format!("{:width$}", Line(cell))).collect()
    };
    writeln!(out, "{FAINT}{}{FAINT:#}", line(headings))?;
    rows.iter().try_for_each(|row| writeln!(out, "{}", line(row.each_ref().map(String::as_str)).trim_end()))
}
