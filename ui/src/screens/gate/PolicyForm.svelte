<script lang="ts">
  import { untrack } from "svelte";

  import { api, type DefectType, defectTypeLabels, type GatePolicy } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Checkbox from "$/lib/Checkbox.svelte";
  import Field from "$/lib/Field.svelte";
  import { defectTypes } from "$/lib/vocabulary";
  import { act } from "$/state/data.svelte";
  import { toast } from "$/state/toasts.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { saved, locked }: { saved: GatePolicy; locked: boolean } = $props();

  let draft = $state(untrack(() => structuredClone(saved)));

  const stops = (type: DefectType): boolean => !draft.fail_on.length || draft.fail_on.includes(type);

  function setStops(type: DefectType, checked: boolean): void {
    const chosen = defectTypes.filter(
      (other) => other === "to_investigate" || (other === type ? checked : stops(other)),
    );
    draft.fail_on = chosen.length === defectTypes.length ? [] : chosen;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if ((await act(api.saveGatePolicy(workspace.project.id, draft))) !== undefined) toast("Saved the gate's policy");
  }
</script>

<form onsubmit={save}>
  <fieldset class="stack" disabled={locked}>
    <div class="stack tight" role="group" aria-labelledby="stopping-types">
      <span id="stopping-types">Defect types that stop it</span>
      <div class="types row wrap">
        {#each defectTypes.filter((type) => type !== "to_investigate") as type (type)}
          <Checkbox
            label={defectTypeLabels[type]}
            checked={stops(type)}
            onchange={(checked) => setStops(type, checked)}
          />
        {/each}
      </div>
      <small class="small muted">A failure that is still to investigate always does.</small>
    </div>
    <div class="pair">
      <Field label="Baseline branch" hint="A test that fails the same way there is let through.">
        <input
          placeholder="e.g. main"
          spellcheck="false"
          bind:value={() => draft.baseline ?? "", (typed) => (draft.baseline = typed.trim() || null)}
        />
      </Field>
      <Field label="Minimum pass rate, in percent" hint="Set alone, it is all that counts.">
        <input type="number" min="1.1" max="100" step="any" placeholder="e.g. 95" bind:value={draft.min_pass_rate} />
      </Field>
    </div>
    <Field label="Suites that need not run" hint="One a line. * matches any text.">
      <textarea
        class="mono"
        rows="2"
        spellcheck="false"
        value={saved.optional_suites.join("\n")}
        oninput={(event) =>
          (draft.optional_suites = event.currentTarget.value
            .split("\n")
            .map((line) => line.trim())
            .filter(Boolean))}></textarea>
    </Field>
    {#if !locked}
      <div>
        <Button type="submit" variant="primary" disabled={JSON.stringify(draft) === JSON.stringify(saved)}>Save</Button>
      </div>
    {/if}
  </fieldset>
</form>

<style>
  #stopping-types {
    font-weight: 500;
  }
  .types {
    column-gap: 20px;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
</style>
