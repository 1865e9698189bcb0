<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";

  import { api, type Run } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Dialog from "$/lib/Dialog.svelte";
  import Field from "$/lib/Field.svelte";

  const { run, close }: { run: Run; close: () => void } = $props();

  const understood = { branch: "", environment: "", commit: "", build: "" };

  let name = $state(untrack(() => run.name));
  const attributes = $state(untrack(() => Object.entries({ ...understood, ...run.attributes })));

  const save = (): Promise<Run> =>
    api.editRun(run.id, { name, attributes: Object.fromEntries(attributes.filter(([, value]) => value)) });
</script>

<Dialog title="Edit run" {close} onsubmit={save}>
  <Field label="Name"><input bind:value={name} data-autofocus /></Field>
  <fieldset class="stack tight">
    <legend>Attributes</legend>
    {#each attributes as attribute, at (at)}
      <div class="row">
        <input class="key" aria-label="Name of attribute {at + 1}" bind:value={attribute[0]} />
        <input class="grow" aria-label="Value of {attribute[0]}" bind:value={attribute[1]} />
      </div>
    {/each}
    <p class="small muted">Runs are compared within a branch and environment. An empty value removes the attribute.</p>
  </fieldset>
  {#snippet footer()}<Button variant="quiet" icon={Plus} onclick={() => attributes.push(["", ""])}>
      Add attribute
    </Button>{/snippet}
</Dialog>

<style>
  legend {
    padding: 0 0 4px;
    font-weight: 500;
  }
  .key {
    width: 140px;
  }
</style>
