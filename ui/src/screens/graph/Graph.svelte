<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";

  import { api, defectTypeLabels, type GraphNode } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Empty from "$/lib/Empty.svelte";
  import Loaded from "$/lib/Loaded.svelte";
  import NoRuns from "$/lib/NoRuns.svelte";
  import RunSwitcher from "$/lib/RunSwitcher.svelte";
  import Screen from "$/lib/Screen.svelte";
  import SearchBox from "$/lib/SearchBox.svelte";
  import Segmented from "$/lib/Segmented.svelte";
  import { defectTypeIcons, defectTypes } from "$/lib/vocabulary";
  import { chosenValues, toggleValue } from "$/screens/triage/filter";
  import { query } from "$/state/data.svelte";
  import { route, setParams } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import NodePanel from "./NodePanel.svelte";

  const MOST_TESTS = 40;
  const spans = [1, 10, 30, 100].map((value) => ({ value, label: value === 1 ? "This run" : `${value} runs` }));

  const run = $derived(workspace.runId);
  const span = $derived(route.number("span") ?? 1);
  // The drawing and its libraries are loaded only now, to keep the launch quick.
  const loaded = query(() => (run ? Promise.all([api.graph(run, span), import("./Drawing.svelte")]) : undefined));

  const chosen = $derived(loaded.value?.[0].nodes.find(({ group }) => group === route.number("group")));
  const tests = query(() => chosen && api.members(chosen.run, chosen.group, "", { offset: 0, limit: MOST_TESTS }));
  const members = $derived(tests.value?.rows[0]?.group === chosen?.group ? tests.value : undefined);

  const types = $derived(chosenValues("type"));
  const words = $derived((route.text("text") ?? "").toLowerCase().split(/\s+/));
  const fits = ({ defect_type, headline }: GraphNode): boolean =>
    (!types.length || types.includes(defect_type)) && words.every((word) => headline.toLowerCase().includes(word));
</script>

<Screen title="Graph" fill>
  {#snippet subject()}<RunSwitcher keep={["span", "type", "text"]} />{/snippet}
  {#snippet actions()}
    {#if run}<Segmented
        label="Period, up to the open run"
        options={spans}
        value={span}
        onchange={(span) => setParams({ span })}
      />{/if}
  {/snippet}
  {#if run}
    <Loaded query={loaded}>
      {#snippet children([graph, { default: Drawing }])}
        {#if graph.nodes.length}
          <div class="graph grow">
            <div class="top row tight">
              <div class="search row">
                <SearchBox
                  label="Search messages"
                  value={route.text("text") ?? ""}
                  onchange={(text) => setParams({ text })}
                />
              </div>
              {#each defectTypes.filter((type) => types.includes(type) || graph.nodes.some((node) => node.defect_type === type)) as type (type)}
                <Button
                  variant="quiet"
                  icon={defectTypeIcons[type]}
                  data-tone={type}
                  aria-pressed={types.includes(type)}
                  onclick={() => toggleValue("type", type)}
                >
                  {defectTypeLabels[type]}
                </Button>
              {/each}
            </div>
            <div class="below">
              <Drawing
                {graph}
                {fits}
                chosen={chosen?.group}
                tests={members?.rows ?? []}
                onchoose={(group) => setParams({ group })}
              />
              {#if chosen}<NodePanel {graph} node={chosen} {members} />{/if}
            </div>
          </div>
        {:else}
          <Empty
            icon={CircleCheck}
            tone="passed"
            title="No failures to draw"
            text="Nothing failed in {span > 1 ? 'these runs' : 'this run'}. A longer period may show more."
          />
        {/if}
      {/snippet}
    </Loaded>
  {:else}
    <NoRuns />
  {/if}
</Screen>

<style>
  .graph {
    display: flex;
    flex-direction: column;
  }
  .top {
    flex-wrap: wrap;
    padding: 10px 12px;
    border-bottom: 1px solid var(--line);
  }
  .top :global([data-tone] svg) {
    color: var(--tone);
  }
  .search {
    width: 240px;
    margin-right: 8px;
  }
  .below {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }
</style>
