<script lang="ts">
  import Section from "$/lib/Section.svelte";
  import AuditTrail from "$/screens/triage/AuditTrail.svelte";
</script>

<Section
  title="Audit trail"
  hint="Every verdict, merge and split in this project, newest first. Nothing is ever erased from it."
>
  <AuditTrail />
</Section>
