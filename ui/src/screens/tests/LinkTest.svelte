<!-- @component Finds the name that a test had before, and makes those results part of its history. -->
<script lang="ts">
  import { api } from "$/api";
  import Dialog from "$/lib/Dialog.svelte";
  import Field from "$/lib/Field.svelte";
  import TestName from "$/lib/TestName.svelte";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { current, close }: { current: number; close: () => void } = $props();
  const project = workspace.project.id;
  const name = $props.id();

  let text = $state("");
  let picked = $state<number>();

  const found = query(() =>
    text.trim() ? api.tests(project, { text, outcomes: [], run: null }, { offset: 0, limit: 8 }) : undefined,
  );
  const others = $derived(found.value?.rows.filter(({ id }) => id !== current));
  const earlier = $derived(others?.find(({ id }) => id === picked)?.id);
</script>

<Dialog
  title="Link to an earlier name"
  action="Link histories"
  width={600}
  disabled={!earlier}
  {close}
  onsubmit={() => earlier && api.linkTests(project, earlier, current)}
>
  <Field label="What was this test called?" hint="The results under that name become part of this test's history.">
    <input spellcheck="false" bind:value={text} data-autofocus />
  </Field>
  {#each others ?? [] as { id, full_name } (id)}
    <label class="row"><input type="radio" {name} value={id} bind:group={picked} /><TestName name={full_name} /></label>
  {/each}
  {#if others?.length === 0}<p class="muted">No other test has that in its name.</p>{/if}
</Dialog>
