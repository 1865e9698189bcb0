<script lang="ts">
  import Screen from "$/lib/Screen.svelte";
  import { href, route } from "$/state/router.svelte";

  import { sections } from "./sections";

  const shown = $derived(sections.find(({ id }) => id === route.text("section")) ?? sections[0]);
</script>

<Screen title="Settings" fill>
  <nav aria-label="Settings">
    {#each sections as { id, title } (id)}
      <a href={href("settings", { section: id })} aria-current={id === shown?.id ? "page" : undefined}>{title}</a>
    {/each}
  </nav>
  <div class="scroll grow">
    <div class="page stack">
      {#if shown}<shown.component />{/if}
    </div>
  </div>
</Screen>

<style>
  nav {
    flex: none;
    width: 180px;
    padding: 12px 8px;
    border-right: 1px solid var(--line);
  }
  a {
    display: block;
    padding: 5px 8px;
    border-radius: var(--radius);
    color: var(--text-2);
    font-weight: 500;
  }
  a:hover {
    background: var(--hover);
  }
  a[aria-current] {
    background: var(--selected);
    color: var(--text);
  }
  .scroll {
    overflow: auto;
  }
  .page {
    gap: 28px;
    max-width: 760px;
    padding: 24px 32px 40px;
  }
</style>
