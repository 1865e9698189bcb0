<!-- @component The right of Triage: one group. A further section is a component placed here. -->
<script lang="ts">
  import type { GroupDetail } from "$/api";
  import Fold from "$/lib/Fold.svelte";
  import GroupInvestigation from "$/screens/ai/GroupInvestigation.svelte";
  import WaiverNote from "$/screens/gate/WaiverNote.svelte";

  import AuditTrail from "./AuditTrail.svelte";
  import type { Bench } from "./bench.svelte";
  import Commits from "./Commits.svelte";
  import { provideEvidence } from "./evidence.svelte";
  import Explanation from "./Explanation.svelte";
  import GroupHeader from "./GroupHeader.svelte";
  import LookAlikes from "./LookAlikes.svelte";
  import MemberResult from "./MemberResult.svelte";
  import Members from "./Members.svelte";
  import VerdictCard from "./VerdictCard.svelte";

  const { bench, detail }: { bench: Bench; detail: GroupDetail } = $props();

  const group = $derived(detail.group.id);
  const test = $derived(bench.member?.failure.test_id);
  const evidence = provideEvidence();

  let panel: HTMLElement;

  $effect(() => {
    void group;
    for (const part of panel.querySelectorAll(".columns, .column")) part.scrollTop = 0;
  });
  $effect(() => {
    void test;
    evidence.shown = undefined;
  });
</script>

<article bind:this={panel} class="grow" aria-label="The chosen group">
  <GroupHeader {bench} {detail} />
  <div class="columns">
    <div class="column stack">
      <VerdictCard {bench} {detail} />
      <Explanation finding={detail.lead.finding} overruled={detail.group.analysis.source === "user"} />
      <div class="stack tight">
        <GroupInvestigation run={bench.run} {group} />
        <LookAlikes {bench} {detail} />
        <Commits commits={detail.lead.finding.suspect_commits} />
        <Fold title="Audit trail"><AuditTrail {group} /></Fold>
      </div>
    </div>
    <div class="column stack">
      {#key group}<Members {bench} group={detail.group} />{/key}
      {#if test}<WaiverNote run={bench.run} {test} />{/if}
      {#if bench.member}<MemberResult {bench} member={bench.member} lead={detail.lead} />{/if}
    </div>
  </div>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
  }
  .columns {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .column {
    position: relative;
    gap: 16px;
    padding: 16px var(--gutter);
  }
  .column + .column {
    padding-bottom: 72px;
    border-top: 1px solid var(--line);
  }
  @container (min-width: 1040px) {
    .columns {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    }
    .column {
      overflow: auto;
    }
    .column + .column {
      border-top: 0;
      border-left: 1px solid var(--line);
    }
  }
</style>
