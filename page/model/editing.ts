import { holdsNumbers, type Position } from "../../lib/puzzles/board.ts";
import type { Story } from "../../lib/puzzles/story.ts";
import { dialectOf } from "../../lib/read/dialects/index.ts";
import { quote } from "../../lib/words.ts";
import { brushesFor } from "./brushes.ts";
import { changesFor } from "./cell-edits.ts";
import { afterChanges } from "./desk.ts";
import { shownOn } from "./shown.ts";
import { type Action, deskOf, type State, withDesk } from "./state.ts";

export const setCells =
  (cells: string[][]): Action =>
  (state) => {
    const desk = deskOf(state);
    const changes = changesFor(desk, cells);
    if (changes) return { ...withDesk(state, afterChanges(desk, changes)), step: 0 };
    return {
      ...state,
      notice: "The board would not read back that way, as its text is written. Change the text instead.",
    };
  };

/** In the middle of a solution, the cell to change is the one whose tile is on show. */
function setCell(state: State, shownAt: Position, story: Story | undefined, cellFor: (old: string) => string): State {
  const at = state.step > 0 && story?.originOf ? story.originOf(state.step - 1, shownAt) : shownAt;
  if (!at) {
    return { ...state, step: 0, notice: "That cell is empty only at this step. Here is the board as it was given." };
  }
  const [r, c] = at;
  const cells = shownOn(deskOf(state)).cells;
  if (cells?.[r]?.[c] === undefined) return state;
  return { ...setCells(cells.with(r, cells[r].with(c, cellFor(cells[r][c]))))(state), cursor: at, typed: "" };
}

export const paint =
  (at: Position, story?: Story): Action =>
  (state) => {
    const kinds = brushesFor(shownOn(deskOf(state))).map(({ cell }) => cell);
    return setCell(state, at, story, (old) => state.brush ?? kinds[(kinds.indexOf(old) + 1) % kinds.length]);
  };

/** On a board of numbers, digits that follow one another make one number. */
export const type =
  (key: string, story?: Story): Action =>
  (state) => {
    const { puzzle, cells = [] } = shownOn(deskOf(state));
    const { alphabet } = puzzle;
    const isDigit = /\d/.test(key) && holdsNumbers(cells);
    const typed = isDigit ? state.typed + key : key;
    if (!dialectOf(puzzle.name).isCell(typed)) {
      return { ...state, notice: `${quote(key)} is not a cell of ${puzzle.id}.` };
    }
    const next = setCell(state, state.cursor, story, () => alphabet.show([[typed]])[0][0]);
    return { ...next, typed: isDigit ? typed : "" };
  };

export const moveCursor =
  ([down, across]: Position): Action =>
  (state) => {
    const { cells = [[]] } = shownOn(deskOf(state));
    const within = (place: number, places: number): number => Math.max(0, Math.min(place, places - 1));
    const row = within(state.cursor[0] + down, cells.length);
    return { ...state, cursor: [row, within(state.cursor[1] + across, cells[row].length)], typed: "" };
  };
