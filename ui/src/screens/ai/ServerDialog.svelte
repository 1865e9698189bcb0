<!-- @component One MCP server, and which of its tools the agent may call. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { api, type DataLocation, type McpServer, type McpTool } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Checkbox from "$/lib/Checkbox.svelte";
  import Dialog from "$/lib/Dialog.svelte";
  import Field from "$/lib/Field.svelte";
  import Notice from "$/lib/Notice.svelte";
  import Segmented from "$/lib/Segmented.svelte";
  import Select from "$/lib/Select.svelte";

  import KeyFields from "./KeyFields.svelte";
  import { labels } from "./locations";

  interface Props {
    server: McpServer;
    allowed: DataLocation[];
    onsave: (server: McpServer) => void;
    close: () => void;
  }

  const { server, allowed, onsave, close }: Props = $props();

  const kinds = [
    { value: true, label: "A program" },
    { value: false, label: "A URL" },
  ];

  let draft = $state(untrack(() => structuredClone(server)));
  let isProgram = $state(untrack(() => !server.url));
  let tools = $state<McpTool[]>(
    untrack(() => server.tools.map((name) => ({ name, description: "", read_only: true }))),
  );
  let error = $state<string>();
  let busy = $state(false);

  const result = $derived({ ...$state.snapshot(draft), ...(isProgram ? { url: "" } : { command: [] }) });
  const complete = $derived(!!result.name && !!(result.url || result.command.length));

  /** Quotes keep a path with spaces together. No shell reads it. */
  const words = (line: string): string[] =>
    (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"|"$/g, ""));
  const line = (command: string[]): string => command.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" ");

  async function list(): Promise<void> {
    busy = true;
    error = await api.mcpTools(allowed, result).then((found) => void (tools = found), String);
    if (!error) draft.tools = draft.tools.filter((name) => tools.some((tool) => tool.name === name));
    busy = false;
  }

  function allow(name: string, on: boolean): void {
    draft.tools = on ? [...draft.tools, name] : draft.tools.filter((other) => other !== name);
  }
</script>

<Dialog title="MCP server" action="Done" width={620} disabled={!complete} {close} onsubmit={() => onsave(result)}>
  <Field label="Name">
    <input spellcheck="false" placeholder="e.g. tracker" bind:value={draft.name} data-autofocus />
  </Field>
  <div class="row"><Segmented label="Kind of server" options={kinds} bind:value={isProgram} /></div>
  {#if isProgram}
    <Field label="Command" hint="Faultline starts it when the agent needs it, with your rights.">
      <input
        class="mono"
        spellcheck="false"
        placeholder="e.g. mcp-server-git --repository /srv/shop"
        value={line(server.command)}
        oninput={(event) => (draft.command = words(event.currentTarget.value))}
      />
    </Field>
  {:else}
    <Field label="URL" hint="Of a server that speaks streamable HTTP.">
      <input class="mono" spellcheck="false" bind:value={draft.url} oninput={() => (draft.location = null)} />
    </Field>
  {/if}
  <Field label="Where it is"><Select label="Where it is" options={labels} bind:value={draft.location} /></Field>
  <KeyFields bind:place={draft.key} owner={{ server: result }} />
  <div class="row">
    <div class="grow">
      <h3>Tools that the agent may call</h3>
      <p class="small muted">Allow only those that read. Text in a log can lead a model to call any that it has.</p>
    </div>
    <Button disabled={busy || !complete} onclick={list}>{busy ? "Connecting…" : "List its tools"}</Button>
  </div>
  {#if error}<Notice tone="failed">{error}</Notice>{/if}
  {#each tools as { name, description, read_only } (name)}
    <Checkbox
      label={read_only ? name : `${name} (may change things)`}
      hint={description.slice(0, 160)}
      bind:checked={() => draft.tools.includes(name), (on) => allow(name, on)}
    />
  {/each}
</Dialog>
