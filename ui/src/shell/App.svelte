<script lang="ts">
  import { api, type HostEvent, subscribe } from "$/api";
  import Loaded from "$/lib/Loaded.svelte";
  import { followWork, reportWork } from "$/screens/ai/work.svelte";
  import { announce } from "$/screens/data/watching";
  import { importPaths } from "$/screens/import/importing";
  import Welcome from "$/screens/welcome/Welcome.svelte";
  import { runCommandById, useCommands } from "$/state/commands";
  import { refresh } from "$/state/data.svelte";
  import { back, follow, forward, route } from "$/state/router.svelte";
  import { currentTask } from "$/state/task.svelte";
  import { theme } from "$/state/theme.svelte";
  import { toastError } from "$/state/toasts.svelte";
  import { loadWorkspace } from "$/state/workspace.svelte";

  import { generalCommands, navigationCommands } from "./commands";
  import DropTarget from "./DropTarget.svelte";
  import { onKeyDown } from "./keys";
  import { screens } from "./screens";
  import Sidebar from "./Sidebar.svelte";
  import Toasts from "./Toasts.svelte";

  const loaded = loadWorkspace();
  const project = $derived(loaded.value?.project?.id);
  const screen = $derived(screens.find(({ id }) => id === route.screen) ?? screens[0]);

  let dragging = $state(false);

  useCommands("General", generalCommands);
  useCommands("Go", navigationCommands);

  $effect(() => void api.setTheme(theme.choice));
  $effect.pre(() => void (document.documentElement.dataset.theme = theme.dark ? "dark" : "light"));

  void subscribe((event: HostEvent) => {
    // A task refreshes when it ends.
    if (event.kind === "changed" && !currentTask()) refresh();
    if (event.kind === "dragging") dragging = event.over;
    if (event.kind === "offered") void importPaths(event.paths);
    if (event.kind === "watched") announce(event.event);
    if (event.kind === "investigating") void followWork();
    if (event.kind === "investigated") reportWork(event);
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

  /** The web view's own menu offers Reload and Back, which mean nothing here. Text keeps it, for Copy and Paste. */
  function onContextMenu(event: MouseEvent): void {
    const onText = event.target instanceof Element && event.target.matches("input, textarea, img");
    if (!onText && getSelection()?.isCollapsed) event.preventDefault();
  }

  const sideButtons: Record<number, () => void> = { 3: back, 4: forward };
</script>

<svelte:window
  onkeydown={onKeyDown}
  onclick={onLinkClick}
  oncontextmenu={onContextMenu}
  onmouseup={(event) => sideButtons[event.button]?.()}
/>

<div class="app">
  {#if project}<Sidebar />{/if}
  <main>
    <Loaded query={loaded}>
      {#if project && screen}
        {#key project}<screen.component />{/key}
      {:else}
        <Welcome />
      {/if}
    </Loaded>
  </main>
</div>
{#if dragging}<DropTarget />{/if}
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
  main:first-child {
    margin-left: 8px;
  }
</style>
