// Which lines of a long text are shown at first.
import type { LineKind } from "$/api";

/** One line, or with `hidden` a run of lines folded away. */
export interface Piece {
  start: number;
  hidden?: number;
}

/** A fold takes a line itself, so shorter runs stay. */
const SHORTEST_FOLD = 3;

export function pieces(lines: number, isShown: (line: number) => boolean): Piece[] {
  const found: Piece[] = [];
  for (let start = 0; start < lines;) {
    let end = start;
    while (end < lines && !isShown(end)) end += 1;
    if (end - start >= SHORTEST_FOLD) found.push({ start, hidden: end - start });
    else for (let line = start; line < end; line += 1) found.push({ start: line });
    if (end < lines) found.push({ start: end });
    start = end + 1;
  }
  return found;
}

/** The lines of a library's frames, with the source that Python prints under each. */
export function libraryLines(lines: string[], kinds: LineKind[]): Set<number> {
  const indent = (line: string): number => line.length - line.trimStart().length;
  const library = new Set<number>();
  let frameIndent = Infinity;
  kinds.forEach((kind, at) => {
    const depth = indent(lines[at] ?? "");
    if (kind === "library") frameIndent = depth;
    else if (kind !== "text" || depth <= frameIndent) frameIndent = Infinity;
    if (frameIndent < Infinity) library.add(at);
  });
  return library;
}

/** Many traces open with the whole message. */
export function repeatedLines(trace: string, message: string): number {
  const said = message.trim();
  const at = said ? trace.indexOf(said) : -1;
  return at < 0 || trace.slice(0, at).includes("\n") ? 0 : said.split("\n").length;
}
