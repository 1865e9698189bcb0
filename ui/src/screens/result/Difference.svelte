<!-- @component Expected against actual, with what differs marked. -->
<script lang="ts">
  const { expected, actual }: { expected: string; actual: string } = $props();
  const PATIENCE_MS = 100;
  const LONGEST = 20_000;

  const cut = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

  async function compare(one: string, other: string): Promise<{ value: string; added?: boolean; removed?: boolean }[]> {
    const { diffWordsWithSpace } = await import("diff");
    return (
      diffWordsWithSpace(one, other, { timeout: PATIENCE_MS }) ?? [
        { value: one, removed: true },
        { value: other, added: true },
      ]
    );
  }
</script>

{#await compare(cut(expected), cut(actual)) then changes}
  <dl class="difference card">
    {#each [["Expected", "passed", "added"], ["Actual", "failed", "removed"]] as const as [title, tone, lacks] (title)}
      <dt class="small toned" data-tone={tone}>{title}</dt>
      <dd class="mono" data-tone={tone}>
        {#each changes.filter((change) => !change[lacks]) as { value, added, removed }, at (at)}<svelte:element
            this={added || removed ? "mark" : "span"}
          >
            {value}
          </svelte:element>{/each}
      </dd>
    {/each}
  </dl>
{/await}

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 14px;
    padding: 8px 12px;
    border-radius: var(--radius);
  }
  dt {
    font-weight: 500;
  }
  dd {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  mark {
    border-radius: 2px;
    background: color-mix(in srgb, var(--tone-fill) 25%, transparent);
    color: inherit;
  }
</style>
