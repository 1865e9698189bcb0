<script lang="ts">
  import { api, type WaiverEntry } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { count, date } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import Section from "$/lib/Section.svelte";
  import TestName from "$/lib/TestName.svelte";
  import { act, query } from "$/state/data.svelte";
  import { toast } from "$/state/toasts.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import { waiverLabels } from "./waiving";

  const waivers = query(() => api.waivers(workspace.project.id));
  let shown = $state(50);

  async function lift({ id }: WaiverEntry): Promise<void> {
    const project = workspace.project.id;
    const lifted = await act(api.liftWaivers(project, [id]));
    if (lifted) toast("Lifted", { title: "Undo", run: () => act(api.undo(project, lifted.id)) });
  }
</script>

<Section title="Quarantined and accepted tests" hint="Add one in Triage or Flaky. They travel with shared verdicts.">
  <Loaded query={waivers}>
    {#snippet children(entries)}
      {#each entries.slice(0, shown) as entry (entry.id)}
        <div class="card padded row">
          <div class="stack tight grow">
            <div class="row">
              <span class="tag">{entry.expired ? "Expired" : waiverLabels[entry.waiver.kind]}</span>
              <TestName name={entry.waiver.test} />
            </div>
            <p class="small muted prose">{entry.waiver.reason} · {entry.author} · until {date(entry.waiver.until)}</p>
          </div>
          <Button onclick={() => lift(entry)}>{entry.expired ? "Remove" : "Lift"}</Button>
        </div>
      {:else}
        <p class="card padded muted">Nobody has quarantined or accepted a test.</p>
      {/each}
      {#if entries.length > shown}
        <div><Button onclick={() => (shown *= 4)}>Show more of {count(entries.length)}</Button></div>
      {/if}
    {/snippet}
  </Loaded>
</Section>
