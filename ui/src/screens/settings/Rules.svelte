<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Plus from "@lucide/svelte/icons/plus";
  import Regex from "@lucide/svelte/icons/regex";
  import Trash from "@lucide/svelte/icons/trash";

  import { api, type PatternRule } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Empty from "$/lib/Empty.svelte";
  import Loaded from "$/lib/Loaded.svelte";
  import Section from "$/lib/Section.svelte";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import FileNotice from "$/screens/data/FileNotice.svelte";
  import { act, query } from "$/state/data.svelte";
  import { confirm, openDialog } from "$/state/dialogs";
  import { workspace } from "$/state/workspace.svelte";

  import { changeSettings } from "./analysisSettings";
  import RuleDialog from "./RuleDialog.svelte";

  const settings = query(() => api.analysisSettings(workspace.project.id));
  const blank: PatternRule = { pattern: "", defect_type: "system_issue", description: "", link: null };

  function raise(rule: PatternRule, index: number): void {
    void act(changeSettings(({ rules }) => ({ rules: rules.toSpliced(index, 1).toSpliced(index - 1, 0, rule) })));
  }

  async function remove(rule: PatternRule, index: number): Promise<void> {
    if (!(await confirm({ title: "Delete this rule?", message: rule.pattern, action: "Delete rule" }))) return;
    await act(changeSettings(({ rules }) => ({ rules: rules.toSpliced(index, 1) })));
  }
</script>

<FileNotice part="rule" />
<Section
  title="Pattern rules"
  hint="The first rule that matches decides a failure. Only a person's verdict outranks it."
>
  {#snippet actions()}<Button icon={Plus} onclick={() => openDialog(RuleDialog, { rule: blank })}>
      New rule…
    </Button>{/snippet}
  <Loaded query={settings}>
    {#snippet children({ rules })}
      {#each rules as rule, index (index)}
        <div class="rule card padded row">
          <div class="stack tight grow">
            <code class="prose">{rule.pattern}</code>
            <p class="row">
              <TypeBadge type={rule.defect_type} /><span class="truncate muted">{rule.description}</span>
            </p>
          </div>
          <Button
            variant="quiet"
            icon={ArrowUp}
            title="Try this rule earlier"
            disabled={!index}
            onclick={() => raise(rule, index)}
          />
          <Button
            variant="quiet"
            icon={Pencil}
            title="Edit rule"
            onclick={() => openDialog(RuleDialog, { rule, index })}
          />
          <Button variant="quiet" icon={Trash} title="Delete rule" onclick={() => remove(rule, index)} />
        </div>
      {:else}
        <div class="card">
          <Empty
            icon={Regex}
            title="No rules yet"
            text="Write one here, or press R in Triage to make one from a verdict."
          />
        </div>
      {/each}
    {/snippet}
  </Loaded>
</Section>
