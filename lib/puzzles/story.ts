// A solution as scenes. Pictures and the page draw these without knowing the puzzle.

import type { Labels } from "../room/labels.ts";
import type { Position } from "./board.ts";

export type Look = "empty" | "wall" | "person" | "table" | "floor";

export type Mark =
  /** A path that was taken, with its place in the order. */
  | { kind: "move"; points: Position[]; number: number }
  /** A path that is blocked or forbidden. */
  | { kind: "trouble"; points: Position[] }
  /** A cell that belongs with another of the same number. */
  | { kind: "numbered"; at: Position; number: number }
  | { kind: "vanish" | "blocker" | "partition" | "fault" | "offered" | "picked"; at: Position };

export interface Scene {
  caption: string;
  cells: string[][];
  marks: Mark[];
}

export interface Story {
  /** The outcome, in a sentence. */
  verdict: string;
  steps: number;
  /** Step `n`, from 0, drawn on the board as it stands before that step. Scene `steps` is the end. */
  scene(step: number): Scene;
  /** What the solution marks on the board as it was given. */
  overview(): Mark[];
  /** Where tiles move: the cell of the given board whose tile a scene shows at this place, if it shows one. */
  originOf?(step: number, at: Position): Position | undefined;
  /** The whole story in at most this many scenes, which is 2 or more. */
  panels(most: number): Scene[];
  legend: Partial<Record<Mark["kind"] | Look, string>>;
  /** What its words call the rows and columns, where that is not their number. */
  labels?: Labels;
  /** A better board, which could take the place of the given one. */
  proposal?: string[][];
}

/** A scene marks at most this many findings, and its caption says so, which keeps a picture readable. */
export const MOST_FINDINGS = 500;

/** More would be tiresome, where a panel can hold many steps or the first few tell the story. */
export const USUAL_PANELS = 12;

export const firstShown = (findings: number): string =>
  findings > MOST_FINDINGS ? ` (first ${MOST_FINDINGS} marked)` : "";
