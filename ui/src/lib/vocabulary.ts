// How the model's words look. Their colours are in styles/tokens.css.
import Bug from "@lucide/svelte/icons/bug";
import Check from "@lucide/svelte/icons/check";
import CircleQuestionMark from "@lucide/svelte/icons/circle-question-mark";
import CornerDownRight from "@lucide/svelte/icons/corner-down-right";
import Minus from "@lucide/svelte/icons/minus";
import RotateCw from "@lucide/svelte/icons/rotate-cw";
import Server from "@lucide/svelte/icons/server";
import Wrench from "@lucide/svelte/icons/wrench";
import X from "@lucide/svelte/icons/x";

import type { DefectType, Outcome } from "$/api";

import type { Icon } from "./icon";

export const defectTypeIcons: Record<DefectType, Icon> = {
  product_bug: Bug,
  automation_issue: Wrench,
  system_issue: Server,
  follow_up_error: CornerDownRight,
  to_investigate: CircleQuestionMark,
};

export const defectTypes = Object.keys(defectTypeIcons) as DefectType[];

export const outcomeIcons: Record<Outcome, Icon> = {
  passed: Check,
  passed_on_retry: RotateCw,
  failed: X,
  skipped: Minus,
};

export const outcomeLabels: Record<Outcome, string> = {
  passed: "Passed",
  passed_on_retry: "Passed on retry",
  failed: "Failed",
  skipped: "Skipped",
};

/** A record of labels as the options of a `Select` or `Segmented`. */
export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export interface Option<Value> {
  value: Value;
  label: string;
}
