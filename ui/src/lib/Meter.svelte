<!-- @component A share from 0 to 1 as a bar. It takes the tone of what it is in, or else the accent. -->
<script lang="ts">
  const { label, value }: { label: string; value: number } = $props();
</script>

<span role="meter" aria-label={label} aria-valuenow={Math.round(value * 100)}>
  <i style:width="{value * 100}%"></i>
</span>

<style>
  span {
    display: block;
    width: 100%;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }
  i {
    display: block;
    height: 100%;
    border-radius: 2px;
    background: var(--tone-fill, var(--accent-fill));
  }
</style>
