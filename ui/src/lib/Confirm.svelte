<script lang="ts">
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    message: string;
    action: string;
    onagree: () => void;
    close: () => void;
  }

  const { title, message, action, onagree, close }: Props = $props();
</script>

<Dialog {title} {action} {close} width={440} danger onsubmit={onagree}><p class="prose">{message}</p></Dialog>
