<!-- @component The chosen test's result, or that of the test which a piece of evidence is from. -->
<script lang="ts">
  import History from "@lucide/svelte/icons/history";

  import type { FailureAnalysis } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Fold from "$/lib/Fold.svelte";
  import Notice from "$/lib/Notice.svelte";
  import TicketLink from "$/lib/TicketLink.svelte";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import Result from "$/screens/result/Result.svelte";
  import { useCommands } from "$/state/commands";
  import { go } from "$/state/router.svelte";

  import type { Bench } from "./bench.svelte";
  import { useEvidence } from "./evidence.svelte";
  import Explanation from "./Explanation.svelte";
  import VerdictSource from "./VerdictSource.svelte";

  const { bench, member, lead }: { bench: Bench; member: FailureAnalysis; lead: FailureAnalysis } = $props();
  const evidence = useEvidence();

  const { analysis, passed_on_retry, test_id } = $derived(member.failure);
  const test = $derived(evidence.shown?.test ?? test_id);
  const standsApart = $derived(
    passed_on_retry !== lead.failure.passed_on_retry ||
      member.verdict?.act !== lead.verdict?.act ||
      analysis.defect_type !== lead.failure.analysis.defect_type,
  );
  const story = { title: "Open this test's history", icon: History, keys: "t", run: () => go("tests", { test }) };

  useCommands("Tests of the group", () => [story]);
</script>

<Result run={bench.run} {test} place={evidence.shown}>
  {#snippet actions()}<Button variant="quiet" icon={History} onclick={story.run}>History</Button>{/snippet}
  {#if test !== test_id}
    <Notice>
      The evidence is in this other test of the run.
      <button type="button" class="link" onclick={() => (evidence.shown = undefined)}>Back to the chosen test</button>
    </Notice>
  {:else if standsApart}
    <div class="own card padded stack tight">
      <p class="row wrap">This test alone <TypeBadge type={analysis.defect_type} /><VerdictSource of={member} /></p>
      {#if analysis.description}<p class="prose">{analysis.description}</p>{/if}
      {#if analysis.link}<p class="row">Ticket <TicketLink link={analysis.link} /></p>{/if}
      <Fold title="Its own analysis">
        <Explanation of={member} />
      </Fold>
    </div>
  {/if}
</Result>
