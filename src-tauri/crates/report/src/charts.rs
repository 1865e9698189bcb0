//! A trend's charts as inline SVG. No text from a report goes into them.

use std::fmt::Write;

use faultline_model::DefectType;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::summary::{Figures, TrendPoint, TrendStep, Trends};
use crate::wording::{count, date, duration, or_dash, percent, plural};

/// Twice the size at which a chart is shown, because plotters rounds to whole units.
const SIZE: (u32, u32) = (860, 340);
const MOST_LABELS: usize = 5;
const MOST_DOTS: usize = 40;
const LABEL: RGBColor = RGBColor(0x62, 0x65, 0x74);
const GRID: RGBColor = RGBColor(0xe7, 0xe7, 0xec);
const ACCENT: RGBColor = RGBColor(0x54, 0x58, 0xdc);
const PASSED: RGBColor = RGBColor(0x41, 0xb0, 0x77);

type Drawn<T> = Result<T, Box<dyn std::error::Error>>;
type Plot<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

pub struct Chart {
    pub title: &'static str,
    /// The figure over the whole span.
    pub total: String,
    pub svg: String,
    pub is_by_type: bool,
}

#[derive(Clone, Copy)]
enum Unit {
    Share,
    Count,
    Time,
}

enum Marks {
    Line(RGBColor, fn(&Figures) -> Option<f64>),
    Bars(RGBColor, fn(&Figures) -> Option<f64>),
    ByType,
}

fn type_colour(defect_type: DefectType) -> RGBColor {
    match defect_type {
        DefectType::ProductBug => RGBColor(0xe8, 0x54, 0x4f),
        DefectType::AutomationIssue => RGBColor(0xed, 0xa7, 0x2c),
        DefectType::SystemIssue => RGBColor(0x3f, 0x92, 0xee),
        DefectType::FollowUpError => RGBColor(0xab, 0x7b, 0xe6),
        DefectType::ToInvestigate => RGBColor(0x8e, 0x94, 0xa7),
    }
}

/// Those that have something to show. The pass rate comes first.
pub fn charts(trends: &Trends) -> Drawn<Vec<Chart>> {
    let flaky = type_colour(DefectType::AutomationIssue);
    let all = [
        ("Pass rate", "overall", Unit::Share, Marks::Line(PASSED, |of| of.pass_rate)),
        ("Failures by type", "a run", Unit::Count, Marks::ByType),
        ("Flaky results", "overall", Unit::Share, Marks::Bars(flaky, |of| of.flaky_share)),
        ("Test time", "a run", Unit::Time, Marks::Line(ACCENT, |of| of.duration_ms)),
        ("Time to fix", "median", Unit::Time, Marks::Bars(ACCENT, |of| of.time_to_fix_ms)),
        ("Decided automatically", "of failures", Unit::Share, Marks::Line(ACCENT, |of| of.automatic_share)),
    ];
    let mut charts = Vec::new();
    for (at, (title, qualifier, unit, marks)) in all.into_iter().enumerate() {
        if let Some(total) = marks.value(&trends.total).filter(|total| at == 0 || *total > 0.0) {
            let svg = draw(trends, title, unit, &marks, at == 0)?;
            let total = format!("{} {qualifier}", unit.spell(total));
            charts.push(Chart { title, total, svg, is_by_type: matches!(marks, Marks::ByType) });
        }
    }
    Ok(charts)
}

impl Marks {
    fn value(&self, figures: &Figures) -> Option<f64> {
        match self {
            Self::Line(_, value) | Self::Bars(_, value) => value(figures),
            Self::ByType => (figures.runs > 0).then(|| f64::from(figures.failures) / f64::from(figures.runs)),
        }
    }
}

impl Unit {
    fn spell(self, value: f64) -> String {
        match self {
            Self::Share => percent(value),
            Self::Count if value >= 100.0 => count(value.round() as u64),
            Self::Count => ((value * 10.0).round() / 10.0).to_string(),
            Self::Time => duration(value),
        }
    }

    /// What one unit of the axis is worth, and its name.
    fn scale(self, largest: f64) -> (f64, &'static str) {
        const TIMES: [(f64, &str); 4] = [(864e5, " d"), (36e5, " h"), (6e4, " min"), (1e3, " s")];
        match self {
            Self::Share => (0.01, "%"),
            Self::Count => (1.0, ""),
            Self::Time => TIMES.into_iter().find(|(ms, _)| largest >= 2.0 * ms).unwrap_or((1.0, " ms")),
        }
    }
}

fn draw(trends: &Trends, title: &str, unit: Unit, marks: &Marks, is_pass_rate: bool) -> Drawn<String> {
    let values = Vec::from_iter(trends.points.iter().map(|point| marks.value(&point.figures)));
    let (least, most) = values.iter().flatten().fold((1_f64, 0_f64), |(low, high), it| (low.min(*it), high.max(*it)));
    let (scale, suffix) = unit.scale(most);
    let range = match (unit, marks) {
        _ if is_pass_rate => ((least * 100.0 - (1.0 - least) * 20.0).floor() - 1.0).max(0.0)..100.0,
        (Unit::Share, Marks::Line(..)) => 0.0..100.0,
        (Unit::Count, _) => 0.0..(most * 1.1).max(3.0),
        _ => 0.0..most / scale * 1.15,
    };
    let (mut svg, mut tooltips) = (String::new(), String::new());
    {
        let area = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        let mut plot = ChartBuilder::on(&area)
            .margin_top(36)
            .margin_right(30)
            .x_label_area_size(44)
            .y_label_area_size(92)
            .build_cartesian_2d(-0.5..values.len() as f64 - 0.5, range)?;
        plot.configure_mesh()
            .disable_x_mesh()
            .disable_x_axis()
            .y_labels(5)
            .y_label_formatter(&|value| format!("{}{suffix}", (value * 1000.0).round() / 1000.0))
            .label_style(font())
            .axis_style(TRANSPARENT)
            .bold_line_style(GRID.stroke_width(2))
            .y_max_light_lines(0)
            .draw()?;
        annotate(&mut plot, trends, is_pass_rate)?;
        let scaled = Vec::from_iter(values.iter().map(|value| value.map(|value| value / scale)));
        match marks {
            Marks::Line(colour, _) => line(&mut plot, trends, &scaled, *colour)?,
            Marks::Bars(colour, _) => {
                bars(&mut plot, scaled.iter().map(|value| vec![(value.unwrap_or(0.0), *colour)]))?
            }
            Marks::ByType => {
                let layer = |(defect_type, failures)| (failures, type_colour(defect_type));
                bars(&mut plot, trends.points.iter().map(|point| point.figures.per_run.listed().map(layer).collect()))?;
            }
        }
        for (at, (point, value)) in trends.points.iter().zip(&values).enumerate() {
            let [left, right] = [-0.5, 0.5].map(|side| plot.backend_coord(&(at as f64 + side, 0.0)).0);
            let (width, height) = (right - left, SIZE.1 - 44);
            let said = format!("{}: {}", name(trends.step, point), or_dash(*value, |value| unit.spell(value)));
            write!(
                tooltips,
                r#"<rect class="hit" x="{left}" width="{width}" height="{height}"><title>{said}</title></rect>"#
            )?;
        }
        area.present()?;
    }
    let body = svg.split_once('>').and_then(|(_, body)| body.rsplit_once("</svg>")).ok_or("plotters wrote no SVG")?.0;
    let label = format!("{title} by {}", trends.step.noun());
    Ok(format!(r#"<svg viewBox="0 0 {} {}" role="img" aria-label="{label}">{body}{tooltips}</svg>"#, SIZE.0, SIZE.1))
}

fn font() -> TextStyle<'static> {
    ("sans-serif", 29).into_font().color(&LABEL)
}

fn name(step: TrendStep, point: &TrendPoint) -> String {
    match (step, point.run) {
        (TrendStep::Run, Some(run)) => format!("Run {run}, {}", date(point.start)),
        (TrendStep::Week, _) => format!("Week of {}, {}", date(point.start), plural(point.figures.runs, "run")),
        _ => format!("{}, {}", date(point.start), plural(point.figures.runs, "run")),
    }
}

/// Dates under the axis, gaps in the history and, on one chart, where incidents began.
fn annotate(plot: &mut Plot<'_, '_>, trends: &Trends, with_onsets: bool) -> Drawn<()> {
    let (floor, top) = (plot.y_range().start, plot.y_range().end);
    let label = |text: String, at: (f64, f64), offset: i32, side| {
        EmptyElement::at(at) + Text::new(text, (0, offset), font().pos(Pos::new(HPos::Center, side)))
    };
    let every = trends.points.len().div_ceil(MOST_LABELS).max(1);
    for (at, point) in trends.points.iter().enumerate() {
        let x = at as f64;
        if (trends.points.len() - 1 - at).is_multiple_of(every) {
            let text = match point.run.filter(|_| trends.step == TrendStep::Run) {
                Some(run) => format!("Run {run}"),
                None => point.start.instant().strftime("%-d %b").to_string(),
            };
            plot.plotting_area().draw(&label(text, (x, floor), 14, VPos::Top))?;
        }
        if let Some(days) = point.gap_days {
            plot.draw_series([PathElement::new([(x - 0.5, floor), (x - 0.5, top)], GRID.stroke_width(10))])?;
            if !with_onsets {
                plot.plotting_area().draw(&label(format!("{days} days"), (x - 0.5, top), -8, VPos::Bottom))?;
            }
        }
    }
    for onset in trends.onsets.iter().filter(|_| with_onsets) {
        let (x, colour) = (f64::from(onset.point), type_colour(onset.defect_type));
        plot.draw_series([PathElement::new([(x, floor), (x, top)], colour.mix(0.4).stroke_width(2))])?;
        plot.plotting_area()
            .draw(&(EmptyElement::at((x, top)) + Polygon::new([(-9, -26), (9, -26), (0, -12)], colour.filled())))?;
    }
    Ok(())
}

/// Broken wherever there were no runs.
fn line(plot: &mut Plot<'_, '_>, trends: &Trends, values: &[Option<f64>], colour: RGBColor) -> Drawn<()> {
    let points = Vec::from_iter(values.iter().enumerate().filter_map(|(at, value)| Some((at, (*value)?))));
    for stretch in points.chunk_by(|(one, _), (next, _)| one + 1 == *next && trends.points[*next].gap_days.is_none()) {
        let coordinates = || stretch.iter().map(|&(at, value)| (at as f64, value));
        plot.draw_series(LineSeries::new(coordinates(), colour.stroke_width(4)))?;
        if values.len() <= MOST_DOTS || stretch.len() == 1 {
            plot.draw_series(coordinates().map(|at| Circle::new(at, 6, colour.filled())))?;
        }
    }
    Ok(())
}

/// Each bar is its layers from the bottom up.
fn bars(plot: &mut Plot<'_, '_>, bars: impl ExactSizeIterator<Item = Vec<(f64, RGBColor)>>) -> Drawn<()> {
    let half_width = (bars.len() as f64 * 0.035).min(0.36);
    for (at, layers) in bars.enumerate() {
        let (x, mut bottom) = (at as f64, 0.0);
        plot.draw_series(layers.into_iter().filter(|(height, _)| *height > 0.0).map(|(height, colour)| {
            bottom += height;
            Rectangle::new([(x - half_width, bottom - height), (x + half_width, bottom)], colour.filled())
        }))?;
    }
    Ok(())
}
