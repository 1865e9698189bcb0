<!-- @component A message, trace or log. Library frames and the middle of a long text are folded. -->
<script lang="ts">
  import type { LineKind } from "$/api";
  import { count } from "$/lib/format";

  import { libraryLines, pieces } from "./folding";
  import { bringIntoSight, type Spot } from "./spot";

  interface Props {
    text: string;
    kinds?: LineKind[];
    spot?: Pick<Spot, "line">;
    /** How many lines are shown at each end of a long text. */
    ends?: number;
    /** How many lines at the start only repeat what stands above. */
    repeated?: number;
    /** Without a frame. */
    plain?: boolean;
  }

  const { text, kinds = [], spot, ends = 20, repeated = 0, plain }: Props = $props();
  const UNFOLDED_AT_ONCE = 500;
  const AROUND_SPOT = 3;
  const LONGEST_LINE = 2000;
  const MOST_OWN_FRAMES = 200;
  // eslint-disable-next-line no-control-regex -- terminal colour codes begin with the escape character
  const COLOUR_CODES = /\x1b\[[\d;]*[A-Za-z]/g;
  const owners: Partial<Record<LineKind, string>> = { product: "product", test: "test" };

  let unfolded = $state.raw<[number, number][]>([]);
  let whole = $state(false);

  const lines = $derived(text.replace(COLOUR_CODES, "").trimEnd().split(/\r?\n/));
  const library = $derived(libraryLines(lines, kinds));
  const own = $derived(new Set(kinds.flatMap((kind, line) => (owners[kind] ? [line] : [])).slice(0, MOST_OWN_FRAMES)));
  const shown = $derived(
    pieces(lines.length, (line) => {
      if (spot && Math.abs(line - spot.line) <= AROUND_SPOT) return true;
      if (own.has(line) || unfolded.some(([start, end]) => line >= start && line < end)) return true;
      if (line < repeated || library.has(line)) return false;
      return line < repeated + ends || line >= lines.length - ends || /^\s*Caused by/.test(lines[line] ?? "");
    }),
  );

  function folded(start: number, end: number): string {
    if (end <= repeated) return "lines of the message";
    return library.has(start) && library.has(end - 1) ? "lines in libraries" : "more lines";
  }
</script>

<div class={["lines mono", { plain }]}>
  {#each shown as { start, hidden } (`${start} ${hidden}`)}
    {const line = $derived(lines[start] ?? "")}
    {const kind = $derived(kinds[start] ?? "text")}
    {const marked = $derived(spot?.line === start)}
    {#if hidden}
      <button
        type="button"
        class="muted"
        onclick={() => (unfolded = [...unfolded, [start, start + Math.min(hidden, UNFOLDED_AT_ONCE)]])}
      >
        ⋯ {count(hidden)}
        {folded(start, start + hidden)}
      </button>
    {:else}
      <div
        class={["line", kind, { marked }]}
        aria-current={marked || undefined}
        {@attach bringIntoSight(marked ? spot : undefined)}
      >
        <span class="grow">{whole ? line : line.slice(0, LONGEST_LINE)}</span>
        {#if owners[kind]}<span class="owner">{owners[kind]}</span>{/if}
      </div>
      {#if !whole && line.length > LONGEST_LINE}
        <button type="button" class="muted" onclick={() => (whole = true)}>
          ⋯ {count(line.length - LONGEST_LINE)} more characters
        </button>
      {/if}
    {/if}
  {/each}
</div>

<style>
  .lines {
    line-height: 19px;
    tab-size: 2;
  }
  .lines:not(.plain) {
    padding: 6px 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--text-2);
  }
  .line {
    display: flex;
    gap: 8px;
    min-height: 19px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .lines:not(.plain) > * {
    padding-inline: 12px;
  }
  .library {
    color: var(--text-3);
  }
  .product,
  .test {
    color: var(--text);
    box-shadow: inset 2px 0 var(--frame);
    background: color-mix(in srgb, var(--frame) 7%, transparent);
  }
  .product {
    --frame: var(--product_bug);
  }
  .test {
    --frame: var(--accent);
  }
  .owner {
    color: var(--frame);
    font: 500 var(--text-xs) / 19px var(--font);
    -webkit-user-select: none;
    user-select: none;
  }
  .marked {
    background: var(--mark);
    color: var(--text);
  }
  button {
    display: block;
    width: 100%;
    height: 24px;
    font-family: var(--font);
  }
  button:hover {
    background: var(--hover);
  }
</style>
