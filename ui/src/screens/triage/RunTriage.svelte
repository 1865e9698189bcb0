<script lang="ts">
  import CheckCheck from "@lucide/svelte/icons/check-check";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import SearchX from "@lucide/svelte/icons/search-x";
  import { untrack } from "svelte";

  import Button from "$/lib/Button.svelte";
  import Empty from "$/lib/Empty.svelte";
  import Loaded from "$/lib/Loaded.svelte";
  import { useCommands } from "$/state/commands";
  import { go } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import { Bench } from "./bench.svelte";
  import { clearFilter, isFiltered } from "./filter";
  import { groupCommands, listCommands, verdictCommands } from "./groupCommands";
  import GroupList from "./GroupList.svelte";
  import GroupPanel from "./GroupPanel.svelte";

  const { run }: { run: number } = $props();
  const bench = new Bench(untrack(() => run));

  useCommands("Groups", () => listCommands(bench));
  useCommands("Verdict", () => [...verdictCommands(bench), ...groupCommands(bench)], { first: true });
</script>

<Loaded query={bench.groups}>
  {#snippet children(groups)}
    {#if groups.summary.groups}
      <GroupList {bench} {groups} />
      {#if bench.chosen}
        <Loaded query={bench.detail}>
          {#snippet children(detail)}<GroupPanel {bench} {detail} />{/snippet}
        </Loaded>
      {:else if isFiltered()}
        <Empty icon={SearchX} title="No failure fits" text="Nothing in this run meets the search and the filter.">
          <Button onclick={clearFilter}>Clear them</Button>
        </Empty>
      {:else}
        <Empty
          icon={CheckCheck}
          tone="passed"
          title="Nothing left to judge"
          text="Every failure of this run has a verdict from a person or a rule. They are reused when the same failures come back."
        >
          <Button keys="j" onclick={() => bench.step(1)}>Look through them</Button>
          {#if workspace.laterRun}<Button keys="]" onclick={() => go("triage", { run: workspace.laterRun })}>
              Next run
            </Button>{/if}
        </Empty>
      {/if}
    {:else}
      {const ran = $derived(!!workspace.run?.counts.passed)}
      <Empty
        icon={CircleCheck}
        tone={ran ? "passed" : undefined}
        title={ran ? "Nothing failed in this run" : "No test ran in this run"}
        text="There is nothing to triage."
      >
        <Button onclick={() => go("tests")}>See its tests</Button>
      </Empty>
    {/if}
  {/snippet}
</Loaded>
