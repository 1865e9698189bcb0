<script lang="ts">
  import Sparkles from "@lucide/svelte/icons/sparkles";

  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Empty from "$/lib/Empty.svelte";
  import Loaded from "$/lib/Loaded.svelte";
  import NoRuns from "$/lib/NoRuns.svelte";
  import Screen from "$/lib/Screen.svelte";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import Answer from "./Answer.svelte";
  import { ask, asked, isOpen } from "./asking.svelte";
  import { openAiSettings } from "./work.svelte";

  const examples = ["What should I look at first?", "What changed since the run before?", "Which tests are flaky?"];

  const settings = query(() => api.aiSettings(workspace.project.id));
  const entries = $derived(asked.filter(({ project }) => project === workspace.project.id));
  const busy = $derived(entries.some(isOpen));

  let question = $state("");

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (busy || !question.trim()) return;
    void ask(workspace.project.id, question.trim());
    question = "";
  }
</script>

<Screen title="Ask" fill={!settings.value?.enabled || !workspace.run}>
  <Loaded query={settings}>
    {#snippet children({ enabled, deep })}
      {#if !enabled}
        <Empty
          icon={Sparkles}
          title="Ask needs a model"
          text="With AI-assisted mode on, you can ask about this project's runs in plain words. Until then nothing leaves this computer."
        >
          <Button onclick={openAiSettings}>Set up AI-assisted mode</Button>
        </Empty>
      {:else if !workspace.run}
        <NoRuns />
      {:else}
        <div class="ask stack">
          <form class="row" onsubmit={submit}>
            <input
              class="grow"
              aria-label="Question"
              placeholder="Ask about the runs, tests and failures of {workspace.project.name}"
              bind:value={question}
              {@attach (input) => input.focus()}
            />
            <Button type="submit" variant="primary" disabled={busy || !question.trim()}>Ask</Button>
          </form>
          {#each entries as entry (entry)}
            <Answer {entry} />
          {:else}
            <p class="small muted">Each question goes to {deep.model} on its own, with secrets masked. For example:</p>
            <div class="row wrap">
              {#each examples as example (example)}
                <Button onclick={() => ask(workspace.project.id, example)}>{example}</Button>
              {/each}
            </div>
          {/each}
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Screen>

<style>
  .ask {
    width: 100%;
    max-width: 760px;
    margin: 0 auto;
  }
</style>
