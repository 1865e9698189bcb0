<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import ChevronsUpDown from "@lucide/svelte/icons/chevrons-up-down";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Search from "@lucide/svelte/icons/search";

  import Button from "$/lib/Button.svelte";
  import Keys from "$/lib/Keys.svelte";
  import { runCommandById } from "$/state/commands";
  import { back, forward, href, route } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import logo from "../../../icons/icon.svg";
  import { screens } from "./screens";
</script>

<nav aria-label="Screens">
  <button class="item project row" title="Switch project" onclick={() => runCommandById("switch-project")}>
    <img src={logo} alt="" width="22" height="22" />
    <strong class="grow truncate">{workspace.project.name}</strong>
    <ChevronsUpDown class="muted" />
  </button>
  <button class="item row" onclick={() => runCommandById("palette")}>
    <Search /><span class="grow">Search</span><Keys keys="mod+k" />
  </button>
  <button class="item row" onclick={() => runCommandById("open-folder")}>
    <FolderOpen /><span class="grow">Import</span><Keys keys="mod+o" />
  </button>
  <ul class="grow">
    {#each screens as screen (screen.id)}
      <li>
        <a class="item row" href={href(screen.id)} aria-current={route.screen === screen.id ? "page" : undefined}>
          <screen.icon /><span class="grow">{screen.title}</span>
        </a>
      </li>
    {/each}
  </ul>
  <div class="row tight">
    <Button variant="quiet" icon={ArrowLeft} title="Back" disabled={!route.canGoBack} onclick={back} />
    <Button variant="quiet" icon={ArrowRight} title="Forward" disabled={!route.canGoForward} onclick={forward} />
    <span class="grow"></span>
    <Button variant="quiet" icon={Keyboard} title="Keyboard shortcuts" onclick={() => runCommandById("shortcuts")} />
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 188px;
    padding: 8px;
  }
  ul {
    margin-top: 10px;
    overflow: auto;
  }
  .item {
    flex: none;
    width: 100%;
    height: 29px;
    margin-bottom: 1px;
    padding: 0 8px;
    border-radius: var(--radius);
    color: var(--text-2);
    font-weight: 500;
  }
  .project {
    gap: 5px;
    height: 34px;
    margin: 6px 0;
    padding-left: 4px;
    color: var(--text);
  }
  .item:hover {
    background: var(--hover);
  }
  .item[aria-current] {
    background: color-mix(in srgb, var(--text) 8%, transparent);
    color: var(--text);
  }
</style>
