// The piece of evidence that was last clicked, shared by all that a group's panel holds.
import { createContext } from "svelte";

import type { Place } from "$/api";

interface ShownEvidence {
  shown: Extract<Place, { kind: "line" | "test" }> | undefined;
}

class Holder implements ShownEvidence {
  shown = $state.raw<ShownEvidence["shown"]>();
}

const [useEvidence, setEvidence] = createContext<ShownEvidence>();

export { useEvidence };
export const provideEvidence = (): ShownEvidence => setEvidence(new Holder());
