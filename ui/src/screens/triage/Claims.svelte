<!-- @component Statements with their evidence. -->
<script lang="ts">
  import type { Claim } from "$/api";

  import EvidenceList from "./EvidenceList.svelte";

  const { claims }: { claims: Claim[] } = $props();
</script>

{#each claims as { text, evidence }, at (at)}
  <div>
    <p class="prose">{text}</p>
    <EvidenceList {evidence} />
  </div>
{/each}
