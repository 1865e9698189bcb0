<!-- @component All that one exchange sent and received, as the model got it. -->
<script lang="ts">
  import { api, type TranscriptEntryKind } from "$/api";
  import Dialog from "$/lib/Dialog.svelte";
  import Fold from "$/lib/Fold.svelte";
  import { dateTime, plural } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { id, close }: { id: number; close: () => void } = $props();

  const transcript = query(() => api.transcript(workspace.project.id, id));

  const titles: Record<TranscriptEntryKind, string> = {
    instructions: "Sent: instructions",
    tools: "Sent: the tools on offer",
    prompt: "Sent",
    tool_result: "Sent: the result of",
    image: "Sent: an image",
    reply: "Received",
    tool_call: "Received: a call of",
  };
</script>

<Dialog title="What was sent" width={860} {close}>
  <Loaded query={transcript}>
    {#snippet children({ summary, entries })}
      <p class="muted">
        To {summary.model} at <code>{summary.url}</code>, {dateTime(summary.at)}:
        {plural(summary.tokens.input, "token")} in and {plural(summary.tokens.output, "token")} out. Each request repeats
        what came before it.
      </p>
      <div class="stack tight">
        {#each entries as { kind, tool, text }, at (at)}
          <Fold title="{titles[kind]} {tool ?? ''}" open={kind !== "instructions" && kind !== "tools"}>
            <pre class="prose">{text.trimEnd()}</pre>
          </Fold>
        {/each}
      </div>
    {/snippet}
  </Loaded>
</Dialog>

<style>
  pre {
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
