// Where the window is, and the way back. The history is kept here because WebKit rations its own.
export type Params = Record<string, string | number | null | undefined>;

interface Location {
  screen: string;
  params: Record<string, string>;
}

let trail = $state.raw<Location[]>([{ screen: "triage", params: {} }]);
let position = $state(0);
// Changed key by key, so that a query depends only on the parameters that it reads.
const current = $state<Location>({ screen: "triage", params: {} });

export const route = {
  get screen(): string {
    return current.screen;
  },
  get canGoBack(): boolean {
    return position > 0;
  },
  get canGoForward(): boolean {
    return position < trail.length - 1;
  },
  text: (name: string): string | undefined => current.params[name],
  number: (name: string): number | undefined => (current.params[name] ? Number(current.params[name]) : undefined),
};

function present(params: Params): Record<string, string> {
  const entries = Object.entries(params).map(([name, value]) => [name, String(value ?? "")] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}

function show(at: number): void {
  const location = trail[at];
  if (!location) return;
  position = at;
  current.screen = location.screen;
  for (const name in current.params) if (!(name in location.params)) Reflect.deleteProperty(current.params, name);
  Object.assign(current.params, location.params);
}

/** Opens a screen. The project and the run stay as they are unless `params` names them. */
export function go(screen: string, params: Params = {}): void {
  const { project, run } = current.params;
  const location = { screen, params: present({ project, run: "project" in params ? undefined : run, ...params }) };
  if (JSON.stringify(location) === JSON.stringify(trail[position])) return;
  trail = [...trail.slice(0, position + 1), location];
  show(position + 1);
}

/** Changes parameters of this screen, such as a filter or the chosen row, without a step in the history. */
export function setParams(params: Params): void {
  trail = trail.with(position, { screen: current.screen, params: present({ ...current.params, ...params }) });
  show(position);
}

export const back = (): void => show(position - 1);
export const forward = (): void => show(position + 1);

/** For an `<a>` that does what {@link go} does. */
export function href(screen: string, params: Params = {}): string {
  return `#${screen}?${new URLSearchParams(present(params))}`;
}

export function follow(link: string): void {
  const [screen = "", search] = link.slice(1).split("?");
  go(screen, Object.fromEntries(new URLSearchParams(search)));
}
