<script lang="ts">
  import CalendarOff from "@lucide/svelte/icons/calendar-off";

  import { api, groupStateLabels, type Sighting, type TrendStep } from "$/api";
  import Empty from "$/lib/Empty.svelte";
  import { count, date, duration, plural } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import NoRuns from "$/lib/NoRuns.svelte";
  import Screen from "$/lib/Screen.svelte";
  import Section from "$/lib/Section.svelte";
  import Segmented from "$/lib/Segmented.svelte";
  import Table from "$/lib/Table.svelte";
  import TestName from "$/lib/TestName.svelte";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import { optionsOf } from "$/lib/vocabulary";
  import ExportButton from "$/screens/export/ExportButton.svelte";
  import { query } from "$/state/data.svelte";
  import { href, route, setParams } from "$/state/router.svelte";
  import { runTitles } from "$/state/runTitles";
  import { workspace } from "$/state/workspace.svelte";

  import Chart from "./Chart.svelte";
  import DirectionTag from "./DirectionTag.svelte";
  import { chosenFilter } from "./filter";
  import Filters from "./Filters.svelte";
  import { measures } from "./measures";

  const steps = optionsOf<TrendStep>({ run: "By run", day: "By day", week: "By week" });
  const stateTones = { new: "failed", back_again: "failed", ongoing: undefined, resolved: "passed" };

  const titleOf = runTitles();

  let limit = $state(12);
  const step = $derived((route.text("step") ?? "run") as TrendStep);
  const loaded = query(() => api.trends(workspace.project.id, chosenFilter(), step, limit));
</script>

{#snippet seen({ run, at }: Sighting, group: number)}
  <td>
    <a class="number" href={href("triage", { run, group })}>
      {date(at)} <span class="small muted">{titleOf(run)}</span>
    </a>
  </td>
{/snippet}

<Screen title="Trends">
  {#snippet actions()}<ExportButton period={chosenFilter()} step={route.text("step") ? step : undefined} />{/snippet}
  {#if workspace.run}
    <Filters period>
      <Segmented label="Step" options={steps} value={step} onchange={(step) => setParams({ step })} />
    </Filters>
    <Loaded query={loaded}>
      {#snippet children(trends)}
        {#if trends.points.length}
          <p class="row">
            <DirectionTag direction={trends.direction.direction} /><span>{trends.direction.sentence}</span>
          </p>
          <div class="tiles charts">
            {#each Object.values(measures) as measure (measure.title)}<Chart {trends} {measure} {titleOf} />{/each}
          </div>
          {#if trends.incidents.length}
            <Section
              title="Incidents"
              hint="{count(trends.open_incident_count)} open, of {count(trends.incident_count)} in {plural(
                trends.total.runs,
                'run',
              )}"
            >
              <Table
                columns={{ Cause: 0, State: 100, "First seen": 180, "Last seen": 180, Runs: 60, Tests: 66 }}
                unlisted={trends.incident_count - trends.incidents.length}
                onmore={() => (limit *= 4)}
              >
                {#each trends.incidents as { group, headline, analysis, state, first_seen, last_seen, runs, tests } (group)}
                  <tr>
                    <td>
                      <a
                        class="row"
                        href={href("triage", { run: last_seen.run, group })}
                        title={analysis.description || headline}
                      >
                        <TypeBadge type={analysis.defect_type} compact /><span class="truncate">{headline}</span>
                      </a>
                    </td>
                    <td><span class="tag" data-tone={stateTones[state]}>{groupStateLabels[state]}</span></td>
                    {@render seen(first_seen, group)}
                    {@render seen(last_seen, group)}
                    <td class="number">{count(runs)}</td>
                    <td class="number">{count(tests)}</td>
                  </tr>
                {/each}
              </Table>
            </Section>
          {/if}
          {#if trends.slower.length}
            <Section
              title="Tests that got slower"
              hint="The median of its passes at the start and at the end of the period"
            >
              <Table
                columns={{ Test: 0, Before: 110, Now: 110 }}
                unlisted={trends.slower_count - trends.slower.length}
                onmore={() => (limit *= 4)}
              >
                {#each trends.slower as { test_id, test, earlier_ms, later_ms } (test_id)}
                  <tr>
                    <td><a class="row" href={href("tests", { test: test_id })}><TestName name={test} /></a></td>
                    <td class="number">{duration(earlier_ms)}</td>
                    <td class="number"><strong>{duration(later_ms)}</strong></td>
                  </tr>
                {/each}
              </Table>
            </Section>
          {/if}
          {#if trends.owners.length}
            <Section title="Failures by owner">
              <Table columns={{ Owner: 0, Failures: 110, "From product bugs": 150, Tests: 110 }}>
                {#each trends.owners as { owner, failures, by_type, tests } (owner)}
                  <tr>
                    <td class="truncate">
                      {#if owner}<button type="button" onclick={() => setParams({ owner })}>{owner}</button>{:else}<span
                          class="muted"
                        >
                          No owner
                        </span>{/if}
                    </td>
                    {#each [failures, by_type.product_bug, tests] as number, at (at)}<td class="number">
                        {count(number)}
                      </td>{/each}
                  </tr>
                {/each}
              </Table>
            </Section>
          {/if}
        {:else}
          <Empty
            icon={CalendarOff}
            title="No run in this period"
            text="Choose a longer period, or another branch or environment."
          />
        {/if}
      {/snippet}
    </Loaded>
  {:else}
    <NoRuns />
  {/if}
</Screen>
