<!-- @component A test's own name, with its suite after it or, `stacked`, under it. -->
<script lang="ts">
  import { splitName } from "./format";

  const { name, stacked }: { name: string; stacked?: boolean } = $props();
  const { suite, own } = $derived(splitName(name));
</script>

<span class={["name truncate grow", { stacked }]} title={name}>
  <span class="truncate">{own}</span>
  <span class="suite truncate small muted">{suite}</span>
</span>

<style>
  .name {
    color: var(--text-3);
  }
  .name > :first-child {
    margin-right: 4px;
    color: var(--text);
  }
  .stacked > span {
    display: block;
  }
  .stacked > :first-child {
    font-weight: 500;
  }
</style>
