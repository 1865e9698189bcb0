<!-- @component Says how a quarantine or an acceptance bears on one failure, where its test has one. -->
<script lang="ts">
  import { api } from "$/api";
  import Notice from "$/lib/Notice.svelte";
  import { query } from "$/state/data.svelte";
  import { href } from "$/state/router.svelte";

  const { run, test }: { run: number; test: number } = $props();

  const cover = query(() => api.cover(run, test));
</script>

{#if cover.value?.why}
  <Notice tone={cover.value.kind === "holds" ? "info" : "warning"}>
    <p class="prose">{cover.value.why}</p>
    <a class="link small" href={href("settings", { section: "gate" })}>See the gate</a>
  </Notice>
{/if}
