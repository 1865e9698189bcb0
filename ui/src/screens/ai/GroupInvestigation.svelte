<!-- @component The models' part in one group: Investigate, its progress, and what they have done before. -->
<script lang="ts">
  import Sparkles from "@lucide/svelte/icons/sparkles";

  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Fold from "$/lib/Fold.svelte";
  import { runCommand } from "$/state/commands";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import Exchanges from "./Exchanges.svelte";
  import Steps from "./Steps.svelte";
  import { inProgress, investigate } from "./work.svelte";

  const { run, group }: { run: number; group: number } = $props();

  const SHOWN = 4;

  const settings = query(() => api.aiSettings(workspace.project.id));
  const transcripts = query(() => api.transcripts(workspace.project.id, group));
  const rows = $derived(transcripts.value ?? []);
  const work = $derived(inProgress().find((work) => work.run === run && work.group === group));
</script>

{#if settings.value?.enabled || rows.length}
  <Fold title="AI investigation" open>
    {#snippet actions()}
      {#if settings.value?.enabled && !work}
        <Button icon={Sparkles} keys="i" onclick={() => runCommand({ run: () => investigate(run, group) })}>
          Investigate
        </Button>
      {/if}
    {/snippet}
    {#if work}
      <div class="card padded"><Steps steps={work.steps} working /></div>
    {:else if !rows.length}
      <p class="small muted">Nothing about this group has been sent to a model.</p>
    {/if}
    {#if rows.length}<Exchanges rows={rows.slice(0, SHOWN)} />{/if}
  </Fold>
{/if}
