<script lang="ts">
  import { untrack } from "svelte";

  import type { DefectType, Verdict } from "$/api";
  import Dialog from "$/lib/Dialog.svelte";
  import Field from "$/lib/Field.svelte";
  import Keys from "$/lib/Keys.svelte";
  import Select from "$/lib/Select.svelte";
  import { query } from "$/state/data.svelte";

  import { otherGroups } from "./otherGroups";
  import VerdictFields from "./VerdictFields.svelte";

  interface Props {
    title: string;
    run: number;
    /** The groups that it is about, none of which can be its cause. */
    judged: number[];
    cause: number | null;
    type: DefectType;
    /** What the fields hold for a type until the user writes in them. */
    startingPoint: (type: DefectType) => Verdict;
    onsubmit: (verdict: Verdict, cause: number | null) => Promise<void>;
    close: () => void;
  }

  let { title, run, judged, cause, type, startingPoint, onsubmit, close }: Props = $props();
  const MOST_CAUSES = 500;

  let verdict = $state(untrack(() => startingPoint(type)));
  let offered = untrack(() => verdict.description);

  $effect(() => {
    const { description } = startingPoint(verdict.defect_type);
    if (untrack(() => verdict.description) === offered) verdict.description = offered = description;
  });

  const follows = $derived(verdict.defect_type === "follow_up_error");
  const others = query(() => (follows ? otherGroups(run, judged) : undefined));
  const causes = $derived([
    { value: null, label: "Any failure that came before it" },
    ...(others.value ?? [])
      .filter(({ id }, at) => at < MOST_CAUSES || id === cause)
      .map(({ id, headline }) => ({ value: id, label: headline.slice(0, 90) })),
  ]);
</script>

<Dialog {title} action="Save verdict" width={720} {close} onsubmit={() => onsubmit(verdict, follows ? cause : null)}>
  <VerdictFields bind:verdict autofocus />
  {#if follows}
    <Field label="It follows from" hint="The verdict is reused only in runs where this fails too.">
      <Select label="It follows from" options={causes} bind:value={cause} />
    </Field>
  {/if}
  {#snippet footer()}<span class="row small muted"><Keys keys="mod+enter" /> saves</span>{/snippet}
</Dialog>
