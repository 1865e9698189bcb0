<script lang="ts">
  import { api } from "$/api";
  import { dateTime, plural } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import NoRuns from "$/lib/NoRuns.svelte";
  import RunCounts from "$/lib/RunCounts.svelte";
  import Screen from "$/lib/Screen.svelte";
  import VirtualList from "$/lib/VirtualList.svelte";
  import { useCommands } from "$/state/commands";
  import { paged } from "$/state/data.svelte";
  import { go, setParams } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import { runCommands } from "./runCommands";
  import RunPanel from "./RunPanel.svelte";

  const project = workspace.project.id;
  const runs = paged((range) => api.runPage(project, range));

  useCommands("Run", () => (workspace.run ? runCommands(workspace.run) : []));
</script>

<Screen title="Runs" fill>
  {#snippet subject()}{#if runs.value?.total}<span class="muted">
        {plural(runs.value.total, "run")}, newest first
      </span>{/if}{/snippet}
  {#if workspace.run}
    <Loaded query={runs}>
      <VirtualList
        label="Runs"
        list={runs}
        rowHeight={52}
        active={workspace.laterRuns}
        autofocus
        onmove={(run) => setParams({ run: run.id })}
        onenter={(run) => go("triage", { run: run.id })}
      >
        {#snippet row(run)}
          {const { passed, failed, skipped } = $derived(run.counts)}
          <div class="run row">
            <div class="grow">
              <p class="row">
                <strong class="truncate">{run.name}</strong>
                {#if run.incomplete}<span class="tag" data-tone="failed">Incomplete</span>{/if}
                {#if run.run_failures}<span class="tag" data-tone="failed">
                    {plural(run.run_failures, "failure")} outside tests
                  </span>{/if}
              </p>
              <p class="truncate small muted">
                {[dateTime(run.started_at), run.attributes.branch, run.attributes.environment]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
            </div>
            <RunCounts {run} columns />
            <span class="bar">
              {#each Object.entries({ failed, passed, skipped }).filter(([, tests]) => tests) as [tone, tests] (tone)}
                <i data-tone={tone} style:flex-grow={tests}></i>
              {/each}
            </span>
          </div>
        {/snippet}
      </VirtualList>
    </Loaded>
    <RunPanel run={workspace.run} />
  {:else}
    <NoRuns />
  {/if}
</Screen>

<style>
  .run {
    gap: 16px;
    padding: 0 16px;
  }
  .bar {
    display: flex;
    flex: none;
    gap: 2px;
    width: 12%;
    height: 6px;
  }
  i {
    min-width: 3px;
    border-radius: 2px;
    background: var(--tone-fill);
  }
  @media (width < 1240px) {
    .run > :global(.columns) {
      display: none;
    }
  }
</style>
