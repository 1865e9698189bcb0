<!-- @component One measure of a trend. Pointing or the arrow keys show a point's figures; a click or Enter opens its run. -->
<script lang="ts">
  import type { TrendPoint, Trends } from "$/api";
  import { dateTime, plural } from "$/lib/format";
  import { go } from "$/state/router.svelte";
  import type { RunTitles } from "$/state/runTitles";

  import { height, type Measure, spell, tickLabel, ticks } from "./measures";

  const { trends, measure, titleOf }: { trends: Trends; measure: Measure; titleOf: RunTitles } = $props();

  const HEIGHT = 168;
  const [TOP, BOTTOM, LEFT, RIGHT] = [18, 22, 54, 10];
  const MOST_DOTS = 45;
  const days = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

  let width = $state(400);
  let chosen = $state<number>();

  const points = $derived(trends.points);
  const values = $derived(points.map(({ figures }) => height(measure, figures)));
  const known = $derived(values.filter((value) => value !== null));
  const total = $derived(height(measure, trends.total));
  const hasMarks = $derived(measure.zoomed ? known.length > 0 : known.some(Boolean));
  const axis = $derived(ticks(measure, known));
  const band = $derived((width - LEFT - RIGHT) / points.length);
  const labelEvery = $derived(Math.ceil(108 / band));
  const onsets = $derived(measure.zoomed ? trends.onsets : []);
  const point = $derived(points[chosen ?? -1]);

  const x = (at: number): number => LEFT + (at + 0.5) * band;
  function y(value: number): number {
    const [low = 0, high = 1] = [axis[0], axis.at(-1)];
    return TOP + (1 - (value - low) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  }
  const joinsLast = (at: number): boolean => (values[at - 1] ?? null) !== null && !points[at]?.gap_days;
  const line = $derived(
    values.map((it, at) => (it === null ? "" : `${joinsLast(at) ? "L" : "M"}${x(at)} ${y(it)}`)).join(""),
  );

  function stack({ figures }: TrendPoint): { tone?: string; label: string; from: number; value: number }[] {
    let from = 0;
    return measure.layers.flatMap(({ label, tone, value: of }) => {
      const value = of(figures);
      return value === null || (!value && measure.layers.length > 1)
        ? []
        : [{ label, tone, from: (from += value) - value, value }];
    });
  }

  // One path for each colour, because a thousand runs would otherwise be thousands of elements.
  const bars = $derived.by(() => {
    const [outlines, thickness] = [new Map<string | undefined, string>(), Math.min(band * 0.72, 26)];
    points.forEach((each, at) => {
      for (const { tone, from, value } of stack(each)) {
        const bar = `M${x(at) - thickness / 2} ${y(from)}h${thickness}V${y(from + value)}h${-thickness}z`;
        outlines.set(tone, (outlines.get(tone) ?? "") + bar);
      }
    });
    return outlines;
  });
  const hasDot = (at: number): boolean =>
    values[at] !== null && (points.length <= MOST_DOTS || at === chosen || !joinsLast(at));
  const placesWhere = (holds: (at: number) => boolean): { at: number; each: TrendPoint }[] =>
    points.flatMap((each, at) => (holds(at) ? [{ at, each }] : []));

  const short = ({ run, start }: TrendPoint): string =>
    trends.step === "run" && run ? titleOf(run).replace(/^run /, "Run ") : days.format(new Date(start));
  const detail = ({ start, figures }: TrendPoint): string =>
    trends.step === "run" ? dateTime(start) : plural(figures.runs, "run");
  const choose = (at: number): number => (chosen = Math.min(Math.max(at, 0), points.length - 1));

  function open(): void {
    const onset = onsets.find((onset) => onset.point === chosen);
    if (point?.run) go("triage", { run: onset?.run ?? point.run, group: onset?.group });
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) choose((chosen ?? points.length) + step);
    else if (event.key === "Enter") open();
  }
</script>

<figure class="card padded stack tight">
  <figcaption class="row">
    <h2 class="grow">{measure.title}</h2>
    {#if hasMarks && total !== null}
      <span class="number">
        <strong>{spell[measure.unit](total)}</strong> <span class="small muted">{measure.qualifier}</span>
      </span>
    {/if}
  </figcaption>
  {#if hasMarks}
    <div
      class="plot"
      role="slider"
      tabindex="0"
      aria-label={measure.title}
      aria-valuemin={0}
      aria-valuemax={points.length - 1}
      aria-valuenow={chosen ?? points.length - 1}
      aria-valuetext={point &&
        `${short(point)}: ${stack(point)
          .map((it) => `${it.label} ${spell[measure.unit](it.value)}`)
          .join(", ")}`}
      style:height="{HEIGHT}px"
      bind:clientWidth={width}
      onpointermove={(event) =>
        choose(Math.floor((event.clientX - event.currentTarget.getBoundingClientRect().left - LEFT) / band))}
      onpointerleave={() => (chosen = undefined)}
      onblur={() => (chosen = undefined)}
      onclick={open}
      {onkeydown}
    >
      <svg {width} height={HEIGHT} aria-hidden="true" data-tone={measure.layers[0]?.tone}>
        {#if chosen !== undefined}<rect
            class="chosen"
            x={x(chosen) - band / 2}
            y={TOP}
            width={Math.max(band, 1)}
            height={HEIGHT - TOP - BOTTOM}
          />{/if}
        {#each axis as tick (tick)}
          <path class="grid" d="M{LEFT} {Math.round(y(tick)) + 0.5}H{width - RIGHT}" />
          <text x={LEFT - 8} y={y(tick) + 4} text-anchor="end">
            {tickLabel(measure, tick, axis)}
          </text>
        {/each}
        {#each onsets as onset (onset.point)}
          <g data-tone={onset.defect_type}>
            <path class="onset" d="M{x(onset.point)} {TOP}V{HEIGHT - BOTTOM}" />
            <path class="mark" d="M{x(onset.point)} {TOP - 5}l-4.5 -7h9z" />
          </g>
        {/each}
        {#each placesWhere((at) => (points.length - 1 - at) % labelEvery === 0) as { at, each } (at)}
          <text x={Math.min(x(at), width - 34)} y={HEIGHT - 4} text-anchor="middle">{short(each)}</text>
        {/each}
        {#each placesWhere((at) => Boolean(points[at]?.gap_days)) as { at } (at)}
          <path class="gap" d="M{x(at) - band / 2} {TOP}V{HEIGHT - BOTTOM}" />
        {/each}
        {#if measure.shape === "bars"}
          {#each bars as [tone, outline] (tone)}<path class="mark" data-tone={tone} d={outline} />{/each}
        {:else}
          {#each placesWhere(hasDot) as { at } (at)}
            <circle class="mark" cx={x(at)} cy={y(values[at] ?? 0)} r={at === chosen ? 4.5 : 2.75} />
          {/each}
        {/if}
        {#if measure.shape === "line"}<path class="line" d={line} />{/if}
      </svg>
      {#if point && chosen !== undefined}
        {const onLeft = $derived(x(chosen) > width / 2)}
        <div
          class="tip floating small"
          style:left={onLeft ? undefined : `${x(chosen) + 12}px`}
          style:right={onLeft ? `${width - x(chosen) + 12}px` : undefined}
        >
          <p>
            <strong>{trends.step === "week" ? "Week of " : ""}{short(point)}</strong>
            <span class="muted">{detail(point)}</span>
          </p>
          {#each stack(point) as { label, tone, value } (label)}
            <p class="row" data-tone={tone}>
              <i></i><span class="grow">{label}</span><strong class="number">{spell[measure.unit](value)}</strong>
            </p>
          {/each}
          {#if point.gap_days}<p class="muted">After {plural(point.gap_days, "day")} without a run</p>{/if}
          {#each onsets.filter((onset) => onset.point === chosen) as { group, tests, headline } (group)}
            <p>An incident began, in {plural(tests, "test")}:</p>
            <p class="truncate muted">{headline}</p>
          {/each}
        </div>
      {/if}
    </div>
    <p class="row wrap small muted legend">
      {#each measure.layers.filter(({ value }) => measure.layers.length > 1 && value(trends.total)) as { label, tone } (label)}
        <span data-tone={tone}><i></i> {label}</span>
      {/each}
      {#if onsets.length}<span>▼ An incident began</span>{/if}
      {#if measure.zoomed && points.some((point) => point.gap_days)}<span>┊ A gap in the history</span>{/if}
    </p>
  {:else}
    <p class="nothing muted" style:height="{HEIGHT}px">{measure.nothing}</p>
  {/if}
</figure>

<style>
  figure {
    --tone-fill: var(--accent-fill);
  }
  .plot {
    position: relative;
    border-radius: var(--radius);
    outline-offset: 2px;
    cursor: pointer;
  }
  svg {
    position: absolute;
  }
  text {
    fill: var(--text-3);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
  .grid {
    stroke: var(--line);
  }
  .chosen {
    fill: var(--hover);
  }
  .mark {
    fill: var(--tone-fill);
  }
  .line {
    fill: none;
    stroke: var(--tone-fill);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .onset {
    stroke: var(--tone-fill);
    opacity: 0.4;
  }
  .gap {
    stroke: var(--text-3);
    stroke-dasharray: 2 3;
  }
  .tip {
    position: absolute;
    top: 8px;
    z-index: 2;
    width: max-content;
    min-width: 160px;
    max-width: 250px;
    padding: 8px 10px;
    pointer-events: none;
  }
  i {
    display: inline-block;
    width: 8px;
    height: 8px;
    border-radius: 2px;
    background: var(--tone-fill);
  }
  .legend {
    gap: 0 12px;
  }
  .nothing {
    display: grid;
    place-items: center;
  }
</style>
