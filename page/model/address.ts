// The part of the page's address after the #, which holds the puzzle with its rules, and the text.

import { BoardError } from "../../lib/errors.ts";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import { type Desk, deskFor, withText } from "./desk.ts";
import { type Action, withDesk } from "./state.ts";

const LONGEST_ADDRESS = 60_000;

export function addressOf({ puzzle, text, shown }: Desk): { address: string; holdsBoard: boolean } {
  const named = { puzzle: puzzle.name };
  const board = text.slice(0, LONGEST_ADDRESS);
  const whole = String(new URLSearchParams({ ...named, board, ...(shown > 0 && { show: String(shown + 1) }) }));
  const holdsBoard = whole.length <= LONGEST_ADDRESS;
  return { address: holdsBoard ? whole : String(new URLSearchParams(named)), holdsBoard };
}

/** The link's board takes the place of the text as any edit does, and so can be undone. */
export const follow =
  (address: string): Action =>
  (state) => {
    const fields = new URLSearchParams(address);
    try {
      const puzzle = requirePuzzle(fields.get("puzzle") ?? state.id);
      const { editor, text } = state.desks[puzzle.id];
      const desk = withText(deskFor(puzzle, editor, 0), fields.get("board") ?? text);
      const shown = Number(fields.get("show") ?? 1) - 1;
      return withDesk(state, { ...desk, shown: desk.entries[shown] ? shown : 0 });
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      return { ...state, notice: `The link cannot be opened. ${error.message}` };
    }
  };
