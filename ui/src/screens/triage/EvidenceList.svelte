<!-- @component Quotations, each leading to the place that it is from. -->
<script lang="ts">
  import type { Evidence, Part, Place } from "$/api";
  import { go } from "$/state/router.svelte";

  import { useEvidence } from "./evidence.svelte";

  const { evidence }: { evidence?: Evidence[] } = $props();
  const clicked = useEvidence();

  const parts: Record<Part["kind"], string> = {
    message: "Message",
    trace: "Trace",
    log: "Log",
    step: "Step",
    attachment: "Attachment",
  };

  function origin(place: Place): string {
    if (place.kind === "line")
      return place.part.kind === "attachment" ? place.part.name || parts.attachment : parts[place.part.kind];
    return place.kind === "outside" ? place.name : place.kind === "test" ? "Test" : "History";
  }

  function show(place: Place): void {
    if (place.kind === "history") go("tests", { test: place.test });
    // A copy, so that a second click scrolls there again.
    else if (place.kind !== "outside") clicked.shown = { ...place };
  }
</script>

{#snippet quotation({ place, quote }: Evidence)}
  <span class="origin truncate muted">{origin(place)}</span><code class="truncate grow" title={quote}>{quote}</code>
{/snippet}

<div class="pieces">
  {#each evidence ?? [] as piece, at (at)}
    {#if piece.place.kind === "outside"}
      <p class="evidence row">{@render quotation(piece)}</p>
    {:else}
      <button
        type="button"
        class={["evidence row", { short: piece.place.kind === "test" }]}
        onclick={() => show(piece.place)}
      >
        {@render quotation(piece)}
      </button>
    {/if}
  {/each}
</div>

<style>
  .evidence {
    width: 100%;
    height: 24px;
    margin-top: 2px;
    padding: 0 8px;
    border-left: 2px solid var(--line-strong);
    border-radius: 0 4px 4px 0;
    background: var(--sunken);
    color: var(--text-2);
  }
  .pieces {
    display: flex;
    flex-wrap: wrap;
    column-gap: 4px;
  }
  .short {
    width: auto;
    max-width: 100%;
  }
  button:hover {
    border-color: var(--accent);
    background: var(--selected);
  }
  .origin {
    flex: none;
    max-width: 40%;
    font-size: var(--text-xs);
  }
</style>
