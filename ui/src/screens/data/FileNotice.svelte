<!-- @component Warns, on a page of Settings, that the project file has a say in `part` too. -->
<script lang="ts">
  import { api } from "$/api";
  import Notice from "$/lib/Notice.svelte";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { part }: { part: "rule" | "owner" | "analysis" } = $props();

  const file = query(() => api.projectFileStatus(workspace.project.id));
  const held = $derived(file.value?.holds.find((words) => words.includes(part)));
</script>

{#if held}
  <Notice>
    The project file <code class="prose">{file.value?.path}</code> has {held}, which this page does not show. The file
    comes first.
  </Notice>
{/if}
