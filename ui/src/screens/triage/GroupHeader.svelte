<script lang="ts">
  import { type GroupDetail, groupStateLabels } from "$/api";
  import { plural, runTitle, splitName } from "$/lib/format";
  import Menu from "$/lib/Menu.svelte";
  import { href } from "$/state/router.svelte";

  import type { Bench } from "./bench.svelte";
  import { groupCommands } from "./groupCommands";

  const { bench, detail }: { bench: Bench; detail: GroupDetail } = $props();
  const { group, life } = $derived(detail);
</script>

<header class="row">
  <div class="grow">
    <h2 title={group.headline}>{group.headline || splitName(group.lead_name).own}</h2>
    <p class="small muted">
      {#if group.failed}{plural(group.failed, "failed test")} ·{/if}
      {#if group.passed_on_retry}{plural(group.passed_on_retry, "pass", "passes")} on retry ·{/if}
      {groupStateLabels[group.state].toLowerCase()}
      {#if life.first_seen.id !== bench.run}
        · first seen in <a class="link" href={href("triage", { run: life.first_seen.id, group: group.id })}>
          {runTitle(life.first_seen.name)}
        </a>
      {/if}
      {#if life.last_seen.id !== bench.run}
        · last seen in <a class="link" href={href("triage", { run: life.last_seen.id, group: group.id })}>
          {runTitle(life.last_seen.name)}
        </a>
      {/if}
      {#if life.runs > 1}· in {plural(life.runs, "run")}{/if}
    </p>
  </div>
  <Menu title="Group actions" commands={groupCommands(bench)} />
</header>

<style>
  header {
    flex: none;
    align-items: start;
    padding: 12px 12px 10px var(--gutter);
    border-bottom: 1px solid var(--line);
  }
  h2 {
    display: -webkit-box;
    margin-bottom: 2px;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: var(--text-lg);
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
</style>
