<script lang="ts">
  import Dialog from "$/lib/Dialog.svelte";
  import Keys from "$/lib/Keys.svelte";
  import { allCommands } from "$/state/commands";

  const { close }: { close: () => void } = $props();

  const bound = allCommands().filter((command) => command.keys);
  const sections = [...new Set(bound.map((command) => command.section))];
</script>

<Dialog title="Keyboard shortcuts" width={sections.length > 3 ? 1140 : 660} {close}>
  <div class="columns">
    {#each sections as section (section)}
      <section>
        <h3 class="small muted">{section}</h3>
        <ul>
          {#each bound.filter((command) => command.section === section) as { title, keys = "" } (keys)}
            <li class="row"><span class="grow truncate">{title}</span><Keys {keys} /></li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    columns: 240px;
    column-gap: 32px;
  }
  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }
  li {
    height: 25px;
  }
</style>
