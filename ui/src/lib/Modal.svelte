<!-- @component The frame of everything modal. It traps the focus, and closes on Escape or a click outside. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, width, close, children }: { label: string; width: number; close: () => void; children: Snippet } =
    $props();
</script>

<dialog
  aria-label={label}
  style:width="{width}px"
  onclose={close}
  onmousedown={(event) => event.target === event.currentTarget && close()}
  {@attach (dialog) => {
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }}
>
  {@render children()}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: 94vw;
    max-height: 84vh;
    margin: 9vh auto auto;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    outline: 0;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
  }
  dialog::backdrop {
    background: var(--scrim);
  }
</style>
