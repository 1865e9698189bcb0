<script lang="ts">
  import Download from "@lucide/svelte/icons/download";

  import { api, type Attachment } from "$/api";
  import Button from "$/lib/Button.svelte";
  import Fold from "$/lib/Fold.svelte";
  import { bytes } from "$/lib/format";
  import { toast, toastError } from "$/state/toasts.svelte";

  import Preview, { previewKind } from "./Preview.svelte";
  import type { Spot } from "./spot";

  const { attachment, spot }: { attachment: Attachment; spot?: Spot } = $props();
  const SHORT_TEXT = 2000;

  const { name, media_type, content, size } = $derived(attachment);
  const kind = $derived(previewKind(attachment));
  const open = $derived(kind === "image" || (kind === "text" && size < SHORT_TEXT));
  const here = $derived(spot?.part.kind === "attachment" && spot.part.content === content ? spot : undefined);

  async function save(content: string): Promise<void> {
    const path = await api.saveAttachment(content, name).catch(toastError);
    if (path) toast(`Saved ${path}`);
  }
</script>

{#if content}
  <Fold title={name || "Attachment"} note="{media_type}, {bytes(size)}" {open} reveal={here}>
    {#snippet actions()}<Button
        variant="quiet"
        icon={Download}
        title="Save {name}…"
        onclick={() => save(content)}
      />{/snippet}
    {#if kind}
      <Preview {kind} {content} {name} type={media_type} spot={here} />
    {:else}
      <p class="muted">This file cannot be shown here. Save it to open it in another program.</p>
    {/if}
  </Fold>
{:else}
  <p class="muted prose">The attachment “{name}” was not among the imported files.</p>
{/if}
