<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import X from "@lucide/svelte/icons/x";

  import Button from "$/lib/Button.svelte";
  import WorkProgress from "$/screens/ai/WorkProgress.svelte";
  import { runCommand } from "$/state/commands";
  import { currentTask } from "$/state/task.svelte";
  import { dismiss, toasts } from "$/state/toasts.svelte";

  import TaskProgress from "./TaskProgress.svelte";

  const task = $derived(currentTask());
</script>

<div class="toasts stack" role="status">
  {#each toasts() as toast (toast)}
    {const Glyph = $derived(toast.failed ? CircleAlert : CircleCheck)}
    <div class="toast row floating" data-tone={toast.failed ? "failed" : "passed"}>
      <Glyph class="toned" />
      <p class="grow prose">{toast.text}</p>
      {#if toast.action}
        <Button
          onclick={() => {
            dismiss(toast);
            void runCommand(toast.action);
          }}
        >
          {toast.action.title}
        </Button>
      {/if}
      <Button variant="quiet" icon={X} title="Dismiss" onclick={() => dismiss(toast)} />
    </div>
  {/each}
  <WorkProgress />
  {#if task}<TaskProgress {task} />{/if}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 10;
    right: 20px;
    bottom: 20px;
    align-items: end;
    gap: 8px;
  }
  .toast {
    max-width: 520px;
    padding: 6px 6px 6px 12px;
  }
  p {
    max-height: 40vh;
    overflow: auto;
  }
</style>
