// What can be done in Triage. Each command is in the palette and the help sheet, and `groupCommands` in the group's menu too.
import ArrowDown from "@lucide/svelte/icons/arrow-down";
import ArrowUp from "@lucide/svelte/icons/arrow-up";
import Check from "@lucide/svelte/icons/check";
import ClipboardCopy from "@lucide/svelte/icons/clipboard-copy";
import Eye from "@lucide/svelte/icons/eye";
import Merge from "@lucide/svelte/icons/merge";
import Pencil from "@lucide/svelte/icons/pencil";
import Regex from "@lucide/svelte/icons/regex";
import ShieldCheck from "@lucide/svelte/icons/shield-check";
import ShieldOff from "@lucide/svelte/icons/shield-off";
import Sparkles from "@lucide/svelte/icons/sparkles";
import Split from "@lucide/svelte/icons/split";
import SquareCheck from "@lucide/svelte/icons/square-check";
import X from "@lucide/svelte/icons/x";

import { defectTypeLabels } from "$/api";
import { defectTypeIcons, defectTypes } from "$/lib/vocabulary";
import { investigate } from "$/screens/ai/work.svelte";
import { copyBugReport } from "$/screens/export/exporting";
import type { Command } from "$/state/commands";
import { route } from "$/state/router.svelte";

import { type Bench, toggle } from "./bench.svelte";
import { toggleKnown } from "./filter";
import { confirmVerdict, editVerdict, makeRule, merge, setType, split, waive } from "./judging";

const whileChosen = (bench: Bench, commands: Command[]): Command[] =>
  commands.map((command) => ({ ...command, enabled: !!bench.chosen && command.enabled }));

export const typeCommands = (bench: Bench): Command[] =>
  whileChosen(
    bench,
    defectTypes.map((type, at) => ({
      title: `Mark as ${defectTypeLabels[type].toLowerCase()}`,
      icon: defectTypeIcons[type],
      keys: `${at + 1}`,
      run: () => setType(bench, type),
    })),
  );

// prettier-ignore
export const verdictCommands = (bench: Bench): Command[] => whileChosen(bench, [
  { title: "Confirm the verdict", icon: Check, keys: "c", run: () => confirmVerdict(bench) },
  { title: "Edit the verdict…", icon: Pencil, keys: "e", run: () => editVerdict(bench) },
  ...typeCommands(bench),
]);

// prettier-ignore
export function groupCommands(bench: Bench): Command[] {
  const { failed = 0, passed_on_retry = 0 } = bench.detail.value?.group ?? {};
  return whileChosen(bench, [
    { title: "Verdict on this test alone…", icon: Pencil, keys: "shift+e", run: () => editVerdict(bench, { onlyThisTest: true }) },
    { title: "Merge with another group…", icon: Merge, keys: "m", enabled: (bench.groups.value?.summary.groups ?? 0) > 1, run: () => merge(bench) },
    { title: "Split tests off…", icon: Split, keys: "s", enabled: failed + passed_on_retry > 1 || bench.detail.value?.life.runs !== 1, run: () => split(bench) },
    { title: "Make a rule from this…", icon: Regex, keys: "r", run: () => makeRule(bench) },
    { title: "Copy as a bug report", icon: ClipboardCopy, keys: "b", run: () => copyBugReport(bench.run, bench.chosen) },
    { title: "Investigate with AI", icon: Sparkles, keys: "i", run: () => investigate(bench.run, bench.chosen) },
    { title: "Accept for the gate…", icon: ShieldCheck, keys: "a", enabled: failed > 0, run: () => waive(bench, "acceptance") },
    { title: "Quarantine…", icon: ShieldOff, keys: "q", run: () => waive(bench, "quarantine") },
  ]);
}

// prettier-ignore
export const listCommands = (bench: Bench): Command[] => [
  { title: "Next group", icon: ArrowDown, keys: "j", repeats: true, run: () => bench.step(1) },
  { title: "Previous group", icon: ArrowUp, keys: "k", repeats: true, run: () => bench.step(-1) },
  { title: "Select this group", icon: SquareCheck, keys: "x", run: () => toggle(bench.selectedGroups, bench.chosen) },
  { title: "Select all listed groups", icon: SquareCheck, keys: "shift+a", run: () => bench.order.forEach((group) => bench.selectedGroups.add(group)) },
  { title: "Clear the selection", icon: X, keys: "escape", enabled: bench.selectedGroups.size + bench.selectedTests.size > 0, run: () => bench.clearSelection() },
  { title: `${route.text("known") ? "Fold" : "Show"} known groups`, icon: Eye, keys: "h", run: toggleKnown },
];
