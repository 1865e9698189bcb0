<!-- @component Commands behind a "…" button. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";

  import { type Command, runCommand } from "$/state/commands";

  import Keys from "./Keys.svelte";
  import Popover from "./Popover.svelte";

  const { title, commands }: { title: string; commands: Command[] } = $props();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const items = [...(event.currentTarget.parentElement?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    items.at((items.findIndex((item) => item === event.target) + step) % items.length)?.focus();
  }
</script>

<Popover button={{ title, icon: Ellipsis, variant: "quiet" }}>
  {#snippet children(close)}
    <div role="menu" aria-label={title}>
      {#each commands as command (command.title)}
        <button
          type="button"
          class="row"
          role="menuitem"
          disabled={command.enabled === false}
          {onkeydown}
          onpointermove={(event) => event.currentTarget.focus()}
          onclick={() => {
            close();
            void runCommand(command);
          }}
        >
          {#if command.icon}<command.icon class="muted" />{/if}
          <span class="grow">{command.title}</span>
          {#if command.keys}<Keys keys={command.keys} />{/if}
        </button>
      {/each}
    </div>
  {/snippet}
</Popover>

<style>
  div {
    min-width: 220px;
    padding: 4px;
  }
  button {
    width: 100%;
    height: 30px;
    padding: 0 8px;
    border-radius: var(--radius);
    outline: 0;
  }
  span {
    padding-right: 16px;
  }
  button:focus {
    background: var(--hover);
  }
  button:disabled {
    opacity: 0.45;
  }
</style>
