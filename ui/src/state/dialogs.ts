import { type Component, mount, unmount } from "svelte";

import Confirm from "$/lib/Confirm.svelte";

/** Shows a component that is built on `Dialog`, and resolves when it has called its `close`. */
export function openDialog<Props extends { close: () => void }>(
  dialog: Component<Props>,
  props: Omit<Props, "close">,
): Promise<void> {
  const opener = document.activeElement;
  return new Promise((resolve) => {
    let open = true;
    const close = (): void => {
      if (!open) return;
      open = false;
      void unmount(shown);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      resolve();
    };
    const shown = mount(dialog, { target: document.body, props: { ...props, close } as Props });
  });
}

/** Asks before something that cannot be undone. `action` is the button's title. */
export async function confirm(question: { title: string; message: string; action: string }): Promise<boolean> {
  let agreed = false;
  await openDialog(Confirm, { ...question, onagree: () => (agreed = true) });
  return agreed;
}
