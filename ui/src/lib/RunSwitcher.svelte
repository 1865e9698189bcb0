<!-- @component The open run, and the way to another. It belongs in a screen's `subject`. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";

  import { api, type Run } from "$/api";
  import { runCommand, useCommands } from "$/state/commands";
  import { openDialog } from "$/state/dialogs";
  import { go, route } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import Button from "./Button.svelte";
  import { count, dateTime } from "./format";
  import Picker from "./Picker.svelte";
  import { outcomeIcons } from "./vocabulary";

  /** `keep` names the parameters that still mean something in another run. */
  const { keep = [] }: { keep?: string[] } = $props();

  const open = (run: number | undefined): void =>
    go(route.screen, { run, ...Object.fromEntries(keep.map((name) => [name, route.text(name)])) });

  async function pick(): Promise<void> {
    const choice = ({ id, name, counts, attributes, started_at }: Run) => ({
      title: name,
      icon: outcomeIcons[counts.failed ? "failed" : "passed"],
      detail: [`${count(counts.failed)} failed`, attributes.branch, attributes.environment, dateTime(started_at)]
        .filter(Boolean)
        .join(" · "),
      run: () => open(id),
    });
    const runs = await api.runs(workspace.project.id);
    await openDialog(Picker, { label: "Find a run", choices: runs.reverse().map(choice) });
  }

  const earlier = $derived({
    title: "Earlier run",
    icon: ChevronLeft,
    keys: "[",
    enabled: !!workspace.earlierRun,
    run: () => open(workspace.earlierRun),
  });
  const later = $derived({
    title: "Later run",
    icon: ChevronRight,
    keys: "]",
    enabled: !!workspace.laterRun,
    run: () => open(workspace.laterRun),
  });

  useCommands("Run", () => [{ title: "Open a run…", icon: ChevronDown, keys: "o", run: pick }, earlier, later]);
</script>

{#if workspace.run}
  <div class="switcher row">
    <Button
      variant="quiet"
      icon={earlier.icon}
      title={earlier.title}
      disabled={!earlier.enabled}
      onclick={earlier.run}
    />
    <button type="button" class="run row" title="Open another run" onclick={() => runCommand({ run: pick })}>
      <span class="name truncate">{workspace.run.name}</span>
      <span class="small muted number">{dateTime(workspace.run.started_at)}</span>
    </button>
    <Button variant="quiet" icon={later.icon} title={later.title} disabled={!later.enabled} onclick={later.run} />
  </div>
  {#if workspace.laterRuns}
    <button type="button" class="newer small muted number" title="Open the latest run" onclick={() => open(undefined)}>
      {count(workspace.laterRuns)} newer
    </button>
  {/if}
{/if}

<style>
  .switcher {
    --control: 26px;
    gap: 0;
    border: 1px solid var(--line-strong);
    border-radius: 7px;
  }
  .run {
    height: var(--control);
    padding: 0 10px;
    border-inline: 1px solid var(--line);
  }
  .run:hover {
    background: var(--hover);
  }
  .name {
    max-width: 220px;
    font-weight: 500;
  }
  .newer:hover {
    text-decoration: underline;
  }
</style>
