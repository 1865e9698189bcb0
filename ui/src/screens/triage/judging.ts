// Verdicts, merges and splits, made on what is chosen or selected on the bench.
import {
  type Act,
  type Analysis,
  api,
  type DefectType,
  defectTypeLabels,
  type Target,
  type Verdict,
  type WaiverKind,
} from "$/api";
import { plural, splitName } from "$/lib/format";
import Picker from "$/lib/Picker.svelte";
import TextPrompt from "$/lib/TextPrompt.svelte";
import { defectTypeIcons } from "$/lib/vocabulary";
import WaiveDialog from "$/screens/gate/WaiveDialog.svelte";
import { waiverLabels } from "$/screens/gate/waiving";
import RuleDialog from "$/screens/settings/RuleDialog.svelte";
import { record } from "$/state/acts";
import { refresh } from "$/state/data.svelte";
import { openDialog } from "$/state/dialogs";
import { workspace } from "$/state/workspace.svelte";

import type { Bench } from "./bench.svelte";
import { otherGroups } from "./otherGroups";
import VerdictDialog from "./VerdictDialog.svelte";

/** What a verdict is about to be given on. */
interface Subject {
  kind: Target["kind"];
  ids: number[];
  /** The chosen group, which the tests are in. */
  group: number;
  name: string;
}

function subjectOf(bench: Bench, onlyThisTest = false): Subject {
  const { chosen: group = 0, member, selectedGroups, selectedTests } = bench;
  if (onlyThisTest && member)
    return { kind: "test", ids: [member.failure.test_id], group, name: splitName(member.failure.test).own };
  if (selectedTests.size)
    return { kind: "test", ids: [...selectedTests], group, name: plural(selectedTests.size, "test") };
  if (selectedGroups.size)
    return { kind: "group", ids: [...selectedGroups], group, name: plural(selectedGroups.size, "group") };
  return { kind: "group", ids: [group], group, name: "this group" };
}

const targetsOf = ({ kind, ids }: Subject): Target[] => ids.map((id) => ({ kind, id }));

/** `undefined` for several, which have no one analysis. */
async function analysisOf(run: number, { kind, ids: [id = 0, ...more] }: Subject): Promise<Analysis | undefined> {
  if (more.length) return undefined;
  return kind === "group"
    ? (await api.group(run, id)).group.analysis
    : (await api.failureAnalysis(run, id)).failure.analysis;
}

/** An automatic description argues for its own type, so it goes when the type changes. A person's words stay. */
function retyped(analysis: Analysis | undefined, defect_type: DefectType): Verdict {
  const keep = analysis?.source === "user" || analysis?.defect_type === defect_type;
  return { defect_type, description: keep ? analysis.description : "", link: analysis?.link ?? null };
}

function finish(bench: Bench, subject: Subject, act: Act, deed: string, decided = true): void {
  const note = act.remembered ? "" : ". A pass on retry is judged afresh in each run.";
  record(act, `${deed} for ${plural(act.failures, "test")}${note}`, { run: bench.run, group: subject.group });
  bench.clearSelection();
  if (subject.kind === "group" && decided) bench.moveOn(subject.ids);
  else bench.reveal(subject.group, bench.member?.failure.test_id);
  refresh();
}

async function give(
  bench: Bench,
  subject: Subject,
  verdict: Verdict,
  cause: number | null,
  moveOn: boolean,
): Promise<void> {
  const act = await api.setVerdict({ run: bench.run, targets: targetsOf(subject), verdict, cause });
  finish(
    bench,
    subject,
    act,
    defectTypeLabels[verdict.defect_type],
    moveOn && verdict.defect_type !== "to_investigate",
  );
}

let saving = false;

/** A key that is struck again before the next group is shown must not judge that group unseen, nor this one twice. */
async function unlessSaving(work: () => Promise<void>): Promise<void> {
  if (saving) return;
  saving = true;
  await work().finally(() => (saving = false));
}

export const confirmVerdict = (bench: Bench): Promise<void> =>
  unlessSaving(async () => {
    const subject = subjectOf(bench);
    if ((await analysisOf(bench.run, subject))?.defect_type === "to_investigate") return editVerdict(bench);
    finish(bench, subject, await api.confirm(bench.run, targetsOf(subject)), "Confirmed");
  });

export const setType = (bench: Bench, type: DefectType): Promise<void> =>
  unlessSaving(async () => {
    // It has to name its cause.
    if (type === "follow_up_error") return editVerdict(bench, { type });
    const subject = subjectOf(bench);
    await give(bench, subject, retyped(await analysisOf(bench.run, subject), type), null, true);
  });

export async function editVerdict(
  bench: Bench,
  { type, onlyThisTest }: { type?: DefectType; onlyThisTest?: boolean } = {},
): Promise<void> {
  const subject = subjectOf(bench, onlyThisTest);
  const analysis = await analysisOf(bench.run, subject);
  const group = bench.detail.value?.group;
  await openDialog(VerdictDialog, {
    title: `Verdict on ${subject.name}`,
    run: bench.run,
    judged: subject.kind === "group" ? subject.ids : [subject.group],
    cause: group?.caused_by ?? null,
    type: type ?? analysis?.defect_type ?? "product_bug",
    startingPoint: (type) => retyped(analysis, type),
    // Amending a group that was judged before is no step through the list.
    onsubmit: (verdict, cause) => give(bench, subject, verdict, cause, !group?.known),
  });
}

function regrouped(bench: Bench, act: Act, deed: string, from: number): void {
  record(act, deed, { run: bench.run, group: from });
  bench.clearSelection();
  bench.reveal(act.group ?? from);
  refresh();
}

export function mergeGroups(bench: Bench, groups: number[]): Promise<void> {
  const merged = plural(groups.length, "group");
  return openDialog(TextPrompt, {
    title: `Merge ${merged}`,
    message: "They become one group with one verdict, in this run and in the runs to come.",
    label: "Why are they the same? (optional)",
    action: "Merge",
    onsubmit: async (reason) =>
      regrouped(bench, await api.mergeGroups(workspace.project.id, groups, reason), `Merged ${merged}`, groups[0] ?? 0),
  });
}

/** The selected groups, or else the chosen one and another that the user picks. */
export async function merge(bench: Bench): Promise<void> {
  const { chosen = 0, selectedGroups } = bench;
  if (selectedGroups.size > 1) return mergeGroups(bench, [...selectedGroups]);
  const choices = (await otherGroups(bench.run, [chosen])).map(({ id, headline, lead_name, analysis }) => ({
    title: headline,
    icon: defectTypeIcons[analysis.defect_type],
    detail: splitName(lead_name).own,
    run: () => mergeGroups(bench, [chosen, id]),
  }));
  await openDialog(Picker, { label: "Find the group to merge with", choices });
}

/** The selected tests, or else the shown one. */
export function split(bench: Bench): Promise<void> {
  const { ids, group, name } = subjectOf(bench, !bench.selectedTests.size);
  return openDialog(TextPrompt, {
    title: `Split off ${name}`,
    message: "What you split off gets a group of its own, in this run and in the runs to come.",
    label: "What is different? (optional)",
    action: "Split off",
    onsubmit: async (reason) =>
      regrouped(bench, await api.splitGroup(bench.run, group, ids, reason), `Split off ${name}`, group),
  });
}

/** Lets the selection, or else the chosen group's tests, through the gate. */
export function waive(bench: Bench, kind: WaiverKind): Promise<void> {
  const subject = subjectOf(bench);
  return openDialog(WaiveDialog, {
    kind,
    run: bench.run,
    targets: targetsOf(subject),
    subject: subject.kind === "group" ? `the tests of ${subject.name}` : subject.name,
    ondone(act) {
      record(act, `${waiverLabels[kind]} ${plural(act.failures, "failure")}`, { run: bench.run, group: subject.group });
      bench.clearSelection();
    },
  });
}

export async function makeRule(bench: Bench): Promise<void> {
  if (!bench.member) return;
  const { test_id, analysis } = bench.member.failure;
  const pattern = await api.suggestPattern(bench.run, test_id);
  await openDialog(RuleDialog, { rule: { pattern, ...retyped(analysis, analysis.defect_type) } });
}
