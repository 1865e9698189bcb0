//! CSV whose cells cannot become formulas.

use faultline_model::DefectType;

use crate::ResultLine;
use crate::summary::TrendPoint;

/// Without it, Excel reads UTF-8 as the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

type Written = Result<String, Box<dyn std::error::Error>>;

pub fn results(lines: &[ResultLine]) -> Written {
    let headings = "run,started_at,suite,test,owner,outcome,duration_ms,group,error,defect_type,source,confidence,description,link";
    let row = |line: &ResultLine| {
        let mut cells = vec![line.run.to_string(), line.started_at.to_string(), text(&line.suite), text(&line.test)];
        cells.extend([
            text(line.owner.as_deref().unwrap_or_default()),
            line.outcome.code().into(),
            line.duration_ms.to_string(),
        ]);
        cells.extend(line.failure.as_ref().map_or_else(Default::default, |(group, headline, analysis)| {
            [
                group.to_string(),
                text(headline),
                analysis.defect_type.code().into(),
                analysis.source.code().into(),
                format!("{:.2}", analysis.confidence),
                text(&analysis.description),
                text(analysis.link.as_deref().unwrap_or_default()),
            ]
        }));
        cells
    };
    write(headings, lines.iter().map(row))
}

pub fn trend(points: &[TrendPoint]) -> Written {
    let types = Vec::from_iter(DefectType::ALL.iter().map(|defect_type| defect_type.code())).join(",");
    let headings = format!(
        "start,run,runs,passed,failed,skipped,retried_to_pass,flaky_results,fixes,decided_automatically,{types},\
         pass_rate,duration_ms,time_to_fix_ms"
    );
    let row = |TrendPoint { start, run, figures: of, .. }: &TrendPoint| {
        let counts = [of.runs, of.counts.passed, of.counts.failed, of.counts.skipped, of.counts.retried_to_pass];
        let counts = counts.into_iter().chain([of.flaky_results, of.fixes, of.decided_automatically]);
        let mut cells = vec![start.to_string(), run.map(|run| run.to_string()).unwrap_or_default()];
        cells.extend(counts.chain(of.by_type.listed().map(|(_, failures)| failures)).map(|count| count.to_string()));
        let measures = [(of.pass_rate, 4), (of.duration_ms, 0), (of.time_to_fix_ms, 0)];
        cells
            .extend(measures.map(|(value, digits)| value.map(|value| format!("{value:.digits$}")).unwrap_or_default()));
        cells
    };
    write(&headings, points.iter().map(row))
}

fn write(headings: &str, rows: impl Iterator<Item = Vec<String>>) -> Written {
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(headings.split(','))?;
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A spreadsheet runs a cell that begins with one of a few signs, unless an apostrophe comes first. Where the locale's
/// separator is a semicolon, a cell may also begin in the middle of ours.
fn text(untrusted: &str) -> String {
    let mut cell = String::with_capacity(untrusted.len());
    let mut at_start = true;
    for letter in untrusted.chars() {
        if at_start && "=+-@＝＋－＠".contains(letter) {
            cell.push('\'');
        }
        at_start = letter == ';' || at_start && (letter.is_whitespace() || letter.is_control() || letter == '"');
        cell.push(if letter.is_control() { ' ' } else { letter });
    }
    cell
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_begins_a_formula() {
        let cells = ["=1+1", "\t@SUM(A1)", "-2", "a;=B1", "a\n=B1", "a = b - c"].map(super::text);
        assert_eq!(cells, ["'=1+1", " '@SUM(A1)", "'-2", "a;'=B1", "a =B1", "a = b - c"]);
    }
}
