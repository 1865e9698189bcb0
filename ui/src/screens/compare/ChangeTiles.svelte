<!-- @component How many tests changed in each way. Each number leads to its tests. -->
<script lang="ts">
  import type { ChangeCounts, TestChange } from "$/api";
  import { count } from "$/lib/format";

  import { changeLooks, changes } from "./changes";

  const {
    counts,
    chosen,
    onchoose,
  }: { counts: ChangeCounts; chosen?: TestChange; onchoose: (change: TestChange) => void } = $props();
</script>

<div class="changes card">
  {#each changes as change (change)}
    <button
      type="button"
      aria-pressed={change === chosen}
      disabled={!counts[change]}
      data-tone={changeLooks[change].tone}
      onclick={() => onchoose(change)}
    >
      <span class={["figure number", counts[change] ? "toned" : "muted"]}>{count(counts[change])}</span>
      <span class="small muted truncate">{changeLooks[change].label}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    overflow: hidden;
  }
  button {
    display: flex;
    flex-direction: column;
    padding: 8px 4px 10px;
    text-align: center;
  }
  button + button {
    border-left: 1px solid var(--line);
  }
  button:hover:enabled {
    background: var(--sunken);
  }
  button[aria-pressed="true"]:enabled {
    background: var(--selected);
  }
  .figure.muted {
    font-weight: 400;
  }
</style>
