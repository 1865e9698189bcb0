<!-- @component The chosen group of the graph: its links and its tests. -->
<script lang="ts">
  import ListChecks from "@lucide/svelte/icons/list-checks";
  import X from "@lucide/svelte/icons/x";

  import type { FailureView, Graph, GraphNode, Page } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { plural } from "$/lib/format";
  import OutcomeIcon from "$/lib/OutcomeIcon.svelte";
  import TestName from "$/lib/TestName.svelte";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import { useCommands } from "$/state/commands";
  import { go, href, setParams } from "$/state/router.svelte";

  import { edgeKinds } from "./edges";

  const { graph, node, members }: { graph: Graph; node: GraphNode; members: Page<FailureView> | undefined } = $props();

  const place = $derived({ run: node.run, group: node.group });
  const links = $derived(
    graph.edges.flatMap(({ from, to, kind }) => {
      if (from !== node.group && to !== node.group) return [];
      const other = graph.nodes.find(({ group }) => group === (from === node.group ? to : from));
      const relation = kind === "follow_up" && to === node.group ? "Follows from" : edgeKinds[kind].title;
      return other ? [{ other, relation }] : [];
    }),
  );

  const open = { title: "Open in Triage", icon: ListChecks, keys: "t", run: () => go("triage", place) };
  const close = { title: "Close the group", icon: X, keys: "escape", run: () => setParams({ group: undefined }) };

  useCommands("Graph", () => [open, close]);
</script>

<aside class="stack" aria-label="The chosen group">
  <div class="row">
    <TypeBadge type={node.defect_type} />
    <span class="grow small muted">{plural(node.tests, "test")} in {plural(node.runs, "run")}</span>
    <Button variant="quiet" icon={X} title={close.title} onclick={close.run} />
  </div>
  <h2 class="prose">{node.headline}</h2>
  <p class="prose">{members?.rows[0]?.analysis.description}</p>
  <Button variant="primary" keys={open.keys} onclick={open.run}>{open.title}</Button>
  {#if links.length}
    <section>
      <h3>Links</h3>
      {#each links as { other, relation } (other.group)}
        <button type="button" class="item row" title={other.headline} onclick={() => setParams({ group: other.group })}>
          <TypeBadge type={other.defect_type} compact /><span class="truncate">
            <span class="muted">{relation}:</span>
            {other.headline}
          </span>
        </button>
      {/each}
    </section>
  {/if}
  {#if members}
    <section>
      <h3>{graph.runs > 1 ? "Tests in its latest run" : "Tests"}</h3>
      {#each members.rows as { test, test_id, passed_on_retry } (test_id)}
        <a class="item row" href={href("triage", { ...place, test: test_id })}>
          <OutcomeIcon outcome={passed_on_retry ? "passed_on_retry" : "failed"} /><TestName name={test} />
        </a>
      {/each}
      {#if members.total > members.rows.length}<a class="link small" href={href("triage", place)}>
          All {plural(members.total, "test")}
        </a>{/if}
    </section>
  {/if}
</aside>

<style>
  aside {
    position: absolute;
    inset: 0 0 0 auto;
    width: 340px;
    background: var(--surface);
    padding: 10px 16px 24px;
    overflow: hidden auto;
    border-left: 1px solid var(--line);
  }
  aside > .row {
    margin: 0 -8px -6px 0;
  }
  h3 {
    margin: 4px 0;
  }
  .item {
    width: calc(100% + 12px);
    height: 28px;
    margin-inline: -6px;
    padding: 0 6px;
    border-radius: var(--radius);
  }
  .item:hover {
    background: var(--hover);
  }
</style>
