<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Paperclip from "@lucide/svelte/icons/paperclip";
  import { untrack } from "svelte";

  import type { Step } from "$/api";
  import { duration } from "$/lib/format";
  import OutcomeIcon from "$/lib/OutcomeIcon.svelte";

  import AttachmentView from "./AttachmentView.svelte";
  import Lines from "./Lines.svelte";
  import { bringIntoSight, isWithin, type Spot } from "./spot";
  import StepView from "./StepView.svelte";

  const { step, path, spot }: { step: Step; path: number[]; spot?: Spot } = $props();

  const within = $derived(isWithin(spot, step, path));
  /** The step's name is line 0, and its output follows. */
  const here = $derived(
    within && spot?.part.kind === "step" && spot.part.path.length === path.length ? spot : undefined,
  );
  const marked = $derived(here?.line === 0);
  const hasMore = $derived(!!(step.output || step.steps.length || step.attachments.length || step.parameters.length));

  let open = $state(untrack(() => step.status === "failed"));

  $effect.pre(() => {
    if (spot && within) open = true;
  });
</script>

<li>
  <button
    type="button"
    class={["row", { marked, open }]}
    disabled={!hasMore}
    aria-expanded={hasMore ? open : undefined}
    aria-current={marked || undefined}
    onclick={() => (open = !open)}
    {@attach bringIntoSight(marked ? spot : undefined)}
  >
    <ChevronRight class="muted" />
    <OutcomeIcon outcome={step.status} />
    <span class="grow truncate" title={step.name}>{step.name}</span>
    {#if step.attachments.length}<Paperclip class="muted" />{/if}
    {#if step.phase !== "body" && path.length === 1}<span class="tag">
        {step.phase === "setup" ? "Set-up" : "Teardown"}
      </span>{/if}
    <span class="time small muted number">{step.duration_ms ? duration(step.duration_ms) : ""}</span>
  </button>
  {#if open && hasMore}
    <div class="inner stack tight">
      {#each step.parameters as { name, value }, at (at)}<code class="prose">
          <span class="muted">{name}</span>
          {value}
        </code>{/each}
      {#if step.output}<Lines
          text={step.output}
          ends={6}
          spot={here?.line ? { line: here.line - 1 } : undefined}
        />{/if}
      {#if step.steps.length}<ol>
          {#each step.steps as inner, at (at)}<StepView step={inner} path={[...path, at]} {spot} />{/each}
        </ol>{/if}
      {#each step.attachments as attachment, at (at)}<AttachmentView {attachment} {spot} />{/each}
    </div>
  {/if}
</li>

<style>
  button {
    gap: 6px;
    width: 100%;
    height: 26px;
    padding-right: 6px;
    border-radius: 4px;
  }
  button:hover:enabled {
    background: var(--hover);
  }
  button:disabled > :global(svg:first-child) {
    visibility: hidden;
  }
  .open > :global(svg:first-child) {
    rotate: 90deg;
  }
  .marked {
    background: var(--mark);
  }
  .time {
    min-width: 44px;
    text-align: right;
  }
  .inner {
    margin: 2px 0 6px 7px;
    padding-left: 14px;
    border-left: 1px solid var(--line);
  }
</style>
