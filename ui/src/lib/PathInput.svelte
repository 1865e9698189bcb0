<!-- @component A path that is typed or chosen in a native dialog. Put it in a `Field`. -->
<script lang="ts">
  import { api } from "$/api";
  import { toastError } from "$/state/toasts.svelte";

  import Button from "./Button.svelte";

  let { title, kind, value = $bindable() }: { title: string; kind: "file" | "folder"; value: string | null } = $props();

  async function browse(): Promise<void> {
    value = (await api.pickPaths(title, kind).catch(toastError))?.[0] ?? value;
  }
</script>

<span class="row">
  <input class="grow mono" spellcheck="false" bind:value={() => value ?? "", (typed) => (value = typed || null)} />
  <Button onclick={browse}>Choose…</Button>
</span>
