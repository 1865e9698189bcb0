// Turns key presses into commands.
import { enabledCommands, runCommand } from "$/state/commands";

const SEQUENCE_MS = 1500;
/** A text field keeps these for itself. */
const EDITING = /^mod\+(shift\+)?[acvxyz]$/;

let prefix = { keys: "", until: 0 };

function spell(event: KeyboardEvent): string {
  // On a layout without Latin letters, a key goes by its position.
  const key = /^\p{ASCII}+$/u.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  const shifted = event.shiftKey && /^[a-z]/.test(key);
  return [(event.ctrlKey || event.metaKey) && "mod", event.altKey && "alt", shifted && "shift", key]
    .filter(Boolean)
    .join("+");
}

export function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || document.querySelector("dialog[open]")) return;
  const pressed = spell(event);
  const typing =
    event.target instanceof Element && event.target.matches("input:not([type=checkbox], [type=radio]), textarea");
  if (typing && (!pressed.startsWith("mod+") || EDITING.test(pressed))) return;

  const keys = event.timeStamp < prefix.until ? `${prefix.keys} ${pressed}` : pressed;
  const commands = enabledCommands();
  const command = commands.find((command) => command.keys === keys);
  const begun = commands.some((command) => command.keys?.startsWith(`${keys} `));
  prefix = { keys, until: begun ? event.timeStamp + SEQUENCE_MS : 0 };
  if (command || begun) event.preventDefault();
  if (!event.repeat || command?.repeats) void runCommand(command);
}
