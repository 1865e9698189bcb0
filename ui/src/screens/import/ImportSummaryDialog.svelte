<script lang="ts">
  import type { ImportChange, ImportRequest, ImportSummary, Layout } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Dialog from "$/lib/Dialog.svelte";
  import { plural } from "$/lib/format";
  import Notice from "$/lib/Notice.svelte";
  import RunCounts from "$/lib/RunCounts.svelte";
  import { moveRuns } from "$/screens/runs/runCommands";
  import RunFileNotes from "$/screens/runs/RunFileNotes.svelte";

  interface Props {
    summary: ImportSummary;
    /** Imports the same paths again in another way. */
    redo: (change: Partial<ImportRequest>) => void;
    close: () => void;
  }

  const { summary, redo, close }: Props = $props();

  const changes: Record<ImportChange, string> = {
    added: "",
    unchanged: "Already there",
    completed: "Completed",
    rerun_added: "Rerun added",
  };
  const corrections: Record<Layout, string> = {
    guess: "Let Faultline decide",
    one_run: "These are shards of one run",
    run_per_part: "These are separate runs",
    run_per_launch: "Make a run of each launch",
  };

  const added = $derived(summary.runs.filter(({ change }) => change === "added"));
  const projects = $derived([...new Set(summary.runs.map(({ project }) => project.name))]);
  const fresh = $derived(summary.runs.filter(({ change }) => change !== "unchanged").length);
  const title = $derived(
    fresh ? `Imported ${plural(fresh, "run")} into ${projects.join(", ")}` : `Already in ${projects.join(", ")}`,
  );

  function correct(layout: Layout): void {
    redo({ layout, project: projects.length === 1 ? projects[0] : null, replacing: added.map(({ run }) => run.id) });
    close();
  }

  function move(): void {
    void moveRuns(added.map(({ run }) => run));
    close();
  }
</script>

<Dialog {title} width={720} {close}>
  {#if summary.cancelled}<Notice tone="warning">
      You cancelled the import. These runs were stored before that.
    </Notice>{/if}
  {#each summary.refused as cause, at (at)}<Notice tone="failed">Not imported: {cause}</Notice>{/each}
  {#if summary.guess}
    <Notice>
      <div class="correction row wrap">
        <span class="guess">{summary.guess}</span>
        {#each added.length ? summary.alternatives : [] as layout (layout)}
          <Button onclick={() => correct(layout)}>{corrections[layout]}</Button>
        {/each}
      </div>
    </Notice>
  {/if}
  <ul class="card">
    {#each summary.runs as { run, change, files }, at (at)}
      <li class="stack tight">
        <div class="row">
          <strong class="truncate">{run.name}</strong>
          {#if changes[change]}<span class="tag">{changes[change]}</span>{/if}
          <span class="truncate grow small muted">
            {[...new Set(files.read.map(({ format }) => format))].join(", ")}
          </span>
          <RunCounts {run} columns />
        </div>
        <RunFileNotes {files} />
      </li>
    {/each}
  </ul>
  {#if summary.passed_over}<p class="small muted">
      {plural(summary.passed_over, "other file is", "other files are")} not a test report.
    </p>{/if}
  {#snippet footer()}
    {#if added.length}<Button variant="quiet" onclick={move}>Move to another project…</Button>{/if}
  {/snippet}
</Dialog>

<style>
  li {
    padding: 6px 12px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .correction {
    --control: 26px;
    margin-block: -3px;
  }
  .guess {
    flex: 1 1 240px;
  }
</style>
