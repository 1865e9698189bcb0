import { MediaQuery } from "svelte/reactivity";

import type { Theme } from "$/api";

const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
let choice = $state((localStorage.getItem("theme") ?? "system") as Theme);

export const theme = {
  get choice(): Theme {
    return choice;
  },
  set choice(chosen: Theme) {
    choice = chosen;
    localStorage.setItem("theme", chosen);
  },
  get dark(): boolean {
    return choice === "system" ? systemIsDark.current : choice === "dark";
  },
};
