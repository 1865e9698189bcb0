<!-- @component Where a key is kept. The key itself goes straight to the keychain, and is never shown again. -->
<script lang="ts">
  import { api, type KeyOwner, type KeyPlace } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Field from "$/lib/Field.svelte";
  import Notice from "$/lib/Notice.svelte";

  let { place = $bindable(), owner }: { place: KeyPlace; owner: KeyOwner } = $props();

  let typed = $state("");
  let error = $state<string>();

  async function store(key: string | null): Promise<void> {
    error = await api.storeKey($state.snapshot(owner), key).then(() => undefined, String);
    if (!error || key === null) place.keychain = key !== null;
    typed = "";
  }
</script>

<div class="pair">
  <div class="key row">
    <div class="grow">
      <Field label="Key, if it needs one">
        <input
          type="password"
          autocomplete="off"
          placeholder={place.keychain ? "In the system's keychain" : "Goes to the system's keychain"}
          bind:value={typed}
          onchange={() => typed && store(typed)}
        />
      </Field>
    </div>
    {#if place.keychain}<Button onclick={() => store(null)}>Remove</Button>{/if}
  </div>
  <Field label="Its environment variable">
    <input
      class="mono"
      spellcheck="false"
      placeholder="Optional"
      bind:value={() => place.variable ?? "", (name) => (place.variable = name.trim() || null)}
    />
  </Field>
</div>
{#if error}<Notice tone="failed">{error}</Notice>{/if}

<style>
  .key {
    align-items: end;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
</style>
