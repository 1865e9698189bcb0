// Work on a file that the user chooses in a native dialog.
import { api } from "$/api";
import { act } from "$/state/data.svelte";

type Work = (path: string) => Promise<unknown>;

const onChoice = (choice: Promise<string | null | undefined>, work: Work): Promise<unknown> =>
  act(choice.then((path) => (path ? work(path) : undefined)));

export const withPicked = (title: string, kind: "file" | "folder", work: Work): Promise<unknown> =>
  onChoice(
    api.pickPaths(title, kind).then(([path]) => path),
    work,
  );

export const withSavePath = (title: string, name: string, work: Work): Promise<unknown> =>
  onChoice(api.pickSavePath(title, name), work);
