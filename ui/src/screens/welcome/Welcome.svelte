<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FolderOpen from "@lucide/svelte/icons/folder-open";

  import Button from "$/lib/Button.svelte";
  import { runCommandById } from "$/state/commands";

  import logo from "../../../../icons/icon.svg";
</script>

<div class="welcome">
  <img src={logo} alt="" width="64" height="64" />
  <h1>Why is the run red?</h1>
  <p class="lead">
    Faultline turns a pile of failed tests into a few causes, each with its evidence. It remembers what you decide.
  </p>
  <div class="zone">
    <Download class="muted" />
    <h2>Drop a folder of test results here</h2>
    <p class="muted">
      JUnit XML, Allure, Playwright, TestNG, Robot Framework, Cucumber and more. One run or a whole history, zipped or
      not.
    </p>
    <div class="row">
      <Button variant="primary" icon={FolderOpen} onclick={() => runCommandById("open-folder")}>Open folder…</Button>
      <Button onclick={() => runCommandById("open-files")}>Open files…</Button>
    </div>
  </div>
  <p>
    Nothing at hand? <button type="button" class="link" onclick={() => runCommandById("open-sample")}>
      Explore the sample project
    </button>
  </p>
  <p class="small muted">Everything stays on this computer.</p>
</div>

<style>
  .welcome,
  .zone {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 6px;
    text-align: center;
  }
  .welcome {
    width: 560px;
    margin: auto;
    padding-bottom: 24px;
  }
  h1 {
    margin-top: 8px;
    font-size: var(--text-2xl);
    letter-spacing: -0.02em;
  }
  .lead {
    max-width: 440px;
    color: var(--text-2);
    font-size: var(--text-lg);
  }
  .zone {
    width: 100%;
    margin: 22px 0 16px;
    padding: 32px 72px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 14px;
    background: var(--sunken);
  }
  .zone > :global(svg) {
    width: 24px;
    height: 24px;
    margin-bottom: 4px;
  }
  h2 {
    font-size: var(--text-lg);
  }
  .row {
    --control: 32px;
    margin-top: 14px;
  }
</style>
