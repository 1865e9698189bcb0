// Which runs and tests the Trends, Flaky and Compare screens look at. It lives in the route.
import type { TrendFilter } from "$/api";
import { route } from "$/state/router.svelte";

export const facets = ["branch", "environment", "suite", "owner"] as const;
export type Facet = (typeof facets)[number];

export const periodLabels = {
  all: "All time",
  7: "Last 7 days",
  30: "Last 30 days",
  90: "Last 90 days",
  dates: "Between dates",
};

export function chosenFilter(): TrendFilter {
  const period = route.text("period");
  const [branch, environment, suite, owner] = facets.map(route.text);
  const dates = period === "dates" ? { since: day(route.text("since")), until: day(route.text("until")) } : {};
  return { branch, environment, suite, owner, days: Number(period) || undefined, ...dates };
}

/** A day that is still being typed sets no limit. */
export const day = (typed: string | undefined): string | undefined => typed?.match(/^\d{4}-\d\d-\d\d$/)?.[0];
