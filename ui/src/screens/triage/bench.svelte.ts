// What is on the tester's bench in one run: its groups, the chosen group and test, and the selections.
//
// The route's `group` is the one that a link led to, and `chosen` the one that the user has since moved to. They are
// apart so that moving does not load the list again.
import { SvelteSet } from "svelte/reactivity";

import { api, type FailureAnalysis, type GroupDetail, type GroupList, type GroupRow, type Page } from "$/api";
import { paged, type PagedList, type Query, query } from "$/state/data.svelte";
import { route, setParams } from "$/state/router.svelte";

import { currentFilter, isFiltered } from "./filter";

export type Groups = GroupList & Page<GroupRow> & { linked: number | null };

export class Bench {
  readonly run: number;
  readonly groups: PagedList<GroupRow, Groups>;
  readonly detail: Query<GroupDetail>;
  readonly selectedGroups = new SvelteSet<number>();
  readonly selectedTests = new SvelteSet<number>();
  readonly #asked: Query<FailureAnalysis>;

  readonly order: number[] = $derived.by(() => this.groups.value?.order ?? []);

  readonly chosen: number | undefined = $derived.by(() => {
    const [linked, moved] = [route.number("group"), route.number("chosen")];
    const listIsBehind = (this.groups.value?.linked ?? undefined) !== linked;
    if (listIsBehind && (moved ?? linked)) return moved ?? linked;
    const named = [moved, linked].find((group) => group && this.order.includes(group));
    const workIsDone = this.groups.value?.summary.left_to_judge === 0 && !isFiltered();
    return named ?? (workIsDone ? undefined : this.order[0]);
  });

  /** The test of the shown group whose result is shown. */
  readonly member: FailureAnalysis | undefined = $derived.by(() => {
    const [asked, detail] = [this.#asked.value, this.detail.value];
    return asked && asked.failure.group === detail?.group.id ? asked : detail?.lead;
  });

  /** Call it while a component is set up. */
  constructor(run: number) {
    this.run = run;
    this.groups = paged(async (range) => {
      const filter = currentFilter();
      const list = await api.groups(run, filter, range);
      return { ...list, ...list.groups, linked: filter.unfolded };
    });
    this.detail = query(() => (this.chosen ? api.group(run, this.chosen) : undefined));
    this.#asked = query(() => {
      const test = route.number("test");
      return test ? api.failureAnalysis(run, test) : undefined;
    });

    // A link may name a test alone.
    $effect(() => {
      const failure = this.#asked.value?.failure;
      if (failure && failure.test_id === route.number("test") && !route.text("group") && !route.text("chosen"))
        setParams({ group: failure.group });
    });
    $effect(() => {
      void this.chosen;
      this.selectedTests.clear();
    });
    // Nothing out of sight is ever judged.
    $effect(() => {
      const listed = new Set(this.order);
      for (const group of this.selectedGroups) if (!listed.has(group)) this.selectedGroups.delete(group);
    });
  }

  /** Names the run too, so that a newer one does not take its place in the middle of the work. */
  choose(group: number | undefined, test?: number): void {
    setParams({ run: this.run, chosen: group, test });
  }

  /** As {@link choose}, for a group that the list may not hold yet. */
  reveal(group: number | undefined, test?: number): void {
    setParams({ run: this.run, group, chosen: undefined, test });
  }

  step(by: number): void {
    const next = this.order[this.order.indexOf(this.chosen ?? 0) + by];
    if (next) this.choose(next);
  }

  /** Goes on to the nearest group that is not among `judged`, downwards where there is one. */
  moveOn(judged: number[]): void {
    const at = this.order.indexOf(this.chosen ?? 0);
    const done = new Set(judged);
    const next = [...this.order.slice(at), ...this.order.slice(0, at).reverse()].find((group) => !done.has(group));
    const wasLast = this.groups.value?.summary.left_to_judge === 1 && !this.detail.value?.group.known && !isFiltered();
    setParams({ run: this.run, group: undefined, chosen: wasLast ? undefined : next, test: undefined });
  }

  clearSelection(): void {
    this.selectedGroups.clear();
    this.selectedTests.clear();
  }
}

export function toggle(selection: Set<number>, id: number | undefined): void {
  if (id && !selection.delete(id)) selection.add(id);
}
