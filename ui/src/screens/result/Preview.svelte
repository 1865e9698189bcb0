<!-- @component An attachment in place. Markup is shown as its source, and SVG only as an image, so neither can run. -->
<script lang="ts" module>
  import type { Attachment } from "$/api";

  type Kind = "image" | "video" | "text";

  const LONGEST_TEXT = 20e6;

  export function previewKind({ media_type, size }: Attachment): Kind | undefined {
    if (media_type.startsWith("image/")) return "image";
    if (media_type.startsWith("video/")) return "video";
    return size < LONGEST_TEXT && /^text\/|json|xml|yaml|javascript|urlencoded/.test(media_type) ? "text" : undefined;
  }
</script>

<script lang="ts">
  import { attachment } from "$/api";
  import Notice from "$/lib/Notice.svelte";

  import Lines from "./Lines.svelte";
  import type { Spot } from "./spot";

  const { kind, content, name, type, spot }: { kind: Kind; content: string; name: string; type: string; spot?: Spot } =
    $props();

  let unplayable = $state(false);
  let enlarged = $state(false);

  const loading = $derived(attachment(content));

  const source = (bytes: ArrayBuffer) => (media: HTMLImageElement | HTMLVideoElement) => {
    const url = URL.createObjectURL(new Blob([bytes], { type }));
    media.src = url;
    return () => URL.revokeObjectURL(url);
  };
</script>

{#await loading}
  <p class="muted" aria-busy="true">Loading…</p>
{:then bytes}
  {#if kind === "text"}
    <Lines text={new TextDecoder().decode(bytes)} {spot} />
  {:else if unplayable}
    <p class="muted">This {kind} cannot be shown here. Save it to open it in another program.</p>
  {:else if kind === "image"}
    <button
      type="button"
      aria-pressed={enlarged}
      title={enlarged ? "Fit to the panel" : "Show at full size"}
      onclick={() => (enlarged = !enlarged)}
    >
      <img alt={name || "Attachment"} onerror={() => (unplayable = true)} {@attach source(bytes)} />
    </button>
  {:else}
    <video controls aria-label={name} onerror={() => (unplayable = true)} {@attach source(bytes)}></video>
  {/if}
{:catch error}
  <Notice tone="failed">{error}</Notice>
{/await}

<style>
  button,
  video {
    align-self: start;
    max-width: 100%;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  img {
    display: block;
    cursor: zoom-out;
  }
  [aria-pressed="false"] img,
  video {
    max-width: 100%;
    max-height: 360px;
  }
  [aria-pressed="false"] img {
    cursor: zoom-in;
  }
</style>
