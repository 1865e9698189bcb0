<script lang="ts">
  import type { Attempt, LineKind } from "$/api";
  import Fold from "$/lib/Fold.svelte";
  import { count } from "$/lib/format";

  import AttachmentView from "./AttachmentView.svelte";
  import Difference from "./Difference.svelte";
  import { repeatedLines } from "./folding";
  import Lines from "./Lines.svelte";
  import { isWithin, type Spot } from "./spot";
  import StepView from "./StepView.svelte";

  /** `kinds` are by failure, then by line of its trace. */
  const { attempt, kinds, spot }: { attempt: Attempt; kinds: LineKind[][]; spot?: Spot } = $props();
  const { failures, steps, logs, attachments } = $derived(attempt);
  const part = $derived(spot?.part);

  const phases = { setup: "In set-up", body: "", teardown: "In teardown" };
</script>

{#each failures as { error_type, message, trace, phase, expected, actual }, at (at)}
  {const spotIn = (kind: "message" | "trace") => (part?.kind === kind && part.failure === at ? spot : undefined)}
  {#if message || error_type}
    <div class="message stack tight" data-tone={attempt.status === "failed" ? "failed" : "skipped"}>
      {#if phases[phase] || !message.startsWith(error_type)}
        <p class="row wrap">
          <code class="toned prose">{error_type}</code>{#if phases[phase]}<span class="tag">{phases[phase]}</span>{/if}
        </p>
      {/if}
      {#if message}<Lines text={message} spot={spotIn("message")} ends={12} plain />{/if}
    </div>
  {/if}
  {#if expected !== null && actual !== null}<Difference {expected} {actual} />{/if}
  {#if trace}
    <Fold title="Trace" open reveal={spotIn("trace")}>
      <Lines text={trace} kinds={kinds[at]} repeated={repeatedLines(trace, message)} spot={spotIn("trace")} ends={30} />
    </Fold>
  {/if}
{/each}
{#if steps.length}
  <Fold
    title="Steps"
    note={count(steps.length)}
    open
    reveal={steps.some((step, at) => isWithin(spot, step, [at])) ? spot : undefined}
  >
    <ol>
      {#each steps as step, at (at)}<StepView {step} path={[at]} {spot} />{/each}
    </ol>
  </Fold>
{/if}
{#each logs as { name, text }, at (at)}
  {const here = $derived(part?.kind === "log" && part.index === at ? spot : undefined)}
  <Fold title={name} note="log" open={logs.length < 3} reveal={here}><Lines {text} spot={here} /></Fold>
{/each}
{#each attachments as attachment, at (at)}<AttachmentView {attachment} {spot} />{/each}
{#if !failures.length && !steps.length && !logs.length && !attachments.length}
  <p class="muted">The report holds no steps, logs or attachments for it.</p>
{/if}

<style>
  .message {
    padding: 9px 12px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone-fill) 8%, transparent);
  }
  code {
    font-weight: 600;
  }
</style>
