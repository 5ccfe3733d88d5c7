// What one puzzle has on the page: its text, with the history of that text, and its rules.

import { history, historyField, isolateHistory } from "@codemirror/commands";
import { type ChangeSpec, EditorState, type Extension, type StateCommand, type Transaction } from "@codemirror/state";
import { requirePuzzle } from "../../lib/puzzles/index.ts";
import type { Puzzle } from "../../lib/puzzles/puzzle.ts";
import type { Entry } from "../../lib/read/entry.ts";
import { read } from "../../lib/read/reader.ts";

export interface Desk {
  puzzle: Puzzle;
  editor: EditorState;
  /** What led to `editor`, so that the text box can follow without losing its place. */
  transaction?: Transaction;
  text: string;
  /** At least one. */
  entries: Entry[];
  /** A sentence for each sheet that holds no board. */
  passedOver: string[];
  /** The board on show, from 0. */
  shown: number;
}

export interface SavedDesk {
  puzzle: string;
  shown: number;
  editor: unknown;
}

const FIELDS = { history: historyField };

export function deskFor(puzzle: Puzzle, editor: EditorState, shown: number): Desk {
  const text = editor.doc.toString();
  const passedOver: string[] = [];
  const entries = read(text, { puzzle: puzzle.name, onPassedOver: ({ message }) => passedOver.push(message) });
  return { puzzle, editor, text, entries, passedOver, shown: Math.min(shown, entries.length - 1) };
}

export function newDesk(puzzle: Puzzle, extensions: Extension): Desk {
  return deskFor(
    puzzle,
    EditorState.create({ doc: puzzle.examples[0].join("\n"), extensions: [history(), extensions] }),
    0,
  );
}

export function restoredDesk({ puzzle, shown, editor }: SavedDesk, extensions: Extension): Desk {
  return deskFor(
    requirePuzzle(puzzle),
    EditorState.fromJSON(editor, { extensions: [history(), extensions] }, FIELDS),
    shown,
  );
}

export function savedDesk({ puzzle, shown, editor }: Desk, withHistory: boolean): SavedDesk {
  return { puzzle: puzzle.name, shown, editor: editor.toJSON(withHistory ? FIELDS : undefined) };
}

export function afterTransaction(desk: Desk, transaction: Transaction): Desk {
  const editor = transaction.state;
  return { ...(transaction.docChanged ? deskFor(desk.puzzle, editor, desk.shown) : desk), editor, transaction };
}

/** A step of its own in the history. */
export function afterChanges(desk: Desk, changes: ChangeSpec): Desk {
  return afterTransaction(desk, desk.editor.update({ changes, annotations: isolateHistory.of("full") }));
}

export function withText(desk: Desk, insert: string): Desk {
  return insert === desk.text ? desk : { ...afterChanges(desk, { from: 0, to: desk.text.length, insert }), shown: 0 };
}

export function afterCommand(desk: Desk, command: StateCommand): Desk {
  let result = desk;
  command({ state: desk.editor, dispatch: (transaction) => (result = afterTransaction(desk, transaction)) });
  return result;
}
