<!-- @component A command's `keys` as key caps. -->
<script lang="ts">
  const { keys }: { keys: string } = $props();

  const mac = navigator.userAgent.includes("Mac");
  const names: Record<string, string> = {
    mod: mac ? "⌘" : "Ctrl",
    alt: mac ? "⌥" : "Alt",
    shift: mac ? "⇧" : "Shift",
    enter: "Enter",
    escape: "Esc",
  };
</script>

<span>
  {#each keys.split(/[ +]/) as key, at (at)}<kbd>{names[key] ?? key.toUpperCase()}</kbd>{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 2px;
  }
  kbd {
    min-width: 17px;
    padding: 0 4px;
    border: 1px solid color-mix(in srgb, currentColor 30%, transparent);
    border-radius: 4px;
    color: var(--keys, var(--text-3));
    font: 500 10px / 15px var(--font);
    text-align: center;
  }
</style>
