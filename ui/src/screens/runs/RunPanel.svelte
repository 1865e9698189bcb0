<script lang="ts">
  import { api, type Run } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { dateTime, duration, plural } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import Menu from "$/lib/Menu.svelte";
  import RunCounts from "$/lib/RunCounts.svelte";
  import Section from "$/lib/Section.svelte";
  import { query } from "$/state/data.svelte";
  import { go } from "$/state/router.svelte";

  import { runCommands } from "./runCommands";
  import RunFileNotes from "./RunFileNotes.svelte";

  const { run }: { run: Run } = $props();
  const SHOWN_FILES = 20;

  const detail = query(() => api.run(run.id));
  const facts = $derived([
    ["Number", String(run.id)],
    ["Started", dateTime(run.started_at)],
    ["Imported", dateTime(run.imported_at)],
    ["Test time", duration(run.duration_ms)],
    ...Object.entries(run.attributes),
  ]);
</script>

<aside class="stack" aria-label="The chosen run">
  <div class="stack">
    <div class="row">
      <h2 class="grow prose">{run.name}</h2>
      <Button variant="primary" onclick={() => go("triage", { run: run.id })}>Triage</Button>
      <Menu title="Run actions" commands={runCommands(run)} />
    </div>
    <RunCounts {run} linked />
  </div>
  <dl>
    {#each facts as [name, value], at (at)}<dt class="muted truncate">{name}</dt>
      <dd class="prose">{value}</dd>{/each}
  </dl>
  <Loaded query={detail}>
    {#snippet children({ files })}
      <Section title="Reports">
        <RunFileNotes {files} />
        {#each files.read.slice(0, SHOWN_FILES) as read, at (at)}
          <p class="small prose">
            <code>{read.path}</code><br /><span class="muted">{read.format}, {plural(read.files, "file")}</span>
          </p>
        {/each}
        {#if files.read.length > SHOWN_FILES}<p class="small muted">
            and {plural(files.read.length - SHOWN_FILES, "more report")}
          </p>{/if}
      </Section>
    {/snippet}
  </Loaded>
</aside>

<style>
  aside {
    flex: none;
    gap: var(--gutter);
    width: clamp(340px, 30%, 480px);
    padding: 16px var(--gutter);
    overflow: auto;
    border-left: 1px solid var(--line);
  }
  h2 {
    font-size: var(--text-lg);
  }
  dl {
    display: grid;
    grid-template-columns: 100px minmax(0, 1fr);
    gap: 6px 12px;
  }
  dt::first-letter {
    text-transform: uppercase;
  }
</style>
