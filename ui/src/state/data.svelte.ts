// How screens read and change data. Whatever is read here is read again after any change, the CLI's included.
import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";

import type { Page, Range } from "$/api";

import { toastError } from "./toasts.svelte";

let revision = $state(0);

/** Has every query on screen load again. */
export function refresh(): void {
  revision += 1;
}

/** Makes a change and refreshes. A failure is shown as a toast and gives `undefined`. */
export async function act<T>(change: Promise<T>): Promise<T | undefined> {
  try {
    return await change;
  } catch (error) {
    toastError(error);
    return undefined;
  } finally {
    refresh();
  }
}

export interface Query<T> {
  /** The last answer. It stays while the next one loads, so that nothing flickers. */
  readonly value: T | undefined;
  readonly error: string | undefined;
}

/**
 * Calls `load` now, when state that it reads changes, and after each refresh. Call it while a component is set up.
 * `load` may return `undefined` while there is nothing to ask for.
 */
export function query<T>(load: () => Promise<T> | undefined): Query<T> {
  let settled = $state.raw<{ value?: T; error?: string }>({});
  // One request at a time: however many keys are typed meanwhile, only one more follows it.
  let asking: "no" | "yes" | "in vain" = "no";
  let retries = $state(0);
  function settle(answer: typeof settled): void {
    if (asking === "in vain") retries += 1;
    else settled = answer;
    asking = "no";
  }
  $effect(() => {
    void [revision, retries];
    if (asking !== "no") return void (asking = "in vain");
    (load() ?? Promise.resolve(undefined)).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error: String(error) }),
    );
    asking = "yes";
  });
  return {
    get value() {
      return settled.value;
    },
    get error() {
      return settled.error;
    },
  };
}

/** A long list, of which only the pages in sight are loaded. Its `value` is the page that was loaded first. */
export interface PagedList<T, P extends Page<T> = Page<T>> extends Query<P> {
  /** `undefined` until its page has come. */
  at(index: number): T | undefined;
  /** Among the rows that have come, or -1. */
  indexOf(wanted: (row: T) => boolean): number;
  /** Loads the rows that have come into sight. */
  show(first: number, last: number): void;
  /** The row, once its page has come. */
  fetch(index: number): Promise<T | undefined>;
}

const PAGE_SIZE = 100;
const pageOf = (index: number): number => Math.floor(index / PAGE_SIZE);

/** As {@link query}, for a list that Rust pages. */
export function paged<P extends Page<unknown>>(
  load: (range: Range) => Promise<P> | undefined,
): PagedList<P["rows"][number], P> {
  const request = (page: number): Promise<P> | undefined => load({ offset: page * PAGE_SIZE, limit: PAGE_SIZE });
  let inSight = [0];
  const loaded = query(async () => {
    const answers = await Promise.all(inSight.map(async (page) => [page, await request(page)] as const));
    return { first: answers[0]?.[1], pages: new SvelteMap(answers.map(([page, answer]) => [page, answer?.rows])) };
  });

  // One page at a time, so that the pages which a quick scroll passes over are never asked for.
  let filling = false;
  async function fill(): Promise<void> {
    const pages = loaded.value?.pages;
    const page = inSight.find((page) => !pages?.has(page));
    if (filling || !pages || page === undefined) return;
    filling = true;
    pages.set(page, (await request(page)?.catch(toastError))?.rows);
    filling = false;
    await fill();
  }

  const at = (index: number): P["rows"][number] | undefined =>
    loaded.value?.pages.get(pageOf(index))?.[index % PAGE_SIZE];
  return {
    get value() {
      return loaded.value?.first;
    },
    get error() {
      return loaded.error;
    },
    at,
    indexOf(wanted) {
      for (const [page, rows] of loaded.value?.pages ?? []) {
        const index = rows?.findIndex(wanted) ?? -1;
        if (index >= 0) return page * PAGE_SIZE + index;
      }
      return -1;
    },
    show(first, last) {
      inSight = pageOf(first) === pageOf(last) ? [pageOf(first)] : [pageOf(first), pageOf(last)];
      void untrack(fill);
    },
    async fetch(index) {
      return at(index) ?? (await request(pageOf(index)))?.rows[index % PAGE_SIZE];
    },
  };
}
