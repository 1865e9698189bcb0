import { toast } from "$/state/toasts.svelte";

/** Takes a promise because WebKit grants the clipboard only during the click or key press itself. */
export async function copy(text: string | Promise<string>, what: string): Promise<void> {
  const blob = Promise.resolve(text).then((content) => new Blob([content], { type: "text/plain" }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])]);
  toast(`Copied ${what}`);
}
