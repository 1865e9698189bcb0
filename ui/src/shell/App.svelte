<script lang="ts">
  import { api, type HostEvent, subscribe } from "$/api";
  import { runCommandById, useCommands } from "$/state/commands";
  import { back, follow, forward, route } from "$/state/router.svelte";
  import { theme } from "$/state/theme.svelte";
  import { toastError } from "$/state/toasts.svelte";

  import { generalCommands, navigationCommands } from "./commands";
  import { onKeyDown } from "./keys";
  import { screens } from "./screens";
  import Sidebar from "./Sidebar.svelte";
  import Toasts from "./Toasts.svelte";

  const screen = $derived(screens.find(({ id }) => id === route.screen));

  useCommands("General", generalCommands);
  useCommands("Go", navigationCommands);

  $effect(() => void api.setTheme(theme.choice));
  $effect.pre(() => void (document.documentElement.dataset.theme = theme.dark ? "dark" : "light"));

  void subscribe((event: HostEvent) => {
    if (event.kind === "menu" && !document.querySelector("dialog[open]")) void runCommandById(event.command);
  });

  /** No link loads a page: it goes to a screen, or to the user's browser. */
  function onLinkClick(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    if (!link) return;
    event.preventDefault();
    if (link.startsWith("#")) follow(link);
    else api.openLink(link).catch(toastError);
  }

  const sideButtons: Record<number, () => void> = { 3: back, 4: forward };
</script>

<svelte:window onkeydown={onKeyDown} onclick={onLinkClick} onmouseup={(event) => sideButtons[event.button]?.()} />

<div class="app">
  <Sidebar />
  <main>
    {#if screen}<screen.component />{/if}
  </main>
</div>
<Toasts />

<style>
  .app {
    display: flex;
    height: 100%;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    margin: 8px 8px 8px 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
</style>
