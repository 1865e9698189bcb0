<!-- @component A choice among a few options that are all in sight. -->
<script lang="ts" generics="Value">
  import type { Option } from "./vocabulary";

  interface Props {
    label: string;
    options: Option<Value>[];
    value: Value;
    onchange?: (value: Value) => void;
  }

  let { label, options, value = $bindable(), onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option, at (at)}
    <button
      type="button"
      aria-pressed={option.value === value}
      onclick={() => {
        value = option.value;
        onchange?.(option.value);
      }}
    >
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    width: fit-content;
    height: var(--control);
    padding: 2px;
    border-radius: 7px;
    background: var(--hover);
  }
  button {
    padding: 0 10px;
    border-radius: 5px;
    color: var(--text-2);
    font-size: var(--text-sm);
    font-weight: 500;
    white-space: nowrap;
  }
  [aria-pressed="true"] {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
</style>
