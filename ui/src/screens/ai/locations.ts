import type { DataLocation } from "$/api";

export const locations: { value: DataLocation; label: string; hint: string }[] = [
  { value: "local", label: "Local", hint: "This computer, or labelled so." },
  { value: "eu", label: "EU", hint: "Labelled so." },
  { value: "other", label: "Other", hint: "Any other address." },
];

/** For labelling an address. */
export const labels: { value: DataLocation | null; label: string }[] = [
  { value: null, label: "By its address" },
  ...locations,
];
