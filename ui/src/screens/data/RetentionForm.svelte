<script lang="ts">
  import { untrack } from "svelte";

  import { api, type Retention } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Field from "$/lib/Field.svelte";
  import { plural } from "$/lib/format";
  import { act } from "$/state/data.svelte";
  import { confirm } from "$/state/dialogs";
  import { toast } from "$/state/toasts.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { saved }: { saved: Retention } = $props();

  let draft = $state(untrack(() => ({ ...saved })));

  async function save(): Promise<void> {
    const project = workspace.project.id;
    const going = await api.previewRetention(project, draft);
    const message = "Their results and attachments go for good. The verdicts given in them are kept.";
    if (going && !(await confirm({ title: `Delete ${plural(going, "run")} now?`, message, action: "Delete runs" })))
      return;
    const deleted = await api.saveRetention(project, draft);
    toast(deleted ? `Deleted ${plural(deleted, "run")}` : "Saved");
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void act(save());
  }
</script>

<form class="row" onsubmit={submit}>
  <Field label="Days to keep"><input type="number" min="1" placeholder="No limit" bind:value={draft.days} /></Field>
  <Field label="Runs to keep"><input type="number" min="1" placeholder="No limit" bind:value={draft.runs} /></Field>
  <Button type="submit" variant="primary" disabled={draft.days === saved.days && draft.runs === saved.runs}>
    Save
  </Button>
</form>

<style>
  form {
    align-items: end;
  }
  input {
    width: 120px;
  }
</style>
