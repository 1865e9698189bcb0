<!-- @component What can be done with the selected groups or tests. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";

  import Button from "$/lib/Button.svelte";
  import { plural } from "$/lib/format";
  import { runCommand } from "$/state/commands";

  import type { Bench } from "./bench.svelte";
  import { editVerdict, merge, split } from "./judging";

  const { bench, of }: { bench: Bench; of: "group" | "test" } = $props();

  const selection = $derived(of === "group" ? bench.selectedGroups : bench.selectedTests);
  const perform = (deed: (bench: Bench) => unknown) => () => runCommand({ run: () => deed(bench) });
</script>

<div class="selection row tight" role="toolbar" aria-label="Selected {of}s">
  <strong class="grow truncate">{plural(selection.size, of)}</strong>
  <Button keys="e" onclick={perform(editVerdict)}>Verdict</Button>
  {#if of === "group"}
    <Button keys="m" disabled={selection.size < 2} onclick={perform(merge)}>Merge</Button>
  {:else}
    <Button keys="s" onclick={perform(split)}>Split off</Button>
  {/if}
  <Button variant="quiet" icon={X} title="Clear the selection" onclick={() => selection.clear()} />
</div>

<style>
  .selection {
    flex: none;
    padding: 6px 6px 6px 14px;
    border-top: 1px solid var(--line);
    background: var(--selected);
  }
</style>
