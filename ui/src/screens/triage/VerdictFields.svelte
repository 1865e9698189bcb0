<!-- @component The parts of a verdict, for a dialog that gives one. -->
<script lang="ts" generics="Value extends Verdict">
  import { defectTypeLabels, type Verdict } from "$/api";
  import Field from "$/lib/Field.svelte";
  import { defectTypeIcons, defectTypes } from "$/lib/vocabulary";

  let { verdict = $bindable(), autofocus }: { verdict: Value; autofocus?: boolean } = $props();
  const name = $props.id();
  /** Then the type comes first, and takes the focus. */
  const undecided = $derived(verdict.defect_type === "to_investigate");
</script>

<fieldset class="row wrap tight" aria-label="Defect type">
  {#each defectTypes as type (type)}
    {const Glyph = $derived(defectTypeIcons[type])}
    <label class="row tight small" data-tone={type}>
      <input
        class="hidden-label"
        type="radio"
        {name}
        value={type}
        bind:group={verdict.defect_type}
        data-autofocus={(autofocus && type === "to_investigate" && undecided) || undefined}
      />
      <Glyph class="toned" />{defectTypeLabels[type]}
    </label>
  {/each}
</fieldset>
<Field label="Description">
  <textarea
    rows="3"
    placeholder="What is wrong, for whoever meets this failure next"
    bind:value={verdict.description}
    data-autofocus={autofocus || undefined}></textarea>
</Field>
<Field label="Ticket">
  <input
    spellcheck="false"
    placeholder="A link or a key"
    bind:value={() => verdict.link ?? "", (typed) => (verdict.link = typed || null)}
  />
</Field>

<style>
  label {
    position: relative;
    flex: auto;
    justify-content: center;
    height: 32px;
    padding: 0 8px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    font-weight: 500;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--tone-fill);
    background: color-mix(in srgb, var(--tone-fill) 13%, transparent);
    box-shadow: inset 0 0 0 1px var(--tone-fill);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
</style>
