import type { DataLocation } from "$/api";

export const locations: { value: DataLocation; label: string; hint: string }[] = [
  { value: "local", label: "Local", hint: "This computer, or a model that you label local." },
  { value: "eu", label: "EU", hint: "A model that you label EU." },
  { value: "other", label: "Other", hint: "Any other address." },
];

/** For labelling an address. */
export const labels: { value: DataLocation | null; label: string }[] = [
  { value: null, label: "Judge by its address" },
  ...locations,
];
