<script lang="ts" generics="Value">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";

  import type { Option } from "./vocabulary";

  interface Props {
    /** Its name for screen readers. */
    label: string;
    options: Option<Value>[];
    value: Value;
    onchange?: (value: Value) => void;
  }

  let { label, options, value = $bindable(), onchange }: Props = $props();

  function choose(option: Option<Value> | undefined): void {
    if (!option) return;
    value = option.value;
    onchange?.(option.value);
  }
</script>

<span>
  <select
    aria-label={label}
    value={options.findIndex((option) => option.value === value)}
    onchange={(event) => choose(options[event.currentTarget.selectedIndex])}
  >
    {#each options as option, at (at)}<option value={at}>{option.label}</option>{/each}
  </select>
  <ChevronDown />
</span>

<style>
  span {
    position: relative;
    display: inline-flex;
    align-items: center;
    min-width: 0;
  }
  select {
    flex: 1;
    width: 100%;
    padding-right: 26px;
    appearance: none;
    background: var(--raised);
    text-overflow: ellipsis;
  }
  span :global(svg) {
    position: absolute;
    right: 6px;
    color: var(--text-3);
    pointer-events: none;
  }
</style>
