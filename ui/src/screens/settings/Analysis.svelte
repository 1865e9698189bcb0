<script lang="ts">
  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Loaded from "$/lib/Loaded.svelte";
  import Section from "$/lib/Section.svelte";
  import FileNotice from "$/screens/data/FileNotice.svelte";
  import { runCommand } from "$/state/commands";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import AnalysisForm from "./AnalysisForm.svelte";
  import { reanalyseProject } from "./analysisSettings";

  const settings = query(() => api.analysisSettings(workspace.project.id));
</script>

<FileNotice part="analysis" />
<Loaded query={settings}>
  {#snippet children(saved)}
    {#key JSON.stringify(saved)}<AnalysisForm {saved} />{/key}
  {/snippet}
</Loaded>
<Section title="Earlier runs" hint="They keep their analysis until you ask. Verdicts that people gave never change.">
  {#snippet actions()}
    <Button disabled={!workspace.run} onclick={() => runCommand({ run: reanalyseProject })}>
      Analyse all runs again
    </Button>
  {/snippet}
</Section>
