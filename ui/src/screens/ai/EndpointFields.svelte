<script lang="ts">
  import type { AiProvider, Endpoint } from "$/api";
  import Field from "$/lib/Field.svelte";
  import Select from "$/lib/Select.svelte";

  import KeyFields from "./KeyFields.svelte";
  import { labels } from "./locations";

  let { endpoint = $bindable() }: { endpoint: Endpoint } = $props();

  const providers: { value: AiProvider; label: string }[] = [
    { value: "openai", label: "OpenAI-compatible" },
    { value: "anthropic", label: "Anthropic" },
  ];

  /** A label and a key belong to the address that they were given for. */
  function move(url: string): void {
    Object.assign(endpoint, { url: url.trim(), location: null, key: { variable: null, keychain: false } });
  }
</script>

<div class="fields">
  <Field label="URL">
    <input
      class="mono"
      spellcheck="false"
      placeholder="e.g. {endpoint.provider === 'openai' ? 'http://127.0.0.1:11434/v1' : 'https://api.anthropic.com'}"
      bind:value={() => endpoint.url, move}
    />
  </Field>
  <Field label="Model"><input class="mono" spellcheck="false" bind:value={endpoint.model} /></Field>
  <Field label="Protocol"><Select label="Protocol" options={providers} bind:value={endpoint.provider} /></Field>
  <Field label="Where it is"><Select label="Where it is" options={labels} bind:value={endpoint.location} /></Field>
</div>
<KeyFields bind:place={endpoint.key} owner={{ endpoint }} />

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
</style>
