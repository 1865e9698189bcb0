<!-- @component Chooses the period, branch, environment, suite and owner. A facet with no choice is not shown. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";

  import { api } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Picker from "$/lib/Picker.svelte";
  import Select from "$/lib/Select.svelte";
  import { optionsOf } from "$/lib/vocabulary";
  import { query } from "$/state/data.svelte";
  import { openDialog } from "$/state/dialogs";
  import { route, setParams } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import DayRange from "./DayRange.svelte";
  import { type Facet, facets, periodLabels } from "./filter";

  const {
    period,
    shown = facets,
    children,
  }: { period?: boolean; shown?: readonly Facet[]; children?: Snippet } = $props();

  const plurals = { branch: "branches", environment: "environments", suite: "suites", owner: "owners" } as const;
  const known = query(() => api.trendFacets(workspace.project.id));
  const valuesOf = (facet: Facet): string[] => known.value?.[plurals[facet]] ?? [];

  function pick(facet: Facet): Promise<void> {
    const choice = (title: string, value?: string) => ({ title, run: () => setParams({ [facet]: value }) });
    const choices = [choice(`All ${plurals[facet]}`), ...valuesOf(facet).map((value) => choice(value, value))];
    return openDialog(Picker, { label: `Find among the ${plurals[facet]}`, choices });
  }
</script>

<div class="row wrap">
  {#if period}
    <Select
      label="Period"
      options={optionsOf<string>(periodLabels)}
      value={route.text("period") ?? "all"}
      onchange={(period) => setParams({ period })}
    />
    {#if route.text("period") === "dates"}<DayRange label="Period" first="since" last="until" />{/if}
  {/if}
  {#each shown.filter((facet) => valuesOf(facet).length > 1 || route.text(facet)) as facet (facet)}
    <Button onclick={() => pick(facet)}>
      <span class={["truncate", { chosen: route.text(facet) }]}>
        {route.text(facet) ?? `All ${plurals[facet]}`}
      </span><ChevronDown />
    </Button>
  {/each}
  <span class="grow"></span>
  {@render children?.()}
</div>

<style>
  .truncate {
    max-width: 240px;
    font-weight: 400;
  }
  .chosen {
    color: var(--accent);
    font-weight: 500;
  }
</style>
