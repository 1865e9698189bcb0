<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" bind:checked onchange={(event) => onchange?.(event.currentTarget.checked)} />
  <span>{label}</span>
  {#if hint}<small class="small muted">{hint}</small>{/if}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 8px;
  }
  /* The toolkit's own empty box is white in the dark theme too. */
  input:not(:checked) {
    appearance: none;
    border: 1px solid var(--text-3);
    border-radius: 3px;
  }
  input {
    width: 14px;
    height: 14px;
  }
  span {
    font-weight: 500;
  }
  small {
    grid-column: 2;
  }
</style>
