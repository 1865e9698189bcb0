<!-- @component The Data page of Settings. -->
<script lang="ts">
  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Loaded from "$/lib/Loaded.svelte";
  import Section from "$/lib/Section.svelte";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import RetentionForm from "./RetentionForm.svelte";
  import { backUp, exportBundle, exportVerdicts, importBundle, importVerdicts, restore } from "./sharing";

  const retention = query(() => api.retention(workspace.project.id));
</script>

<Section
  title="Share verdicts"
  hint="One text file to commit, which brings your decisions to CI and colleagues. Secrets are masked."
>
  <div class="row">
    <Button onclick={exportVerdicts}>Export verdicts…</Button>
    <Button onclick={importVerdicts}>Import verdicts…</Button>
  </div>
</Section>
<Section
  title="Share the whole project"
  hint="A bundle of its runs, verdicts and rules. Secrets are masked in text, but not in screenshots."
>
  <div class="row">
    <Button onclick={exportBundle}>Export bundle…</Button>
    <Button onclick={importBundle}>Import bundle…</Button>
  </div>
</Section>
<Section title="Backup" hint="An exact copy of every project, with nothing masked.">
  <div class="row">
    <Button onclick={backUp}>Back up…</Button>
    <Button onclick={restore}>Restore…</Button>
  </div>
</Section>
<Section title="Retention" hint="Runs past a limit are deleted after each import. Verdicts are always kept.">
  <Loaded query={retention}>
    {#snippet children(saved)}
      {#key JSON.stringify(saved)}<RetentionForm {saved} />{/key}
    {/snippet}
  </Loaded>
</Section>
