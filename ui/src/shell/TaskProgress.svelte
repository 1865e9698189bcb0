<script lang="ts">
  import Button from "$/lib/Button.svelte";
  import Meter from "$/lib/Meter.svelte";
  import { cancelTask, type Task } from "$/state/task.svelte";

  const { task }: { task: Task } = $props();
</script>

<div class="task row floating">
  <div class="stack tight grow">
    <p class="row"><strong>{task.title}</strong><span class="truncate small muted">{task.detail}</span></p>
    <Meter label={task.title} value={task.done ?? 0} />
  </div>
  <Button disabled={task.cancelled} onclick={cancelTask}>Cancel</Button>
</div>

<style>
  .task {
    gap: 16px;
    width: 400px;
    padding: 10px 12px 14px 16px;
    animation: appear 0.15s 0.15s backwards;
  }
  strong {
    flex: none;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
