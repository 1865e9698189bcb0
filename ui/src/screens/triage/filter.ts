// Triage's filter lives in the route, so that any screen can link to it: `href("triage", { type: "product_bug" })`.
import type { GroupFilter } from "$/api";
import { route, setParams } from "$/state/router.svelte";

/** The parameters that take several values. */
export const facets = ["type", "state", "source", "category", "confidence", "owner", "suite"] as const;
export type Facet = (typeof facets)[number];

export const filterParams = [...facets, "text"];

const SEPARATOR = "\n";

export const confidenceLabels = { high: "80% or more", medium: "50% to 80%", low: "Under 50%" };
const confidenceBounds: Record<string, [number, number]> = { high: [0.8, 1], medium: [0.5, 0.7999], low: [0, 0.4999] };

export const chosenValues = <Value extends string>(facet: Facet): Value[] =>
  (route.text(facet)?.split(SEPARATOR) ?? []) as Value[];

export function toggleValue(facet: Facet, value: string): void {
  const chosen = chosenValues(facet);
  const others = facet === "confidence" ? [] : chosen.filter((other) => other !== value);
  setParams({ [facet]: (chosen.includes(value) ? others : [...others, value]).join(SEPARATOR) });
}

export const isFiltered = (): boolean => filterParams.some(route.text);

export const clearFilter = (): void => setParams(Object.fromEntries(filterParams.map((name) => [name, undefined])));

export const toggleKnown = (): void => setParams({ known: route.text("known") ? undefined : 1 });

export function currentFilter(): GroupFilter {
  const [min_confidence = null, max_confidence = null] = confidenceBounds[route.text("confidence") ?? ""] ?? [];
  return {
    text: route.text("text") ?? "",
    defect_types: chosenValues("type"),
    sources: chosenValues("source"),
    categories: chosenValues("category"),
    states: chosenValues("state"),
    owners: chosenValues("owner"),
    suites: chosenValues("suite"),
    min_confidence,
    max_confidence,
    // A filter shows all that it finds.
    fold_known: !route.text("known") && !isFiltered(),
    unfolded: route.number("group") ?? null,
  };
}
