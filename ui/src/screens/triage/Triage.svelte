<script lang="ts">
  import Menu from "$/lib/Menu.svelte";
  import NoRuns from "$/lib/NoRuns.svelte";
  import RunCounts from "$/lib/RunCounts.svelte";
  import RunSwitcher from "$/lib/RunSwitcher.svelte";
  import Screen from "$/lib/Screen.svelte";
  import InvestigateRun from "$/screens/ai/InvestigateRun.svelte";
  import { runCommands } from "$/screens/runs/runCommands";
  import { useCommands } from "$/state/commands";
  import { href } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import { filterParams } from "./filter";
  import RunTriage from "./RunTriage.svelte";

  const run = $derived(workspace.runId);

  useCommands("Run", () => (workspace.run ? runCommands(workspace.run) : []));
</script>

<Screen title="Triage" fill>
  {#snippet subject()}<RunSwitcher keep={[...filterParams, "known"]} />{/snippet}
  {#snippet actions()}
    {#if workspace.run}
      {#if workspace.run.incomplete}
        <a class="tag" data-tone="failed" href={href("runs")} title="A report of this run could not be read">
          Incomplete
        </a>
      {/if}
      <RunCounts run={workspace.run} linked />
      <InvestigateRun run={workspace.run.id} />
      <Menu title="Run actions" commands={runCommands(workspace.run)} />
    {/if}
  {/snippet}
  {#if run}
    {#key run}<RunTriage {run} />{/key}
  {:else}
    <NoRuns />
  {/if}
</Screen>
