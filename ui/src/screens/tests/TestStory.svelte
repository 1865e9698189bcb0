<!-- @component One test over time, and its result in the open run. -->
<script lang="ts">
  import Link from "@lucide/svelte/icons/link";

  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { dateTime, splitName, runTitle } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import Menu from "$/lib/Menu.svelte";
  import Result from "$/screens/result/Result.svelte";
  import { type Command, useCommands } from "$/state/commands";
  import { query } from "$/state/data.svelte";
  import { openDialog } from "$/state/dialogs";
  import { go, setParams } from "$/state/router.svelte";

  import DurationChart from "./DurationChart.svelte";
  import EarlierNames from "./EarlierNames.svelte";
  import LinkTest from "./LinkTest.svelte";
  import PastFailures from "./PastFailures.svelte";

  const { test, run }: { test: number; run: number } = $props();

  const story = query(() => api.testStory(test));
  const commands = $derived<Command[]>([
    { title: "Link this test to an earlier name…", icon: Link, run: () => openDialog(LinkTest, { current: test }) },
  ]);

  useCommands("Test", () => commands);
</script>

<Loaded query={story}>
  {#snippet children(told)}
    {const { id, full_name, owner, flakiness } = $derived(told.test)}
    {const { suite, own } = $derived(splitName(full_name))}
    {const shown = $derived(told.results.find((entry) => entry.run.id === run) ?? told.results[0])}
    <article class="stack grow" aria-label="The chosen test">
      <header class="row">
        <div class="grow">
          <h2 class="prose">{own}</h2>
          <p class="small muted prose">{[suite, owner].filter(Boolean).join(" · ")}</p>
        </div>
        <Menu title="Test actions" {commands} />
      </header>
      <p class="prose">
        {#if flakiness.flaky}<span class="tag" data-tone="passed_on_retry">Flaky</span>{/if}
        {flakiness.reason}
      </p>
      <EarlierNames story={told} />
      {#if shown}
        <DurationChart results={told.results} shown={shown.run.id} onchoose={(run) => setParams({ run, test: id })} />
        <PastFailures results={told.results} />
        <hr />
        <Result run={shown.run.id} test={id} title="In {runTitle(shown.run.name)}, {dateTime(shown.run.started_at)}">
          {#snippet actions()}
            {#if shown.failure}
              {const { group, test_id } = $derived(shown.failure)}
              <Button onclick={() => go("triage", { run: shown.run.id, group, test: test_id })}>Open in Triage</Button>
            {/if}
          {/snippet}
        </Result>
      {:else}
        <p class="muted">It has no result in the project's latest runs.</p>
      {/if}
    </article>
  {/snippet}
</Loaded>

<style>
  article {
    position: relative;
    gap: 16px;
    padding: 12px var(--gutter) 48px;
    overflow: hidden auto;
  }
  article > :global(*) {
    flex: none;
  }
  header {
    align-items: start;
    margin: 0 -8px -6px 0;
  }
  h2 {
    font-size: var(--text-lg);
  }
  hr {
    margin: 0 calc(-1 * var(--gutter));
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
