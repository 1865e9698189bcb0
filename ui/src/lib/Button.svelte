<!-- @component A button. One with an icon and no content takes its name from `title`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";

  import type { Icon } from "./icon";
  import Keys from "./Keys.svelte";

  interface Props extends HTMLButtonAttributes {
    variant?: "default" | "primary" | "quiet" | "danger";
    icon?: Icon;
    /** A shortcut to show. It is bound by a command, not here. */
    keys?: string;
  }

  const { variant = "default", icon: Glyph, keys, children, ...rest }: Props = $props();
</script>

<button type="button" aria-label={children ? undefined : rest.title} {...rest} class={[variant, { square: !children }]}>
  {#if Glyph}<Glyph />{/if}
  {@render children?.()}
  {#if keys}<Keys {keys} />{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control);
    padding: 0 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover:enabled,
  button[aria-pressed="true"],
  button[aria-expanded="true"] {
    background-image: linear-gradient(var(--hover), var(--hover));
  }
  button:disabled {
    opacity: 0.45;
  }
  .square {
    width: var(--control);
    padding: 0;
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: var(--text-2);
  }
  .primary {
    border-color: transparent;
    background: var(--accent-fill);
    color: var(--on-accent);
    outline-offset: 1px;
    --keys: var(--on-accent);
  }
  .danger {
    border-color: var(--failed-fill);
    color: var(--failed);
  }
</style>
