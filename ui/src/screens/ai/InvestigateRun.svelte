<!-- @component Takes a run's open groups to the models. It is there only while the mode is on. -->
<script lang="ts">
  import Sparkles from "@lucide/svelte/icons/sparkles";

  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { runCommand, useCommands } from "$/state/commands";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import { investigate } from "./work.svelte";

  const { run }: { run: number } = $props();

  const settings = query(() => api.aiSettings(workspace.project.id));
  const command = {
    title: "Investigate this run with AI",
    icon: Sparkles,
    keys: "shift+i",
    run: () => investigate(run),
  };

  useCommands("AI", () => [command]);
</script>

{#if settings.value?.enabled}
  <Button variant="quiet" icon={Sparkles} title={command.title} onclick={() => runCommand(command)}>
    Investigate run
  </Button>
{/if}
