<script lang="ts">
  import { untrack } from "svelte";

  import type { AnalysisSettings } from "$/api";
  import Checkbox from "$/lib/Checkbox.svelte";
  import Field from "$/lib/Field.svelte";
  import { percent } from "$/lib/format";
  import PathInput from "$/lib/PathInput.svelte";
  import SaveBar from "$/lib/SaveBar.svelte";
  import Section from "$/lib/Section.svelte";

  import { changeSettings } from "./analysisSettings";

  const { saved }: { saved: AnalysisSettings } = $props();

  const lists = [
    { key: "product_packages", label: "Product packages", example: "com.example.shop, src/app" },
    { key: "test_packages", label: "Test packages", example: "com.example.e2e, tests" },
    {
      key: "dependencies",
      label: "Dependencies: hosts and services outside the product",
      example: "payments.example.com, redis",
    },
  ] as const;

  let draft = $state(untrack(() => structuredClone(saved)));
  let error = $state<string>();
  let busy = $state(false);

  const changed = $derived(JSON.stringify(draft) !== JSON.stringify(saved));
  const items = (text: string): string[] =>
    text
      .split(/[,;]/)
      .map((item) => item.trim())
      .filter(Boolean);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    busy = true;
    error = await changeSettings(({ rules }) => ({ ...draft, rules })).then(() => undefined, String);
    busy = false;
  }
</script>

<form class="stack" onsubmit={save}>
  <Section title="What the analysis may read" hint="Both are optional, and are only read on this computer.">
    <Field label="OpenAPI file" hint="Tells whether a request was valid and whether a response broke the contract.">
      <PathInput title="Choose the OpenAPI file" kind="file" bind:value={draft.openapi_file} />
    </Field>
    <Field label="Git repository" hint="Finds the commits between a test's last pass and its first failure.">
      <PathInput title="Choose the repository" kind="folder" bind:value={draft.repository} />
    </Field>
  </Section>
  <Section
    title="Whose code is whose"
    hint="Separate entries with commas. What you leave empty is inferred from each run."
  >
    {#each lists as { key, label, example } (key)}
      <Field {label}>
        <input
          class="mono"
          spellcheck="false"
          placeholder="e.g. {example}"
          value={saved[key].join(", ")}
          oninput={(event) => (draft[key] = items(event.currentTarget.value))}
        />
      </Field>
    {/each}
  </Section>
  <Section title="Grouping">
    <Checkbox
      label="Group failures with similar messages"
      hint="Never across different statuses, endpoints or locators."
      bind:checked={draft.near_grouping}
    />
    <Field label="Similar means at least {percent(draft.similarity_threshold)} alike">
      <input
        type="range"
        min="0"
        max="1"
        step="0.01"
        disabled={!draft.near_grouping}
        bind:value={draft.similarity_threshold}
      />
    </Field>
    <Checkbox
      label="Ignore line numbers in traces"
      hint="A failure then keeps its group when the code around it moves."
      bind:checked={draft.strip_line_numbers}
    />
  </Section>
  <SaveBar {changed} {busy} {error} />
</form>

<style>
  form {
    gap: 28px;
  }
  [type="range"] {
    max-width: 320px;
    margin: 0;
  }
</style>
