<!-- @component Quarantines or accepts failures of a run. `subject` names them for the user. -->
<script lang="ts">
  import { type Act, api, type Target, type WaiverKind } from "$/api";
  import Dialog from "$/lib/Dialog.svelte";
  import Field from "$/lib/Field.svelte";
  import { plural } from "$/lib/format";
  import Select from "$/lib/Select.svelte";

  interface Props {
    kind: WaiverKind;
    run: number;
    targets: Target[];
    subject: string;
    ondone: (act: Act) => void;
    close: () => void;
  }

  const { kind, run, targets, subject, ondone, close }: Props = $props();

  const words = {
    quarantine: {
      action: "Quarantine",
      reach:
        "The gate will let through the failures seen in the last 30 runs, but no other failure and no other test. For a test that has only failed steadily, a pass ends it.",
      example: "e.g. Races with the mail queue",
    },
    acceptance: {
      action: "Accept",
      reach: "The gate will let this failure through until the test passes, but no other failure and no other test.",
      example: "e.g. The fix is due this week",
    },
  };
  const terms = [1, 3, 7, 14, 30, 90].map((value) => ({ value, label: plural(value, "day") }));
  const { action, reach, example } = $derived(words[kind]);

  let reason = $state("");
  let days = $state(14);

  const save = async (): Promise<void> => ondone(await api.waive({ kind, run, targets, reason, days }));
</script>

<Dialog title="{action} {subject}" {action} disabled={!reason.trim()} {close} onsubmit={save}>
  <p class="muted">{reach}</p>
  <Field label="Reason"><input placeholder={example} bind:value={reason} data-autofocus /></Field>
  <Field label="Expires in"><Select label="Expires in" options={terms} bind:value={days} /></Field>
</Dialog>
