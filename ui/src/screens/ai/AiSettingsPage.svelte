<script lang="ts">
  import { api } from "$/api";
  import Loaded from "$/lib/Loaded.svelte";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import AiForm from "./AiForm.svelte";

  const settings = query(() => api.aiSettings(workspace.project.id));
</script>

<Loaded query={settings}>
  {#snippet children(saved)}
    {#key JSON.stringify(saved)}<AiForm {saved} />{/key}
  {/snippet}
</Loaded>
