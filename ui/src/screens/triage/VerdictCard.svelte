<script lang="ts">
  import { defectTypeLabels, type GroupDetail } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Keys from "$/lib/Keys.svelte";
  import TicketLink from "$/lib/TicketLink.svelte";
  import { defectTypeIcons, defectTypes } from "$/lib/vocabulary";
  import { runCommand } from "$/state/commands";
  import { href } from "$/state/router.svelte";

  import type { Bench } from "./bench.svelte";
  import { confirmVerdict, editVerdict, setType } from "./judging";
  import VerdictSource from "./VerdictSource.svelte";

  const { bench, detail }: { bench: Bench; detail: GroupDetail } = $props();

  const { analysis, mixed } = $derived(detail.group);
  const { cause, finding } = $derived(detail.lead);
  const undecided = $derived(analysis.defect_type === "to_investigate");
  const Glyph = $derived(defectTypeIcons[analysis.defect_type]);

  /** The card speaks of its own group, whatever is selected elsewhere. */
  function perform(deed: () => unknown): void {
    bench.clearSelection();
    void runCommand({ run: deed });
  }
</script>

<section class="verdict card" data-tone={analysis.defect_type} aria-label="Verdict">
  <div class="said stack tight">
    <div class="row wrap">
      <h3 class="row toned"><Glyph />{defectTypeLabels[analysis.defect_type]}</h3>
      <VerdictSource of={detail.lead} />
    </div>
    {#if analysis.description}<p class="prose">{analysis.description}</p>{/if}
    {#if cause && analysis.defect_type === "follow_up_error"}
      <p class="truncate">
        Follows from <a class="link" href={href("triage", { run: cause.run, group: cause.group })}>{cause.headline}</a>
      </p>
    {/if}
    {#if analysis.link}<p class="row">Ticket <TicketLink link={analysis.link} /></p>{/if}
    {#if undecided && finding.missing.length}
      <h4>What would settle it</h4>
      <ul>
        {#each finding.missing as lack, at (at)}<li class="prose">{lack}</li>{/each}
      </ul>
    {/if}
    {#if mixed}<p class="small">Some of its tests have another verdict.</p>{/if}
  </div>
  <div class="deeds row wrap tight">
    {#if analysis.auto_analysed && !undecided}
      <Button variant="primary" keys="c" onclick={() => perform(() => confirmVerdict(bench))}>Confirm</Button>
    {/if}
    <Button variant={undecided ? "primary" : "default"} keys="e" onclick={() => perform(() => editVerdict(bench))}>
      {undecided ? "Give a verdict" : "Edit"}
    </Button>
    <span class="types row">
      {#each defectTypes as type, at (type)}
        {const TypeGlyph = $derived(defectTypeIcons[type])}
        {const title = $derived(`Mark as ${defectTypeLabels[type].toLowerCase()}`)}
        <button
          type="button"
          class="row tight small muted"
          data-tone={type}
          {title}
          onclick={() => perform(() => setType(bench, type))}
        >
          <TypeGlyph class="toned" /><span class="hidden-label">{title}</span><Keys keys={`${at + 1}`} />
        </button>
      {/each}
    </span>
  </div>
</section>

<style>
  .verdict {
    flex: none;
    overflow: hidden;
    border-color: color-mix(in srgb, var(--tone-fill) 30%, var(--line));
  }
  .said {
    gap: 6px;
    padding: 12px 14px;
    background: color-mix(in srgb, var(--tone-fill) 7%, transparent);
  }
  .said > .wrap {
    gap: 0 10px;
  }
  h3 {
    gap: 6px;
    font-size: var(--text-lg);
  }
  h4 {
    margin-bottom: -4px;
  }
  ul {
    padding-left: 18px;
    list-style: disc;
  }
  .deeds {
    gap: 6px;
    padding: 8px;
  }
  .types {
    margin-left: auto;
    gap: 0;
  }
  .types button {
    position: relative;
    height: var(--control);
    padding: 0 3px;
    border-radius: var(--radius);
  }
  .types button:hover {
    background: var(--hover);
  }
</style>
