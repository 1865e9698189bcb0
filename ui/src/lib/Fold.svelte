<!-- @component A titled part whose content is built only once it is opened. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { type Snippet, untrack } from "svelte";

  interface Props {
    title: string;
    note?: string;
    /** At first. */
    open?: boolean;
    /** Each new value opens it. */
    reveal?: object;
    /** At the end of the title's line. */
    actions?: Snippet;
    children: Snippet;
  }

  const { title, note, open: atFirst = false, reveal, actions, children }: Props = $props();

  let open = $state(untrack(() => atFirst));

  $effect.pre(() => {
    if (reveal) open = true;
  });
</script>

<section class={["stack", { open }]}>
  <div class="row">
    <button type="button" class="row grow" aria-expanded={open} onclick={() => (open = !open)}>
      <ChevronRight class="muted" />
      <span class="title truncate">{title}</span>
      {#if note}<span class="small muted number">{note}</span>{/if}
    </button>
    {@render actions?.()}
  </div>
  {#if open}{@render children()}{/if}
</section>

<style>
  section {
    gap: 6px;
  }
  div {
    --control: 24px;
  }
  button {
    gap: 6px;
    min-height: 24px;
    margin-left: -3px;
    border-radius: var(--radius);
  }
  .title {
    font-weight: 500;
  }
  .open {
    padding-bottom: 8px;
  }
  [aria-expanded="true"] > :global(svg) {
    rotate: 90deg;
  }
</style>
