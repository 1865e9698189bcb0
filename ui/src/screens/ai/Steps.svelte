<!-- @component What a model did, in order. With `working`, the last step is still going on. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";

  const { steps, working }: { steps: string[]; working?: boolean } = $props();
</script>

<ol class="small muted" aria-label="Steps">
  {#each steps as step, at (at)}
    <li class="row">
      {#if working && at === steps.length - 1}<span class="turning"><LoaderCircle /></span>{:else}<Check />{/if}
      <span class="step truncate" title={step}>{step}</span>
    </li>
  {/each}
</ol>

<style>
  li {
    min-height: 20px;
  }
  .step::first-letter {
    text-transform: uppercase;
  }
  .turning {
    display: flex;
  }
  @media (prefers-reduced-motion: no-preference) {
    .turning {
      animation: turn 1.2s linear infinite;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
