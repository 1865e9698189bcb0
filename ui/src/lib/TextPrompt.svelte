<!-- @component A dialog that asks for one line of text. -->
<script lang="ts">
  import Dialog from "./Dialog.svelte";
  import Field from "./Field.svelte";

  interface Props {
    title: string;
    message?: string;
    label: string;
    action: string;
    onsubmit: (text: string) => unknown;
    close: () => void;
  }

  const { title, message, label, action, onsubmit, close }: Props = $props();

  let text = $state("");
</script>

<Dialog {title} {action} {close} onsubmit={() => onsubmit(text)}>
  {#if message}<p class="prose">{message}</p>{/if}
  <Field {label}><input bind:value={text} data-autofocus /></Field>
</Dialog>
