<!-- @component A link from a verdict or a report. Only a web address can be followed; anything else is shown as text. -->
<script lang="ts">
  const { link, title }: { link: string; title?: string } = $props();
</script>

{#if /^https?:\/\//i.test(link)}
  <a class="link truncate" href={link} title={link}>{title || link}</a>
{:else}
  <span class="truncate">{title ? `${title}: ${link}` : link}</span>
{/if}
