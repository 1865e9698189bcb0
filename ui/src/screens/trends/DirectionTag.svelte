<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import TrendingDown from "@lucide/svelte/icons/trending-down";
  import TrendingUp from "@lucide/svelte/icons/trending-up";

  import type { Direction } from "$/api";

  const looks = {
    improving: { label: "Improving", icon: TrendingUp, tone: "passed" },
    worsening: { label: "Getting worse", icon: TrendingDown, tone: "failed" },
    steady: { label: "Steady", icon: Minus, tone: undefined },
    unknown: { label: "Too few runs", icon: undefined, tone: undefined },
  };

  const { direction }: { direction: Direction } = $props();
  const look = $derived(looks[direction]);
</script>

<span class="tag" data-tone={look.tone}>
  {#if look.icon}<look.icon />{/if}{look.label}
</span>
