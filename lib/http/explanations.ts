// Each puzzle's explanation, as JSON Schema.

import type { PuzzleId } from "../puzzles/index.ts";
import { described, exactly, listOf, ref, text, whole } from "./schema.ts";

const positions = listOf(ref("Position"));
const label = { type: ["string", "integer"] };
const moves = listOf(ref("Move"));

const PARTS: Record<PuzzleId, Record<string, object>> = {
  sichuan: {
    moves: described(moves, "The pairs, in the order in which they go"),
    stuck: described(listOf(ref("Stuck")), "The pairs that are left"),
  },
  blocks: {
    rounds: described(listOf(exactly({ cells: positions })), "The blocks that vanish in each round"),
    final: ref("Board"),
  },
  distancing: {
    violations: described(listOf(exactly({ people: positions, via: positions })), "The people who are too close"),
  },
  shisen: {
    moves: described(moves, "The pairs, in the order in which they go"),
    left: described(whole, "The tiles that the moves leave"),
    neverFree: described(positions, "Tiles that no play can remove"),
  },
  seating: {
    plan: described(listOf(text), "The room, with P on each seat of the plan"),
    leave: described(positions, "Who must get up"),
    free: described(positions, "The plan's seats that nobody holds yet"),
  },
};

const nameOf = (id: string): string => `${id[0].toUpperCase()}${id.slice(1)}Explanation`;

/** A record's `puzzle` may have rules, and so cannot tell a client which it holds. `Explanation` has the parts of all. */
export const EXPLANATIONS = {
  Move: exactly({ label, path: described(positions, "The two tiles and the bends between them") }),
  Stuck: exactly({ label, blockedBy: listOf(exactly({ at: ref("Position"), label })) }),
  ...Object.fromEntries(Object.entries(PARTS).map(([id, parts]) => [nameOf(id), exactly(parts)])),
  Explanation: described(
    exactly({}, Object.assign({}, ...Object.values(PARTS))),
    `One of ${Object.keys(PARTS).map(nameOf).join(", ")}`,
  ),
};
