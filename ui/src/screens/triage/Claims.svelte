<!-- @component Statements with their evidence. Of one that was just `said` above, only the evidence is shown. -->
<script lang="ts">
  import type { Claim } from "$/api";

  import EvidenceList from "./EvidenceList.svelte";

  const { claims, said }: { claims: Claim[]; said?: string } = $props();
</script>

{#each claims as { text, evidence }, at (at)}
  <div>
    {#if at || !said?.startsWith(text) || !evidence.length}<p class="prose">{text}</p>{/if}
    <EvidenceList {evidence} />
  </div>
{/each}
