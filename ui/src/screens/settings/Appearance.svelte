<script lang="ts">
  import Section from "$/lib/Section.svelte";
  import Segmented from "$/lib/Segmented.svelte";
  import { optionsOf } from "$/lib/vocabulary";
  import { theme } from "$/state/theme.svelte";
</script>

<Section title="Theme" hint="For every project on this computer.">
  <Segmented
    label="Theme"
    options={optionsOf({ system: "System", light: "Light", dark: "Dark" })}
    bind:value={theme.choice}
  />
</Section>
