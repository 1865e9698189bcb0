<!-- @component Writes a pattern rule, showing what it would match. With `index` it replaces the rule there. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { api, type PatternRule } from "$/api";
  import Dialog from "$/lib/Dialog.svelte";
  import Field from "$/lib/Field.svelte";
  import { count, plural, splitName } from "$/lib/format";
  import Notice from "$/lib/Notice.svelte";
  import VerdictFields from "$/screens/triage/VerdictFields.svelte";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import { changeSettings } from "./analysisSettings";

  const { rule, index, close }: { rule: PatternRule; index?: number; close: () => void } = $props();
  const SHOWN = 5;

  let draft = $state(untrack(() => ({ ...rule })));

  const preview = query(() => (draft.pattern ? api.previewRule(workspace.project.id, draft.pattern) : undefined));

  const save = (): Promise<void> =>
    changeSettings(({ rules }) => ({ rules: index === undefined ? [...rules, draft] : rules.with(index, draft) }));
</script>

<Dialog
  title={index === undefined ? "New rule" : "Edit rule"}
  action="Save rule"
  width={720}
  disabled={!preview.value}
  {close}
  onsubmit={save}
>
  <Field label="When the error type, message or trace matches" hint="A regular expression. Case does not matter.">
    <input class="mono" spellcheck="false" bind:value={draft.pattern} data-autofocus />
  </Field>
  {#if preview.error}
    <Notice tone="failed"><pre>{preview.error}</pre></Notice>
  {:else if preview.value}
    {const { matches, failures_searched, runs_searched, judged, examples } = $derived(preview.value)}
    <Notice tone={matches ? "info" : "warning"}>
      <strong>
        Matches {count(matches)} of {plural(failures_searched, "failure")} in the last {plural(runs_searched, "run")}.
      </strong>
      {#if judged}{count(judged)} of them keep the verdict that a person gave.{/if}
      <ul class="small">
        {#each examples.slice(0, SHOWN) as { name, headline }, at (at)}
          <li class="truncate">{splitName(name).own} <span class="muted">{headline}</span></li>
        {/each}
        {#if examples.length > SHOWN}<li>and further groups</li>{/if}
      </ul>
    </Notice>
  {/if}
  <VerdictFields bind:verdict={draft} />
</Dialog>

<style>
  pre {
    white-space: pre-wrap;
  }
</style>
