<script lang="ts">
  import { api, type GatePolicy } from "$/api";
  import { plural, runTitle } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import Notice from "$/lib/Notice.svelte";
  import { query } from "$/state/data.svelte";
  import { href } from "$/state/router.svelte";

  const { run, policy }: { run: number; policy: GatePolicy } = $props();

  const report = query(() => api.gate(run, policy));
</script>

<Loaded query={report}>
  {#snippet children({ run: { name }, passed, problems, blocking, let_through, notes })}
    <Notice tone={passed ? "info" : "warning"}>
      <strong>The gate {passed ? "passes" : "fails"} {runTitle(name)}.</strong>
      {#if blocking.length}
        It is stopped by <a class="link" href={href("triage", { run, group: blocking[0]?.group })}>
          {plural(blocking.length, "failure")}
        </a>.
      {/if}
      {#if let_through.length}It lets {plural(let_through.length, "failure")} through.{/if}
      {#each [...problems, ...notes] as line, at (at)}<p class="small prose">{line}</p>{/each}
    </Notice>
  {/snippet}
</Loaded>
