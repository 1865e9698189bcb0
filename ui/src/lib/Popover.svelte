<!-- @component A panel under a button. It closes on Escape or a click outside. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";

  import Button from "./Button.svelte";

  interface Props {
    button: ComponentProps<typeof Button>;
    /** Takes a function that closes the panel. */
    children: Snippet<[() => void]>;
  }

  const { button, children }: Props = $props();
  const MARGIN = 8;

  let opener = $state<HTMLElement>();

  function close(): void {
    opener?.focus();
    opener = undefined;
  }

  function place(panel: HTMLDialogElement): void {
    if (!opener) return;
    panel.showModal();
    const { left, right, top, bottom } = opener.getBoundingClientRect();
    const { width, height } = panel.getBoundingClientRect();
    panel.style.left = `${left + width < innerWidth - MARGIN ? left : right - width}px`;
    panel.style.top = `${Math.max(MARGIN, bottom + height < innerHeight - MARGIN ? bottom + 4 : top - height - 4)}px`;
  }
</script>

<Button
  {...button}
  aria-haspopup="dialog"
  aria-expanded={!!opener}
  onclick={(event) => (opener = event.currentTarget)}
/>
{#if opener}
  <dialog
    class="floating"
    aria-label={button.title}
    onclose={close}
    onmousedown={(event) => event.target === event.currentTarget && close()}
    {@attach place}
  >
    {@render children(close)}
  </dialog>
{/if}

<style>
  dialog {
    width: max-content;
    margin: 0;
    padding: 0;
    color: var(--text);
  }
  dialog::backdrop {
    background: none;
  }
</style>
