<!-- @component A search field that `/` jumps to. Escape empties it, and Enter or ↓ leave it for the list. -->
<script lang="ts">
  import Search from "@lucide/svelte/icons/search";

  import { useCommands } from "$/state/commands";

  import Keys from "./Keys.svelte";

  const { label, value, onchange }: { label: string; value: string; onchange: (value: string) => void } = $props();

  let input: HTMLInputElement;

  useCommands("Search", () => [{ title: label, icon: Search, keys: "/", run: () => input.select() }]);

  function onkeydown(event: KeyboardEvent): void {
    if (!["Escape", "Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") onchange("");
    input.blur();
    document.querySelector<HTMLElement>("main [role=listbox]")?.focus();
  }
</script>

<label class="row grow">
  <Search />
  <input
    bind:this={input}
    aria-label={label}
    placeholder={label}
    spellcheck="false"
    {value}
    {onkeydown}
    oninput={() => onchange(input.value)}
  />
  {#if !value}<Keys keys="/" />{/if}
</label>

<style>
  label {
    gap: 6px;
    height: var(--control);
    padding: 0 6px 0 8px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    color: var(--text-3);
  }
  label:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  label input {
    flex: 1;
    min-height: 0;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    color: var(--text);
  }
</style>
