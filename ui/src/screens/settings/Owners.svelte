<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Trash from "@lucide/svelte/icons/trash";

  import { api, type OwnerSettings } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Field from "$/lib/Field.svelte";
  import { count } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import PathInput from "$/lib/PathInput.svelte";
  import Section from "$/lib/Section.svelte";
  import Table from "$/lib/Table.svelte";
  import FileNotice from "$/screens/data/FileNotice.svelte";
  import { act, query } from "$/state/data.svelte";
  import { toastError } from "$/state/toasts.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const project = workspace.project.id;
  const owners = query(() => api.owners(project));
  const saved = query(() => api.ownerSettings(project));

  let draft = $state<OwnerSettings>();
  api.ownerSettings(project).then((settings) => (draft = settings), toastError);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (draft) void act(api.saveOwnerSettings(project, draft));
  }
</script>

<FileNotice part="owner" />
<Section title="Owners" hint="A label in the report comes first, then the first rule that matches, then CODEOWNERS.">
  {#snippet actions()}<Button icon={Plus} onclick={() => draft?.rules.push({ pattern: "", owner: "" })}>
      Add a rule
    </Button>{/snippet}
  {#if draft}
    <form class="stack" onsubmit={save}>
      {#each draft.rules as rule, at (at)}
        <div class="row">
          <input
            class="grow mono"
            required
            aria-label="Pattern"
            placeholder="Part of a test's name or file; * is anything"
            bind:value={rule.pattern}
          />
          <input required aria-label="Owner" placeholder="Owner" bind:value={rule.owner} />
          <Button variant="quiet" icon={Trash} title="Remove this rule" onclick={() => draft?.rules.splice(at, 1)} />
        </div>
      {/each}
      <Field label="CODEOWNERS file" hint="In the checkout that holds the tests. It is read again at each import.">
        <PathInput title="Choose a CODEOWNERS file" kind="file" bind:value={draft.codeowners} />
      </Field>
      <p>
        <Button type="submit" variant="primary" disabled={JSON.stringify(draft) === JSON.stringify(saved.value)}>
          Save
        </Button>
      </p>
    </form>
  {/if}
</Section>
<Section title="Who owns what">
  <Loaded query={owners}>
    {#snippet children(shares)}
      <Table columns={{ Owner: 0, Tests: 100 }}>
        {#each shares as { owner, tests } (owner)}
          <tr>
            <td class={["truncate", { muted: !owner }]}>{owner || "No owner"}</td><td class="number">{count(tests)}</td>
          </tr>
        {/each}
      </Table>
    {/snippet}
  </Loaded>
</Section>
