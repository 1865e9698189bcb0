<!-- @component A run's counts. With `linked`, each leads to its tests. `columns` lines them up from row to row. -->
<script lang="ts">
  import type { Outcome, Run } from "$/api";
  import { href } from "$/state/router.svelte";

  import { count } from "./format";
  import { outcomeIcons, outcomeLabels } from "./vocabulary";

  const { run, linked, columns }: { run: Run; linked?: boolean; columns?: boolean } = $props();

  const counts = $derived<[Outcome, number][]>([
    ["failed", run.counts.failed],
    ["passed", run.counts.passed],
    ["passed_on_retry", run.counts.retried_to_pass],
    ["skipped", run.counts.skipped],
  ]);
</script>

<span class={["counts row wrap small number", { columns }]}>
  {#each counts.filter(([, tests]) => tests) as [outcome, tests] (outcome)}
    {const Glyph = $derived(outcomeIcons[outcome])}
    {const label = $derived(`${count(tests)} ${outcomeLabels[outcome].toLowerCase()}`)}
    <svelte:element
      this={linked ? "a" : "span"}
      class="row"
      data-tone={outcome}
      title={label}
      style:grid-area={outcome}
      href={linked ? href("tests", { run: run.id, outcome }) : undefined}
    >
      <Glyph class="toned" />{outcome === "passed_on_retry" ? `${count(tests)} on retry` : label}
    </svelte:element>
  {/each}
</span>

<style>
  .counts {
    flex: none;
    gap: 2px 10px;
    color: var(--text-2);
  }
  .counts > :global(*) {
    gap: 3px;
  }
  .counts > :global(a:hover) {
    text-decoration: underline;
  }
  .counts :global(svg) {
    width: 13px;
    height: 13px;
  }
  .columns {
    display: grid;
    grid-template-areas: "failed passed passed_on_retry skipped";
    grid-template-columns: 90px 106px 86px 86px;
    gap: 0;
  }
</style>
