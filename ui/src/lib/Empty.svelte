<!-- @component Fills the place of content that is not there, and says what to do about it. Its children are actions. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { Icon } from "./icon";

  interface Props {
    icon: Icon;
    title: string;
    text?: string;
    tone?: "passed" | "failed";
    children?: Snippet;
  }

  const { icon: Glyph, title, text, tone, children }: Props = $props();
</script>

<div class="empty" data-tone={tone ?? "to_investigate"} role={tone === "failed" ? "alert" : undefined}>
  <span class="toned"><Glyph /></span>
  <h2>{title}</h2>
  {#if text}<p class="muted prose">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 100%;
    padding: 32px 24px;
    text-align: center;
  }
  span {
    display: flex;
    margin-bottom: 10px;
    padding: 11px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone-fill) 13%, transparent);
  }
  span :global(svg) {
    width: 20px;
    height: 20px;
  }
  h2 {
    font-size: var(--text-lg);
  }
  p {
    max-width: 420px;
    text-wrap: balance;
  }
  .row {
    margin-top: 12px;
  }
</style>
