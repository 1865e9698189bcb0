<!-- @component Finds one item among many by typing. The palette and the project and run switchers are pickers. -->
<script lang="ts" module>
  import type { Command } from "$/state/commands";

  export interface Choice extends Command {
    /** Shown beside the title, and searched too. */
    detail?: string;
    section?: string;
  }
</script>

<script lang="ts">
  import { runCommand } from "$/state/commands";

  import Keys from "./Keys.svelte";
  import Modal from "./Modal.svelte";

  interface Props {
    label: string;
    choices: Choice[];
    /** Further choices for what has been typed. */
    search?: (text: string) => Choice[];
    close: () => void;
  }

  const { label, choices, search, close }: Props = $props();
  const id = $props.id();
  const SHOWN = 100;

  let text = $state("");
  let active = $state(0);

  const matches = $derived.by(() => {
    const typed = text.trim().toLowerCase();
    const words = typed.split(/\s+/);
    const found = choices.filter(({ title, detail, section }) =>
      words.every((word) => `${title} ${detail ?? ""} ${section ?? ""}`.toLowerCase().includes(word)),
    );
    // What is named by the very words comes before what they only describe.
    const named = ({ title }: Choice): number => Number(title.toLowerCase().includes(typed));
    found.sort((one, other) => named(other) - named(one));
    return [...found.slice(0, SHOWN), ...((typed && search?.(text.trim())) || [])];
  });

  function choose(choice: Choice | undefined): void {
    if (!choice) return;
    close();
    void runCommand(choice);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (!step) return choose(matches[active]);
    active = (active + step + matches.length) % matches.length;
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }
</script>

<Modal {label} {close} width={600}>
  <div class="search">
    <input
      role="combobox"
      aria-label={label}
      aria-expanded="true"
      aria-controls={id}
      aria-activedescendant={matches.length ? `${id}-${active}` : undefined}
      placeholder="{label}…"
      spellcheck="false"
      bind:value={text}
      oninput={() => (active = 0)}
      {onkeydown}
    />
  </div>
  <div {id} class="choices" role="listbox" aria-label={label} hidden={!matches.length}>
    {#each matches as choice, at (at)}
      {#if choice.section && choice.section !== matches[at - 1]?.section}
        <div class="section" aria-hidden="true">{choice.section}</div>
      {/if}
      <button
        id="{id}-{at}"
        class="row"
        role="option"
        tabindex="-1"
        aria-selected={at === active}
        onclick={() => choose(choice)}
        onpointermove={() => (active = at)}
      >
        <span class="icon row muted">
          {#if choice.icon}<choice.icon />{/if}
        </span>
        <span class="truncate grow">{choice.title}</span>
        {#if choice.detail}<span class="truncate small muted">{choice.detail}</span>{/if}
        {#if choice.keys}<Keys keys={choice.keys} />{/if}
      </button>
    {/each}
  </div>
  {#if !matches.length}<p class="muted">Nothing matches “{text}”.</p>{/if}
</Modal>

<style>
  .search input {
    width: 100%;
    padding: 14px 16px;
    border-width: 0 0 1px;
    border-color: var(--line);
    border-radius: 0;
    outline: 0;
    font-size: var(--text-lg);
  }
  .choices {
    max-height: 400px;
    padding: 6px;
    overflow: auto;
    scroll-padding: 30px 0 6px;
  }
  .section {
    padding: 8px 10px 4px;
    color: var(--text-3);
    font-size: var(--text-xs);
    font-weight: 500;
  }
  button {
    width: 100%;
    height: 34px;
    padding: 0 10px;
    border-radius: var(--radius);
  }
  [aria-selected="true"] {
    background: var(--selected);
  }
  .icon {
    flex: none;
    width: 18px;
  }
  p {
    padding: 24px;
    text-align: center;
  }
</style>
