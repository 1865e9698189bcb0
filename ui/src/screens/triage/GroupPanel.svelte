<!-- @component The right of Triage: one group. A further section is a component placed here. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";

  import type { GroupDetail } from "$/api";
  import Button from "$/lib/Button.svelte";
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

  function backToVerdict(): void {
    evidence.shown = undefined;
    for (const part of panel.querySelectorAll(".columns, .column")) part.scrollTop = 0;
  }

  $effect(() => {
    void group;
    backToVerdict();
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
      <Explanation of={detail.lead} />
      <div>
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
  {#if evidence.shown}
    <div class="return floating">
      <Button variant="quiet" icon={ArrowUp} onclick={backToVerdict}>Back to the verdict</Button>
    </div>
  {/if}
</article>

<style>
  article {
    position: relative;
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
    padding: 14px var(--gutter) 10px;
  }
  .column + .column {
    padding-bottom: 72px;
    border-top: 1px solid var(--line);
  }
  .return {
    position: absolute;
    bottom: 16px;
    left: var(--gutter);
    border-radius: var(--radius);
  }
  @container (min-width: 1040px) {
    .return {
      display: none;
    }
    .columns {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(480px, 2fr) minmax(0, 3fr);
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
