import type { LucideProps } from "@lucide/svelte";
import type { Component } from "svelte";

/** Import one from `@lucide/svelte/icons/NAME`: the package's index would compile them all. */
export type Icon = Component<LucideProps>;
