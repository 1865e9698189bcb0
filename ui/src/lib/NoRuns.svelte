<!-- @component What a screen shows in a project without runs. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";

  import { runCommandById } from "$/state/commands";

  import Button from "./Button.svelte";
  import Empty from "./Empty.svelte";
</script>

<Empty
  icon={FolderOpen}
  title="No runs in this project yet"
  text="Drop a folder of test results anywhere on this window."
>
  <Button variant="primary" onclick={() => runCommandById("open-folder")}>Open folder…</Button>
</Empty>
