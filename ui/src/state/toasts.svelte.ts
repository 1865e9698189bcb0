export interface Toast {
  text: string;
  failed?: boolean;
  action?: { title: string; run: () => unknown };
}

const SHOWN_MS = 6000;

let shown = $state.raw<Toast[]>([]);

export const toasts = (): Toast[] => shown;

export function dismiss(toast: Toast): void {
  shown = shown.filter((other) => other !== toast);
}

/** Confirms what was done. It replaces the last confirmation, so that quick work does not pile them up. */
export function toast(text: string, action?: Toast["action"]): void {
  const added = { text, action };
  shown = [...shown.filter((other) => other.failed), added];
  setTimeout(() => dismiss(added), SHOWN_MS);
}

/** Stays until it is dismissed. */
export function toastError(error: unknown): undefined {
  const text = String(error);
  shown = [...shown.filter((other) => other.text !== text), { text, failed: true }];
}
