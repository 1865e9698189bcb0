<!-- @component One test's result in one run, with every attempt. `place` is evidence to scroll to. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { api, type Place } from "$/api";
  import { duration, splitName } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import OutcomeIcon from "$/lib/OutcomeIcon.svelte";
  import Segmented from "$/lib/Segmented.svelte";
  import TicketLink from "$/lib/TicketLink.svelte";
  import { outcomeLabels } from "$/lib/vocabulary";
  import { query } from "$/state/data.svelte";

  import AttemptView from "./AttemptView.svelte";
  import { complete } from "./complete";
  import { bringIntoSight } from "./spot";

  interface Props {
    run: number;
    test: number;
    place?: Extract<Place, { kind: "line" | "test" }>;
    /** In place of the test's name. */
    title?: string;
    actions?: Snippet;
    /** Follows the heading. */
    children?: Snippet;
  }

  const { run, test, place, title, actions, children: note }: Props = $props();
  const SIDE_BY_SIDE = -1;

  const detail = query(() => {
    const asked = { run, test };
    return api.result(run, test).then((found) => ({ ...found, ...asked, result: complete(found.result) }));
  });
  const identity = $derived(`${detail.value?.run} ${detail.value?.test}`);
  const target = $derived(place?.test === detail.value?.test ? place : undefined);
  const spot = $derived(target?.kind === "line" ? target : undefined);
  const attempts = $derived(detail.value?.result.attempts ?? []);
  const lastFailed = $derived(attempts.findLastIndex(({ status }) => status === "failed"));

  let view = $derived((void identity, spot?.attempt ?? Math.max(0, lastFailed)));

  const views = $derived([
    ...attempts.map(({ status }, at) => ({ value: at, label: `${at + 1}. ${outcomeLabels[status]}` })),
    { value: SIDE_BY_SIDE, label: "Side by side" },
  ]);
</script>

<Loaded query={detail}>
  {#snippet children({ full_name, outcome, result, trace_lines })}
    {const { suite, own } = $derived(splitName(full_name))}
    {const facts = $derived([
      title ? "" : suite,
      duration(attempts.at(-1)?.duration_ms ?? 0),
      result.owner,
      result.file && !suite.includes(result.file) && result.file,
    ])}
    <section class="result stack" aria-label="Result">
      <div class="heading row" {@attach bringIntoSight(spot ? undefined : target)}>
        <OutcomeIcon {outcome} />
        <div class="grow">
          <h3 class="prose">{title ?? own}</h3>
          <p class="small muted prose">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        {@render actions?.()}
      </div>
      {#if result.outside_tests || result.tags.length || result.links.length}
        <p class="row wrap tight small">
          {#if result.outside_tests}<span class="tag" data-tone="failed">Failed outside any test</span>{/if}
          {#each result.tags as tag, at (at)}<span class="tag">{tag}</span>{/each}
          {#each result.links as { name, url }, at (at)}<TicketLink link={url} title={name} />{/each}
        </p>
      {/if}
      {#if result.description}<p class="muted prose">{result.description}</p>{/if}
      {@render note?.()}
      {#if attempts.length > 1}
        <div class="row">
          <span class="muted">Attempt</span><Segmented label="Attempt" options={views} bind:value={view} />
        </div>
      {/if}
      {#key identity}
        <div class={["attempts", { several: view === SIDE_BY_SIDE }]}>
          {#each attempts as attempt, at (at)}
            {#if view === at || view === SIDE_BY_SIDE}
              <div class="stack">
                {#if attempts.length > 1 && (view === SIDE_BY_SIDE || !attempt.failures.length)}
                  <h4 class="row">
                    <OutcomeIcon outcome={attempt.status} />Attempt {at + 1}
                    <span class="small muted">
                      {duration(attempt.duration_ms)}{attempt.separate_launch ? ", in a separate launch" : ""}
                    </span>
                  </h4>
                {/if}
                <AttemptView {attempt} kinds={trace_lines[at] ?? []} spot={spot?.attempt === at ? spot : undefined} />
              </div>
            {/if}
          {/each}
        </div>
      {/key}
    </section>
  {/snippet}
</Loaded>

<style>
  .result {
    flex: none;
  }
  .heading {
    align-items: start;
  }
  .heading > :global(:first-child) {
    margin-top: 2px;
  }
  .several {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
    gap: var(--gutter) 16px;
  }
</style>
