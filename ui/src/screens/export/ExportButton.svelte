<!-- @component Opens the export dialog on the open run or, given one, on a period. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share";

  import type { TrendFilter, TrendStep } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import { exportReport } from "./exporting";

  const { period, step }: { period?: TrendFilter; step?: TrendStep } = $props();
</script>

<Button icon={Share} disabled={!workspace.run} onclick={() => exportReport(period, step)}>Export…</Button>
