<script lang="ts">
  import { api, groupStateLabels } from "$/api";
  import { count, percent, plural, runTitle } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import NoRuns from "$/lib/NoRuns.svelte";
  import Notice from "$/lib/Notice.svelte";
  import RunSwitcher from "$/lib/RunSwitcher.svelte";
  import Screen from "$/lib/Screen.svelte";
  import Section from "$/lib/Section.svelte";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import { defectTypes } from "$/lib/vocabulary";
  import ChangeTiles from "$/screens/compare/ChangeTiles.svelte";
  import ExportButton from "$/screens/export/ExportButton.svelte";
  import RiskTable from "$/screens/flaky/RiskTable.svelte";
  import Chart from "$/screens/trends/Chart.svelte";
  import DirectionTag from "$/screens/trends/DirectionTag.svelte";
  import { measures } from "$/screens/trends/measures";
  import { query } from "$/state/data.svelte";
  import { go, href } from "$/state/router.svelte";
  import { runTitles } from "$/state/runTitles";
  import { workspace } from "$/state/workspace.svelte";

  const titleOf = runTitles();
  const loaded = query(() => (workspace.runId ? api.brief(workspace.runId) : undefined));
  const trends = query(() => loaded.value && api.trends(workspace.project.id, loaded.value.trend, "run", 0));

  function points(change: number): string {
    const size = Math.abs(change * 100).toFixed(1);
    return size === "0.0" ? "no change" : `${change < 0 ? "−" : "+"}${size} points`;
  }
</script>

<Screen title="Overview">
  {#snippet subject()}<RunSwitcher />{/snippet}
  {#snippet actions()}<ExportButton />{/snippet}
  {#if workspace.run}
    <Loaded query={loaded}>
      {#snippet children(brief)}
        {const run = $derived(brief.run.id)}
        <div class="row">
          <div class="stack tight grow">
            <h2 class="figure">{brief.headline}</h2>
            <p class="row wrap">
              {#each defectTypes.filter((type) => brief.by_type[type]) as type (type)}
                <a class="row type number" href={href("triage", { run, type })}>
                  <strong>{count(brief.by_type[type])}</strong><TypeBadge {type} />
                </a>
              {/each}
            </p>
          </div>
          {#if brief.pass_rate !== null}
            <p class="rate number">
              <strong>{percent(brief.pass_rate, 1)}</strong>
              <span class="small muted">
                pass rate{brief.pass_rate_change === null ? "" : `, ${points(brief.pass_rate_change)}`}
              </span>
            </p>
          {/if}
        </div>
        {#if brief.direction.direction !== "unknown"}
          <p class="row">
            <DirectionTag direction={brief.direction.direction} /><span>{brief.direction.sentence}</span>
          </p>
        {/if}
        {#if brief.run.incomplete}<Notice tone="warning">
            This run is incomplete: one of its report files could not be read.
          </Notice>{/if}
        {#if brief.previous}
          <Section title="Since {runTitle(brief.previous.name)}">
            <ChangeTiles counts={brief.changes} onchoose={(change) => go("compare", { run, change })} />
          </Section>
        {:else}
          <Notice>
            There is no earlier run of these tests on this branch and environment. Import one to see what changed.
          </Notice>
        {/if}
        {#if brief.actions.length}
          <Section title="What to do first">
            {#snippet actions()}
              {#if brief.further_actions}<a class="link small" href={href("triage", { run })}>
                  {plural(brief.further_actions, "more group")}
                </a>{/if}
            {/snippet}
            <ol class="card">
              {#each brief.actions as action (action.group)}
                <li>
                  <a class="row" href={href("triage", { run, group: action.group })}>
                    <TypeBadge type={action.analysis.defect_type} compact />
                    <span class="grow">
                      <span class="row">
                        <strong>{action.title}</strong><span class="tag">{groupStateLabels[action.state]}</span>
                      </span>
                      <span class="line truncate muted" title={action.analysis.description}>{action.headline}</span>
                    </span>
                    <span class="gain number">
                      <strong class="line">{action.gain}</strong>
                      {#if action.clears && action.pass_rate_after !== null}<span class="small muted">
                          pass rate then {percent(action.pass_rate_after, 1)}
                        </span>{/if}
                    </span>
                  </a>
                </li>
              {/each}
            </ol>
          </Section>
        {/if}
        {#if trends.value && trends.value.points.length > 1}
          <Section title="Where it is going">
            <div class="tiles charts">
              <Chart trends={trends.value} measure={measures.passRate} {titleOf} />
              <Chart trends={trends.value} measure={measures.failures} {titleOf} />
            </div>
          </Section>
          <Section title="Likeliest to fail next"><RiskTable filter={{ up_to: run }} rows={5} /></Section>
        {/if}
      {/snippet}
    </Loaded>
  {:else}
    <NoRuns />
  {/if}
</Screen>

<style>
  .type {
    gap: 5px;
    margin-right: 8px;
  }
  .rate {
    text-align: right;
  }
  .rate strong {
    display: block;
    font-size: var(--text-2xl);
    line-height: 1.2;
  }
  ol {
    overflow: hidden;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li a {
    gap: 12px;
    padding: 9px 16px;
  }
  li a:hover {
    background: var(--sunken);
  }
  .line {
    display: block;
  }
  .gain {
    text-align: right;
  }
  .gain strong::first-letter {
    text-transform: uppercase;
  }
</style>
