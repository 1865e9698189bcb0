// The only module that knows Tauri.
import { Channel, invoke } from "@tauri-apps/api/core";

import type { HostEvent } from "./generated/HostEvent";

/** Rejects with the error's text. */
export function call<Answer>(request: object): Promise<Answer> {
  return invoke("call", { request });
}

export function subscribe(listener: (event: HostEvent) => void): Promise<void> {
  return invoke("subscribe", { page: new Channel(listener) });
}

/** An attachment's bytes. */
export function attachment(content: string): Promise<ArrayBuffer> {
  return invoke("attachment", { content });
}
