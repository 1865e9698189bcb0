<!-- @component Who decided what and when, in the project or about one group. -->
<script lang="ts">
  import { api, type AuditEntry, type AuditEvent } from "$/api";
  import Button from "$/lib/Button.svelte";
  import { date, dateTime, plural, splitName } from "$/lib/format";
  import Loaded from "$/lib/Loaded.svelte";
  import TicketLink from "$/lib/TicketLink.svelte";
  import TypeBadge from "$/lib/TypeBadge.svelte";
  import { act, query } from "$/state/data.svelte";
  import { href } from "$/state/router.svelte";
  import { workspace } from "$/state/workspace.svelte";

  const { group }: { group?: number } = $props();
  const STEP = 50;

  let limit = $state(STEP);
  const trail = query(() => api.auditTrail(workspace.project.id, group ?? null, { offset: 0, limit }));

  function deed(event: AuditEvent): string {
    if (event.kind === "verdict") return event.test ? `judged ${splitName(event.test).own}` : "judged the group";
    if (event.kind === "merge") return `merged ${plural(event.groups, "group")}`;
    if (event.kind === "waive") {
      const { kind, test, until } = event.waiver;
      return `${kind === "quarantine" ? "quarantined" : "accepted the failure of"} ${splitName(test).own} until ${date(until)}`;
    }
    return event.kind === "split" ? `split off ${plural(event.tests, "test")}` : "undid an earlier step";
  }

  function words(event: AuditEvent): string {
    if (event.kind === "verdict") return event.verdict.description;
    if (event.kind === "waive") return event.waiver.reason;
    return event.kind === "undo" ? "" : event.reason;
  }

  const undo = (entry: AuditEntry): unknown => act(api.undo(workspace.project.id, entry.act));
</script>

<Loaded query={trail}>
  {#snippet children({ rows, total })}
    <ol>
      {#each rows as entry, at (at)}
        {const { event } = $derived(entry)}
        <li class="row">
          <div class="grow">
            <p class="row wrap">
              <span class={["prose", { undone: entry.undone }]}>
                <strong>{entry.author || "Someone"}</strong>
                {deed(event)}
              </span>
              {#if event.kind === "verdict"}<TypeBadge type={event.verdict.defect_type} />{/if}
              {#if entry.undone}<span class="tag">Undone</span>{/if}
            </p>
            {#if words(event)}<p class="prose">{words(event)}</p>{/if}
            <p class="row small muted">
              <span class="number">{dateTime(entry.at)}</span>
              {#if event.kind === "verdict" && event.verdict.link}<TicketLink link={event.verdict.link} />{/if}
              {#if !group && entry.run && entry.group}
                <a class="link" href={href("triage", { run: entry.run, group: entry.group })}>Show the group</a>
              {/if}
            </p>
          </div>
          {#if !entry.undone}<Button variant="quiet" onclick={() => undo(entry)}>Undo</Button>{/if}
        </li>
      {:else}
        <li class="muted">Nobody has decided anything {group ? "about this group" : "in this project"} yet.</li>
      {/each}
    </ol>
    {#if total > rows.length}<div><Button onclick={() => (limit += STEP)}>Show earlier steps</Button></div>{/if}
  {/snippet}
</Loaded>

<style>
  li {
    padding: 8px 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .undone {
    text-decoration: line-through;
  }
</style>
