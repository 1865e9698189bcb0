<script lang="ts">
  import { untrack } from "svelte";

  import { api, type ExportFormat, type ExportRequest, type TrendFilter, type TrendStep } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Checkbox from "$/lib/Checkbox.svelte";
  import { copy } from "$/lib/clipboard";
  import Dialog from "$/lib/Dialog.svelte";
  import Field from "$/lib/Field.svelte";
  import { bytes } from "$/lib/format";
  import Notice from "$/lib/Notice.svelte";
  import Select from "$/lib/Select.svelte";
  import { toast } from "$/state/toasts.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { period, step, close }: { period?: TrendFilter; step?: TrendStep; close: () => void } = $props();

  // prettier-ignore
  const formats: Record<ExportFormat, { label: string; ending: string; hint: string }> = {
    html: { label: "Web page", ending: "html", hint: "One file to send. It opens offline, and prints to PDF." },
    markdown: { label: "Markdown", ending: "md", hint: "Fits a pull-request comment." },
    json: { label: "JSON", ending: "json", hint: "Every group and its tests, for scripts." },
    csv: { label: "Spreadsheet of tests", ending: "csv", hint: "Every test of a run, or every failure of a period." },
    trend_csv: { label: "Spreadsheet of the trend", ending: "csv", hint: "A line for each run, day or week." },
  };
  const scopes = untrack(() => [
    ...(period ? [{ label: "The period on this screen", value: { period } }] : []),
    { label: `The run ${workspace.run?.name}`, value: { run: workspace.run?.id ?? 0 } },
    ...[7, 30].map((days) => ({ label: `The last ${days} days`, value: { period: { days } } })),
  ]);

  let scope = $state.raw(scopes[0]?.value ?? { period: {} });
  let format = $state<ExportFormat>("html");
  let attachments = $state(false);
  let masked = $state(true);

  const request = (): ExportRequest => ({
    project: workspace.project.id,
    scope,
    format,
    step: step ?? null,
    attachments,
    keep_secrets: !masked,
  });

  async function save(): Promise<void> {
    const name = `${workspace.project.name}-${"run" in scope ? `run-${scope.run}` : "trends"}`.replace(
      /[^\p{L}\d-]+/gu,
      "-",
    );
    const path = await api.pickSavePath("Export a report", `${name}.${formats[format].ending}`);
    if (path) toast(`Saved ${path} (${bytes((await api.exportReport(request(), path)).bytes)})`);
  }
</script>

<Dialog title="Export a report" action="Save…" {close} onsubmit={save}>
  <Field label="Report on"><Select label="Report on" options={scopes} bind:value={scope} /></Field>
  <Field label="Format" hint={formats[format].hint}>
    <Select
      label="Format"
      options={Object.entries(formats).map(([value, { label }]) => ({ value: value as ExportFormat, label }))}
      bind:value={format}
    />
  </Field>
  <Checkbox
    label="Mask secrets"
    hint="Passwords, tokens, keys, cookies and credentials in addresses."
    bind:checked={masked}
  />
  {#if format === "html" || format === "json"}
    <Checkbox
      label="Include screenshots and attachments"
      hint="What a screenshot shows cannot be masked."
      bind:checked={attachments}
    />
  {/if}
  {#if !masked}<Notice tone="warning">Anyone who gets this file can read the secrets in it.</Notice>{/if}
  {#snippet footer()}
    {#if format === "markdown"}<Button onclick={() => copy(api.exportText(request()), "the report")}>Copy</Button>{/if}
  {/snippet}
</Dialog>
