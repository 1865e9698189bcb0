<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash-2";

  import type { DataLocation, McpServer } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Section from "$/lib/Section.svelte";
  import { openDialog } from "$/state/dialogs";

  import ServerDialog from "./ServerDialog.svelte";

  let { servers = $bindable(), allowed }: { servers: McpServer[]; allowed: DataLocation[] } = $props();

  const key = { variable: null, keychain: false };
  const blank: McpServer = { name: "", command: [], url: "", location: null, tools: [], key };

  function edit(at: number): void {
    const server = $state.snapshot(servers[at]) ?? blank;
    const onsave = (edited: McpServer): void => void (servers = servers.toSpliced(at, 1, edited));
    void openDialog(ServerDialog, { server, allowed: [...allowed], onsave });
  }
</script>

<Section
  title="MCP servers"
  hint="Let the agent follow a test's attributes to a work item, merge request or deployment."
>
  {#snippet actions()}<Button icon={Plus} onclick={() => edit(servers.length)}>Add server…</Button>{/snippet}
  {#each servers as server, at (at)}
    <div class="card padded row">
      <div class="grow">
        <p class="truncate">
          <strong>{server.name}</strong> <code class="muted">{server.url || server.command.join(" ")}</code>
        </p>
        <p class="small muted truncate">{server.tools.join(", ") || "No tool is allowed yet"}</p>
      </div>
      <Button variant="quiet" icon={Pencil} title="Edit {server.name}" onclick={() => edit(at)} />
      <Button
        variant="quiet"
        icon={Trash}
        title="Remove {server.name}"
        onclick={() => (servers = servers.toSpliced(at, 1))}
      />
    </div>
  {/each}
</Section>
