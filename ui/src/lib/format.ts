// Numbers and times as people read them.
const LOCALE = "en-GB";
const numbers = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 1 });
const days = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short", year: "numeric" });
const moments = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });

export const count = (value: number): string => numbers.format(value);

export const plural = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;

/** Of a share from 0 to 1. Only all or nothing reads as 100% or 0%. */
export function percent(share: number, digits = 0): string {
  const least = 10 ** -digits;
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share * 100, least), 100 - least) : share * 100;
  return `${shown.toFixed(digits)}%`;
}

const pair = (large: number, unit: string, small: number, smallUnit: string): string =>
  small ? `${large} ${unit} ${small} ${smallUnit}` : `${large} ${unit}`;

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${count(ms / 1000)} s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 3600) return pair(Math.floor(seconds / 60), "min", seconds % 60, "s");
  const minutes = Math.round(seconds / 60);
  return minutes < 2880 ? pair(Math.floor(minutes / 60), "h", minutes % 60, "min") : `${count(minutes / 1440)} days`;
}

export function bytes(size: number): string {
  if (size < 1000) return `${size} B`;
  return size < 1e6 ? `${count(size / 1e3)} kB` : `${count(size / 1e6)} MB`;
}

export const date = (timestamp: string): string => days.format(new Date(timestamp));

export const dateTime = (timestamp: string): string => moments.format(new Date(timestamp));

export function splitName(fullName: string): { suite: string; own: string } {
  const separator = " > ";
  const at = fullName.lastIndexOf(separator);
  return at < 0
    ? { suite: "", own: fullName }
    : { suite: fullName.slice(0, at), own: fullName.slice(at + separator.length) };
}

/** A sentence made to continue another. A word in capitals stays so. */
export const midSentence = (sentence: string): string =>
  sentence.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase());

/** A name such as `08` does not say what it names. */
export const runTitle = (name: string): string => (/^\d/.test(name) ? `run ${name}` : name);
