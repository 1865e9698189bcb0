<!-- @component Floats over every screen while a model works on a run. -->
<script lang="ts">
  import Sparkles from "@lucide/svelte/icons/sparkles";

  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Meter from "$/lib/Meter.svelte";

  import { inProgress } from "./work.svelte";

  const work = $derived(inProgress().at(-1));
</script>

{#if work}
  <div class="work row floating">
    <Sparkles class="muted" />
    <div class="stack tight grow">
      <p class="row">
        <strong>Investigating{work.groups > 1 ? ` ${work.groups_done + 1} of ${work.groups}` : ""}</strong>
        <span class="truncate small muted">{work.headline}</span>
      </p>
      <Meter label="Groups investigated" value={work.groups_done / work.groups} />
    </div>
    <Button onclick={() => api.cancelInvestigations()}>Cancel</Button>
  </div>
{/if}

<style>
  .work {
    gap: 12px;
    width: 400px;
    padding: 10px 12px 14px;
  }
  strong {
    flex: none;
  }
</style>
