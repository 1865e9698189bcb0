<!-- @component What could not be read of a run, and what was left out on purpose. -->
<script lang="ts">
  import type { RunFiles } from "$/api";
  import { count } from "$/lib/format";
  import Notice from "$/lib/Notice.svelte";

  const { files }: { files: RunFiles } = $props();
  const SHOWN = 50;

  const kinds = $derived([
    { tone: "failed", title: "Could not be read, so the run is incomplete", notes: files.broken },
    { tone: "warning", title: "Warnings", notes: files.warnings },
    { tone: "info", title: "Left out", notes: files.skipped },
  ] as const);
</script>

{#each kinds.filter(({ notes }) => notes.length) as { tone, title, notes } (tone)}
  <Notice {tone}>
    <strong>{title}</strong>
    <ul class="small">
      {#each notes.slice(0, SHOWN) as { path, reason }, at (at)}<li><code>{path}</code>: {reason}</li>{/each}
      {#if notes.length > SHOWN}<li>and {count(notes.length - SHOWN)} more</li>{/if}
    </ul>
  </Notice>
{/each}
