// The page's one state, and what each thing that a user does makes of it. Nothing here touches the DOM.

import type { Extension, StateCommand, Transaction } from "@codemirror/state";
import { BoardError } from "../../lib/errors.ts";
import type { Position } from "../../lib/puzzles/board.ts";
import { PUZZLES, withSettings } from "../../lib/puzzles/index.ts";
import type { Moved } from "../../lib/puzzles/puzzle.ts";
import { settingOf } from "../../lib/puzzles/rules.ts";
import { afterCommand, afterTransaction, type Desk, deskFor, newDesk, withText } from "./desk.ts";

export interface State {
  /** By the puzzle's id. */
  desks: Record<string, Desk>;
  id: string;
  isPlaying: boolean;
  /** The cell that a click paints. Without one, a click goes through the kinds in turn. */
  brush?: string;
  cursor: Position;
  /** The digits that have been typed into the cell at the cursor. */
  typed: string;
  /** 0 shows the board as it was given, and `n` shows step `n` of its solution. */
  step: number;
  game: Game;
  notice?: string;
}

export interface Game {
  moves: Moved[];
  picked?: Position;
  isHinting?: boolean;
}

export type Action = (state: State) => State;

const NEW_GAME: Game = { moves: [] };

export function firstState(extensions: Extension = []): State {
  const desks = Object.fromEntries(PUZZLES.map((puzzle) => [puzzle.id, newDesk(puzzle, extensions)]));
  return { desks, id: PUZZLES[0].id, isPlaying: false, cursor: [0, 0], typed: "", step: 0, game: NEW_GAME };
}

export const deskOf = ({ desks, id }: State): Desk => desks[id];

/** When the board on show changes, its solution and its game start again. */
export function withDesk(state: State, desk: Desk): State {
  const old = deskOf(state);
  const isSameBoard = desk.entries[desk.shown] === old.entries[old.shown] && desk.puzzle === old.puzzle;
  const fresh = isSameBoard ? {} : { step: 0, game: NEW_GAME, typed: "", notice: undefined };
  return { ...state, ...fresh, desks: { ...state.desks, [desk.puzzle.id]: desk }, id: desk.puzzle.id };
}

const onDesk =
  (change: (desk: Desk) => Desk): Action =>
  (state) =>
    withDesk(state, change(deskOf(state)));

export const set =
  (fields: Partial<State>): Action =>
  (state) => ({ ...state, ...fields });

export const choosePuzzle =
  (id: string): Action =>
  (state) => ({ ...withDesk(state, state.desks[id]), brush: undefined });

export const chooseBoard = (shown: number): Action => onDesk((desk) => ({ ...desk, shown }));

/** The text is read again, as a rule may say what its cells mean. */
export const setRule =
  (rule: string, value: string): Action =>
  (state) => {
    const { puzzle, editor, shown } = deskOf(state);
    try {
      const setting = settingOf(rule, puzzle.rules[rule], value);
      return withDesk(state, deskFor(withSettings(puzzle, { ...puzzle.settings, [rule]: setting }), editor, shown));
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      return { ...state, notice: error.message };
    }
  };

export const replaceText = (text: string): Action => onDesk((desk) => withText(desk, text));

export const transact = (transaction: Transaction): Action => onDesk((desk) => afterTransaction(desk, transaction));

export const run = (command: StateCommand): Action => onDesk((desk) => afterCommand(desk, command));

export const goToLine = (number: number): Action =>
  onDesk((desk) => {
    const { from, to } = desk.editor.doc.line(Math.min(number, desk.editor.doc.lines));
    return afterTransaction(desk, desk.editor.update({ selection: { anchor: to, head: from }, scrollIntoView: true }));
  });
