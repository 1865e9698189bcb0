<!-- @component One question, and its answer with links to what the model used. -->
<script lang="ts">
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import Layers from "@lucide/svelte/icons/layers";
  import ListChecks from "@lucide/svelte/icons/list-checks";

  import { api, type Reference } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { plural, splitName } from "$/lib/format";
  import Notice from "$/lib/Notice.svelte";
  import { openDialog } from "$/state/dialogs";
  import { href } from "$/state/router.svelte";

  import { type Asked, isOpen } from "./asking.svelte";
  import Steps from "./Steps.svelte";
  import TranscriptDialog from "./TranscriptDialog.svelte";

  const { entry }: { entry: Asked } = $props();

  const icons = { run: Layers, group: ListChecks, test: FlaskConical };

  function link(to: Reference): { number: string; name: string; href: string } {
    if (to.kind === "test")
      return { number: `Test ${to.test}`, name: splitName(to.name).own, href: href("tests", { test: to.test }) };
    if (to.kind === "run") return { number: `Run ${to.run}`, name: to.name, href: href("triage", { run: to.run }) };
    return { number: `Group ${to.group}`, name: to.name, href: href("triage", { run: to.run, group: to.group }) };
  }
</script>

<article class="card padded stack">
  <div class="row">
    <h2 class="grow prose">{entry.question}</h2>
    {#if isOpen(entry)}<Button onclick={() => api.cancelQuestion()}>Cancel</Button>{/if}
  </div>
  {#if entry.answer}
    {const { answer, references, model, steps, tokens, transcript, problems } = $derived(entry.answer)}
    <p class="prose">{answer}</p>
    {#each problems as problem, at (at)}<Notice tone="warning">{problem}</Notice>{/each}
    <ul class="stack tight" aria-label="What it used">
      {#each references as reference, at (at)}
        {const to = $derived(link(reference))}
        {const Glyph = $derived(icons[reference.kind])}
        <li>
          <a class="row" href={to.href}>
            <Glyph class="muted" /><span class="link number">{to.number}</span>
            <span class="truncate muted">{to.name}</span>
          </a>
        </li>
      {/each}
    </ul>
    <div class="row">
      <p class="grow small muted">
        In the words of {model}, unchecked · {plural(steps.length, "tool call")} ·
        {plural(tokens.input + tokens.output, "token")}
      </p>
      <Button variant="quiet" onclick={() => openDialog(TranscriptDialog, { id: transcript })}>What was sent</Button>
    </div>
  {:else if entry.error !== undefined}
    <Notice tone="failed">No answer: {entry.error}.</Notice>
  {:else}
    <Steps steps={["reading the latest run", ...entry.steps]} working />
  {/if}
</article>

<style>
  .number {
    flex: none;
  }
</style>
