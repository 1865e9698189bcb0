// What each chart shows of a trend's figures.
import { defectTypeLabels, type Figures } from "$/api";
import { count, duration, percent } from "$/lib/format";
import { defectTypes } from "$/lib/vocabulary";

export interface Measure {
  title: string;
  /** Follows the figure for the whole period. */
  qualifier: string;
  unit: "share" | "count" | "time";
  shape: "line" | "bars";
  /** The axis need not begin at 0. */
  zoomed?: boolean;
  /** Stacked from the bottom up. */
  layers: { label: string; tone?: string; value: (of: Figures) => number | null }[];
  /** Where there is no value at all. */
  nothing: string;
}

export const spell = { share: (share: number) => percent(share, 1), count, time: duration };

const single = (label: string, value: (of: Figures) => number | null, tone?: string) => ({
  title: label,
  layers: [{ label, tone, value }],
});

// prettier-ignore
export const measures = {
  passRate: { ...single("Pass rate", (of) => of.pass_rate, "passed"), qualifier: "overall", unit: "share", shape: "line", zoomed: true, nothing: "No test ran" },
  failures: {
    title: "Failures by type", qualifier: "a run", unit: "count", shape: "bars", nothing: "Nothing failed",
    layers: defectTypes.map((type) => ({ label: defectTypeLabels[type], tone: type, value: (of: Figures) => (of.runs ? of.per_run[type] : null) })),
  },
  flaky: { ...single("Flaky results", (of) => of.flaky_share, "passed_on_retry"), qualifier: "overall", unit: "share", shape: "bars", nothing: "No flaky result" },
  duration: { ...single("Test time", (of) => of.duration_ms), qualifier: "a run", unit: "time", shape: "line", nothing: "The reports give no durations" },
  timeToFix: { ...single("Time to fix", (of) => of.time_to_fix_ms), qualifier: "median", unit: "time", shape: "bars", nothing: "Nothing was fixed in this period" },
  automatic: { ...single("Decided automatically", (of) => of.automatic_share), qualifier: "of failures", unit: "share", shape: "line", nothing: "No failure was decided automatically" },
} satisfies Record<string, Measure>;

/** How high the measure's mark stands. */
export function height(measure: Measure, of: Figures): number | null {
  const values = measure.layers.map((layer) => layer.value(of)).filter((value) => value !== null);
  return values.length ? values.reduce((sum, value) => sum + value) : null;
}

const TIME_UNITS = Object.entries({ days: 86_400_000, h: 3_600_000, min: 60_000, s: 1000 });

/** The largest of which `top` holds two, and its length in milliseconds. */
const timeUnit = (top: number): [string, number] => TIME_UNITS.find(([, ms]) => top >= 2 * ms) ?? ["ms", 1];

/** Times share one unit, which keeps them short and comparable. */
export function tickLabel(measure: Measure, tick: number, axis: number[]): string {
  if (measure.unit === "share") return `${Number((tick * 100).toPrecision(6))}%`;
  if (measure.unit !== "time") return spell[measure.unit](tick);
  const [name, ms] = timeUnit(Math.max(...axis));
  return `${count(tick / ms)} ${name}`;
}

/** Round values for the axis, from its bottom to its top. */
export function ticks(measure: Measure, values: number[]): number[] {
  const whole = measure.unit === "share" && measure.shape === "line";
  const top = whole ? 1 : Math.max(...values, measure.unit === "count" ? 3 : 0);
  const bottom = measure.zoomed ? Math.max(0, Math.min(...values, 0.985) - 0.005) : 0;
  const unit = measure.unit === "time" ? timeUnit(top)[1] : 1;
  const rough = (top - bottom) / unit / 4 || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const fine = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power * unit;
  const step = measure.unit === "count" ? Math.max(1, fine) : fine;
  const [first, last] = [Math.floor(bottom / step), Math.ceil(top / step - 1e-9)];
  return Array.from({ length: Math.max(2, last - first + 1) }, (_, at) =>
    Number(((first + at) * step).toPrecision(12)),
  );
}
