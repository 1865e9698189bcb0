<!-- @component A test's failures with their verdicts, newest first. -->
<script lang="ts">
  import type { StoryEntry } from "$/api";
  import OutcomeIcon from "$/lib/OutcomeIcon.svelte";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import { href } from "$/state/router.svelte";

  const { results }: { results: StoryEntry[] } = $props();
  const AT_FIRST = 5;

  let all = $state(false);

  const failures = $derived(results.flatMap(({ failure, ...entry }) => (failure ? [{ ...entry, failure }] : [])));
</script>

{#if failures.length}
  <section class="stack tight">
    <h3>Failures and verdicts</h3>
    <ol>
      {#each failures.slice(0, all ? undefined : AT_FIRST) as { run, outcome, failure } (run.id)}
        <li>
          <a
            class="row"
            href={href("triage", { run: run.id, group: failure.group, test: failure.test_id })}
            title={failure.analysis.description}
          >
            <OutcomeIcon {outcome} />
            <span class="run truncate muted">{run.name}</span>
            <span class="grow truncate">{failure.headline}</span>
            <TypeBadge type={failure.analysis.defect_type} />
          </a>
        </li>
      {/each}
    </ol>
    {#if !all && failures.length > AT_FIRST}<p>
        <button type="button" class="link small" onclick={() => (all = true)}>Show earlier failures</button>
      </p>{/if}
  </section>
{/if}

<style>
  a {
    height: 28px;
    margin-inline: -6px;
    padding: 0 6px;
    border-radius: var(--radius);
  }
  a:hover {
    background: var(--hover);
  }
  .run {
    flex: none;
    max-width: 25%;
  }
</style>
