<!-- @component The frame of a screen: a title bar, and content that scrolls or, with `fill`, lays itself out. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    fill?: boolean;
    /** Follows the title: what is shown, such as the run. */
    subject?: Snippet;
    /** At the end of the title bar. */
    actions?: Snippet;
    children: Snippet;
  }

  const { title, fill, subject, actions, children }: Props = $props();
</script>

<header class="row">
  <h1>{title}</h1>
  {@render subject?.()}
  <span class="grow"></span>
  {@render actions?.()}
</header>
{#if fill}
  <div class="fill">{@render children()}</div>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
  <div class="scroll" tabindex="0"><div class="page stack">{@render children()}</div></div>
{/if}

<style>
  header {
    flex: none;
    height: 46px;
    padding: 0 12px 0 16px;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    flex: none;
    margin-right: 4px;
  }
  .fill {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .scroll {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .page {
    gap: var(--gutter);
    max-width: 1320px;
    min-height: 100%;
    margin: auto;
    padding: var(--gutter);
  }
</style>
