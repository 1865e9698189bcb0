<script lang="ts">
  import { untrack } from "svelte";

  import { type AiSettings, api, type ConnectionTest, type DataLocation } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Checkbox from "$/lib/Checkbox.svelte";
  import Field from "$/lib/Field.svelte";
  import { duration } from "$/lib/format";
  import Notice from "$/lib/Notice.svelte";
  import SaveBar from "$/lib/SaveBar.svelte";
  import Section from "$/lib/Section.svelte";
  import { refresh } from "$/state/data.svelte";
  import { toast } from "$/state/toasts.svelte";
  import { workspace } from "$/state/workspace.svelte";

  import EndpointFields from "./EndpointFields.svelte";
  import { locations } from "./locations";
  import Servers from "./Servers.svelte";

  const { saved }: { saved: AiSettings } = $props();

  const limits = [
    { key: "daily_tokens", label: "Tokens a day", least: 0 },
    { key: "steps", label: "Steps a group", least: 1 },
    { key: "seconds", label: "Seconds a group", least: 1 },
    { key: "reply_tokens", label: "Tokens a reply", least: 16 },
  ] as const;

  let draft = $state(untrack(() => structuredClone(saved)));
  let error = $state<string>();
  let busy = $state(false);
  let testing = $state(false);
  let tested = $state<ConnectionTest[] | string>([]);

  const changed = $derived(JSON.stringify(draft) !== JSON.stringify(saved));

  function allow(location: DataLocation, on: boolean): void {
    const wanted = (other: DataLocation): boolean => (other === location ? on : draft.allowed.includes(other));
    draft.allowed = locations.map(({ value }) => value).filter(wanted);
  }

  function useFast(on: boolean): void {
    draft.fast = on ? { ...$state.snapshot(draft.deep), model: "", images: false } : null;
  }

  async function test(): Promise<void> {
    [testing, tested] = [true, []];
    tested = await api.testModels(workspace.project.id, $state.snapshot(draft)).catch(String);
    testing = false;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    busy = true;
    error = await api.saveAiSettings(workspace.project.id, $state.snapshot(draft)).then(() => undefined, String);
    busy = false;
    if (!error) toast(`Saved. AI-assisted mode is ${draft.enabled ? "on" : "off"}.`);
    refresh();
  }
</script>

<form class="stack" onsubmit={save}>
  <Section title="AI-assisted mode">
    <Checkbox
      label="Let a model look at failures that the built-in analysis leaves open"
      hint="It answers fixed questions and must quote its evidence. The same rules as ever choose the defect type. While this is off, nothing is sent anywhere."
      bind:checked={draft.enabled}
    />
  </Section>

  {#if draft.enabled}
    <Section title="Model" hint="Investigates, and answers your questions. It has to be able to call tools.">
      {#snippet actions()}
        <Button disabled={testing || !draft.deep.url} onclick={test}>{testing ? "Testing…" : "Test connection"}</Button>
      {/snippet}
      {#if typeof tested === "string"}
        <Notice tone="failed">{tested}</Notice>
      {:else}
        {#each tested as { model, problem, milliseconds }, at (at)}
          <Notice tone={problem ? "failed" : "info"}>
            {model}{problem ? `: ${problem}` : ` answered in ${duration(milliseconds)}`}.
          </Notice>
        {/each}
      {/if}
      <EndpointFields bind:endpoint={draft.deep} />
      <Checkbox
        label="Send it screenshots"
        hint="Secrets in an image cannot be masked."
        bind:checked={draft.deep.images}
      />
      <Checkbox label="Use a faster model for the quick questions" bind:checked={() => !!draft.fast, useFast} />
    </Section>

    {#if draft.fast}
      <Section title="Fast model" hint="Gets an excerpt of each open failure first, and no tools.">
        <EndpointFields bind:endpoint={draft.fast} />
      </Section>
    {/if}

    <Section title="Where this project's data may go" hint="Secrets are masked first, wherever it goes.">
      <div class="columns">
        {#each locations as { value, label, hint } (value)}
          <Checkbox {label} {hint} bind:checked={() => draft.allowed.includes(value), (on) => allow(value, on)} />
        {/each}
      </div>
    </Section>

    <Section title="Limits" hint="Past a limit, the built-in results stand.">
      <div class="columns">
        {#each limits as { key, label, least } (key)}
          <Field {label}><input type="number" required min={least} max="4000000000" bind:value={draft[key]} /></Field>
        {/each}
      </div>
    </Section>

    <Servers bind:servers={draft.servers} allowed={draft.allowed} />
  {/if}

  <SaveBar {changed} {busy} {error} />
</form>

<style>
  form {
    gap: 28px;
  }
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: start;
    gap: 12px;
  }
</style>
