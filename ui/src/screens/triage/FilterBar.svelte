<!-- @component The search box, the filter, and the conditions in force. -->
<script lang="ts">
  import ListFilter from "@lucide/svelte/icons/list-filter";
  import X from "@lucide/svelte/icons/x";

  import { api, categoryLabels, defectTypeLabels, groupStateLabels, sourceLabels } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Picker from "$/lib/Picker.svelte";
  import SearchBox from "$/lib/SearchBox.svelte";
  import { runCommand, useCommands } from "$/state/commands";
  import { openDialog } from "$/state/dialogs";
  import { route, setParams } from "$/state/router.svelte";

  import { chosenValues, clearFilter, confidenceLabels, type Facet, facets, isFiltered, toggleValue } from "./filter";

  const { run }: { run: number } = $props();

  const { new: fresh, ongoing, back_again } = groupStateLabels;
  const kinds: Record<Facet, { title: string; labels?: Record<string, string> }> = {
    type: { title: "Type", labels: defectTypeLabels },
    state: { title: "Novelty", labels: { new: fresh, ongoing, back_again } },
    source: { title: "Verdict from", labels: sourceLabels },
    category: { title: "Category", labels: categoryLabels },
    confidence: { title: "Confidence", labels: confidenceLabels },
    owner: { title: "Owner" },
    suite: { title: "Suite" },
  };

  const labelOf = (facet: Facet, value: string): string => kinds[facet].labels?.[value] ?? value;

  async function pick(): Promise<void> {
    const { owners, suites } = await api.triageFacets(run);
    const found: Partial<Record<Facet, string[]>> = { owner: owners, suite: suites };
    const choices = facets.flatMap((facet) =>
      (found[facet] ?? Object.keys(kinds[facet].labels ?? {})).map((value) => ({
        title: labelOf(facet, value),
        section: kinds[facet].title,
        detail: chosenValues(facet).includes(value) ? "On" : undefined,
        run: () => toggleValue(facet, value),
      })),
    );
    await openDialog(Picker, {
      label: "Filter by type, novelty, source, category, confidence, owner or suite",
      choices,
    });
  }

  const conditions = $derived(facets.flatMap((facet) => chosenValues(facet).map((value) => ({ facet, value }))));

  useCommands("Search", () => [
    { title: "Filter the groups…", icon: ListFilter, keys: "f", run: pick },
    { title: "Clear the search and the filter", icon: X, keys: "shift+f", enabled: isFiltered(), run: clearFilter },
  ]);
</script>

<div class="row">
  <SearchBox
    label="Search messages and tests"
    value={route.text("text") ?? ""}
    onchange={(text) => setParams({ text })}
  />
  <Button icon={ListFilter} title="Filter the groups (F)" onclick={() => runCommand({ run: pick })} />
</div>
{#if conditions.length}
  <div class="row wrap tight">
    {#each conditions as { facet, value } (facet + value)}
      <button type="button" class="tag" title="Remove this condition" onclick={() => toggleValue(facet, value)}>
        <span class="truncate">{kinds[facet].title}: {labelOf(facet, value)}</span><X />
      </button>
    {/each}
  </div>
{/if}

<style>
  .tag {
    max-width: 100%;
    line-height: 24px;
  }
</style>
