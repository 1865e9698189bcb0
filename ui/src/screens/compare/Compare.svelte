<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import GitCompare from "@lucide/svelte/icons/git-compare-arrows";

  import { api, type ComparedSide, type CompareRequest, type TestChange } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Empty from "$/lib/Empty.svelte";
  import { count, date, dateTime, percent, plural } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import NoRuns from "$/lib/NoRuns.svelte";
  import Picker from "$/lib/Picker.svelte";
  import Screen from "$/lib/Screen.svelte";
  import Segmented from "$/lib/Segmented.svelte";
  import { optionsOf } from "$/lib/vocabulary";
  import DayRange from "$/screens/trends/DayRange.svelte";
  import { chosenFilter, day, facets } from "$/screens/trends/filter";
  import Filters from "$/screens/trends/Filters.svelte";
  import { query } from "$/state/data.svelte";
  import { openDialog } from "$/state/dialogs";
  import { route, setParams } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import ChangeTiles from "./ChangeTiles.svelte";
  import Differences from "./Differences.svelte";

  let limit = $state(50);
  const byPeriod = $derived(route.text("sides") === "periods");
  const change = $derived(route.text("change") as TestChange | undefined);

  function request(): CompareRequest {
    const days = (first: string, last: string) => ({
      ...chosenFilter(),
      since: day(route.text(first)),
      until: day(route.text(last)),
    });
    const { suite, owner } = chosenFilter();
    if (!byPeriod) {
      const base = route.number("base");
      return {
        earlier: base ? { up_to: base, last: 1 } : null,
        later: { up_to: workspace.runId, last: 1, suite, owner },
      };
    }
    const [earlier, later] = [days("base_since", "base_until"), days("since", "until")];
    return {
      earlier: earlier.since || earlier.until ? earlier : null,
      later: { ...later, days: later.since ? undefined : 7 },
    };
  }

  const loaded = query(() =>
    workspace.runId ? api.compare(workspace.project.id, request(), change ?? null, { offset: 0, limit }) : undefined,
  );

  async function pick(param: "base" | "run"): Promise<void> {
    const runs = (await api.runs(workspace.project.id)).reverse();
    const choices = runs.map(({ id, name, started_at }) => ({
      title: name,
      detail: dateTime(started_at),
      run: () => setParams({ [param]: id }),
    }));
    await openDialog(Picker, { label: "Find a run", choices });
  }
</script>

{#snippet side({ first, last, runs, counts, pass_rate }: ComparedSide, param: "base" | "run")}
  <div class="side card padded row grow">
    <div class="grow">
      <h2 class="truncate">{byPeriod ? plural(runs, "run") : last.name}</h2>
      <p class="small muted">
        {byPeriod ? `${date(first.started_at)} to ${date(last.started_at)}` : dateTime(last.started_at)}
      </p>
      <p class="small muted">
        {count(counts.passed)} passed, {count(counts.failed)} failed, {count(counts.skipped)} skipped
      </p>
    </div>
    {#if pass_rate !== null}<p class="figure number">{percent(pass_rate, 1)}</p>{/if}
    {#if !byPeriod}<Button onclick={() => pick(param)}>Change…</Button>{/if}
  </div>
{/snippet}

<Screen title="Compare">
  {#if workspace.run}
    <Filters shown={byPeriod ? facets : ["suite", "owner"]}>
      <Segmented
        label="What to compare"
        options={optionsOf({ runs: "Two runs", periods: "Two periods" })}
        value={byPeriod ? "periods" : "runs"}
        onchange={(sides) => setParams({ sides })}
      />
    </Filters>
    {#if byPeriod}
      <div class="row wrap">
        <DayRange label="Earlier period" first="base_since" last="base_until" /><ArrowRight class="muted" />
        <DayRange label="Later period" first="since" last="until" />
        <span class="small muted">Left empty: the last 7 days, against as many runs before them.</span>
      </div>
    {/if}
    <Loaded query={loaded}>
      {#snippet children(compared)}
        {#if compared}
          <div class="row">
            {@render side(compared.earlier, "base")}<ArrowRight class="muted" />{@render side(compared.later, "run")}
          </div>
          <ChangeTiles
            counts={compared.changes}
            chosen={change}
            onchoose={(chosen) => setParams({ change: chosen === change ? undefined : chosen, by: undefined })}
          />
          <Differences {compared} onmore={() => (limit *= 4)} {limit} />
        {:else}
          <Empty
            icon={GitCompare}
            title="Nothing earlier to compare with"
            text={byPeriod
              ? "No run lies before this period."
              : "No earlier run has these tests on this branch and environment."}
          >
            {#if !byPeriod}<Button onclick={() => pick("base")}>Choose a run…</Button>{/if}
          </Empty>
        {/if}
      {/snippet}
    </Loaded>
  {:else}
    <NoRuns />
  {/if}
</Screen>

<style>
  .side {
    gap: 14px;
  }
</style>
