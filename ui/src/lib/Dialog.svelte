<!--
@component A dialog, shown with `openDialog`. With `onsubmit` it is a form that closes once that has succeeded, and
shows the error if it throws. The element marked `data-autofocus` gets the focus.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { refresh } from "$/state/data.svelte";

  import Button from "./Button.svelte";
  import Modal from "./Modal.svelte";
  import Notice from "./Notice.svelte";

  interface Props {
    title: string;
    close: () => void;
    width?: number;
    /** The main button's title. */
    action?: string;
    danger?: boolean;
    disabled?: boolean;
    onsubmit?: () => unknown;
    children: Snippet;
    /** Further controls, at the start of the footer. */
    footer?: Snippet;
  }

  const { title, close, width = 480, action = "Save", danger, disabled, onsubmit, children, footer }: Props = $props();

  let form: HTMLFormElement;
  let busy = $state(false);
  let error = $state<string>();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy || disabled) return;
    busy = true;
    try {
      await onsubmit?.();
      close();
    } catch (cause) {
      error = String(cause);
    } finally {
      busy = false;
      refresh();
    }
  }
</script>

<svelte:window
  onkeydown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit()}
/>

<Modal label={title} {width} {close}>
  <form bind:this={form} onsubmit={submit}>
    <h2 class="truncate">{title}</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
    <div class="body stack" tabindex={onsubmit ? undefined : 0}>
      {@render children()}
      {#if error}<Notice tone="failed">{error}</Notice>{/if}
    </div>
    <div class="footer row">
      {@render footer?.()}
      <span class="grow"></span>
      {#if onsubmit}
        <Button onclick={close}>Cancel</Button>
        <Button type="submit" variant={danger ? "danger" : "primary"} disabled={busy || disabled}>{action}</Button>
      {:else}
        <Button onclick={close} data-autofocus>Close</Button>
      {/if}
    </div>
  </form>
</Modal>

<style>
  form {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  h2 {
    flex: none;
    padding: 16px var(--gutter) 8px;
    font-size: var(--text-lg);
  }
  .body {
    gap: 14px;
    padding: 4px var(--gutter) var(--gutter);
    overflow: auto;
  }
  .body > :global(*) {
    flex-shrink: 0;
  }
  .footer {
    padding: 12px var(--gutter);
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
</style>
