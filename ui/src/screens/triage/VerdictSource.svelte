<!-- @component Who or what gave a failure its verdict, and where a remembered one came from. -->
<script lang="ts">
  import { type FailureAnalysis, sourceLabels } from "$/api";
  import { dateTime, percent } from "$/lib/format";
  import { href } from "$/state/router.svelte";

  const { of }: { of: FailureAnalysis } = $props();
  const { analysis } = $derived(of.failure);
</script>

<span class="source small">
  {#if of.verdict}
    {const { author, at, run, group } = $derived(of.verdict)}
    {#if !analysis.auto_analysed}
      Judged by
    {:else if run}
      Remembered from <a class="link" href={href("triage", { run, group })}>a verdict</a> by
    {:else}
      Remembered from a verdict by
    {/if}
    {author || "a person"}, {dateTime(at)}
  {:else if analysis.source === "rule"}
    Set by <a class="link" href={href("settings", { section: "rules" })}>a project rule</a>
  {:else}
    {sourceLabels[analysis.source]}{analysis.defect_type === "to_investigate"
      ? ""
      : `, ${percent(analysis.confidence)} confident`}
  {/if}
</span>

<style>
  .source {
    color: var(--text-2);
  }
</style>
