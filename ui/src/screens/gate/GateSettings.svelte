<!-- @component The Gate page of Settings. -->
<script lang="ts">
  import { api } from "$/api";
  import Loaded from "$/lib/Loaded.svelte";
  import Notice from "$/lib/Notice.svelte";
  import Section from "$/lib/Section.svelte";
  import { query } from "$/state/data.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import GateOutcome from "./GateOutcome.svelte";
  import PolicyForm from "./PolicyForm.svelte";
  import Waivers from "./Waivers.svelte";

  const settings = query(async () => {
    const project = workspace.project.id;
    const [policy, file] = await Promise.all([api.gatePolicy(project), api.projectFileStatus(project)]);
    return { policy, fromFile: file?.sets_gate ?? false };
  });
</script>

<Loaded query={settings}>
  {#snippet children({ policy, fromFile })}
    {#if workspace.run}<GateOutcome run={workspace.run.id} {policy} />{/if}
    <Section
      title="What stops a merge"
      hint="Every failure that nobody has quarantined or accepted, unless you relax that here. Tests that did not run always do."
    >
      {#if fromFile}<Notice>The project file sets this policy. Change it there.</Notice>{/if}
      {#key JSON.stringify(policy)}<PolicyForm saved={policy} locked={fromFile} />{/key}
    </Section>
  {/snippet}
</Loaded>
<Waivers />
