<!-- @component A message within a screen or dialog. -->
<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import Info from "@lucide/svelte/icons/info";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Snippet } from "svelte";

  const kinds = {
    info: { icon: Info, colour: "to_investigate" },
    warning: { icon: TriangleAlert, colour: "passed_on_retry" },
    failed: { icon: CircleAlert, colour: "failed" },
  };

  const { tone = "info", children }: { tone?: keyof typeof kinds; children: Snippet } = $props();
  const kind = $derived(kinds[tone]);
</script>

<div class="notice" data-tone={kind.colour} role={tone === "failed" ? "alert" : undefined}>
  <kind.icon class="toned" />
  <div class="grow">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: 8px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone-fill) 11%, transparent);
    overflow-wrap: anywhere;
  }
  .notice > :global(svg) {
    margin-top: 2px;
  }
</style>
