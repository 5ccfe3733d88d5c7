// What each cell of a room's sheet holds.

import { seatIn } from "../../../room/seat.ts";
import { type Cell, isFilled, type Line, textOf } from "../../syntax/sheet.ts";
import { HASH } from "../table/titles.ts";
import {
  explains,
  isAside,
  isBlock,
  isCaption,
  isDate,
  isLandmark,
  isLegendHeading,
  isSurelyTitle,
  isTotal,
} from "./words.ts";

export type Kind =
  | "empty"
  | "dot"
  /** `O` or `P`. */
  | "seat"
  /** `X` or `#`. */
  | "cross"
  | "label"
  /** Several labels in one cell, parted otherwise than the cells are. */
  | "labels"
  /** Several marks with a separator between, which a slip of the hand has left in one cell. */
  | "marks"
  /** A row's or a column's name, such as `B` or `Row 2`. */
  | "letter"
  | "landmark"
  /** Part of a legend or of a total. */
  | "aside"
  | "title"
  /** Anything else, which may be a name or a slip. */
  | "word";

export interface Square extends Cell {
  kind: Kind;
  /** How far to the right it is: its column or, between spaces, its character. */
  x: number;
}

const LABEL =
  /^(?:(?:seat|desk|table|pc|좌석|\p{L}) )?(?=\D{0,6}\d)(?!\d{7})[\p{L}\d]{1,8}(?:[-_/.]?\b[\p{L}\d]{1,4}){0,2}$/iu;
const FRACTION = /^\d+\.\d*[1-9]\d*$/;
const LETTER = /^(?:[a-z]|([a-z])\1|a[a-z]|row \w{1,3}|\w{1,3}[열행排]|(?:[a-z]|\d+)[.:)])$/i;

const MOST_WORDS = 100;
const USUAL_KINDS = new Map<string, Kind>(
  Object.entries({ "": "empty", ".": "dot", O: "seat", P: "seat", X: "cross" } as const),
);

export function kindOfText(text: string): Kind {
  const usual = USUAL_KINDS.get(text);
  if (usual) return usual;
  if (/^[OPX]{3,}$/.test(text)) return "word";
  const { label } = seatIn(text);
  if (/^[OP]$/i.test(label)) return "seat";
  if (/^[X#]$/i.test(label)) return "cross";
  if (LETTER.test(text) && !/^(?:oo|pp|xx)$/i.test(text)) return "letter";
  if (isNearlyMarks(text) && /[OPX].*[\s,;|].*[OPX]/i.test(text)) return "marks";
  if (isLandmark(text) || isBlock(text)) return "landmark";
  if (isAside(text)) return "aside";
  if (isLabel(label)) return isSurelyTitle(label) ? "title" : "label";
  if (areSeveralLabels(text)) return "labels";
  return isSurelyTitle(text) ? "title" : "word";
}

/** At most one of its letters is no mark. */
export const isNearlyMarks = (text: string): boolean => text.replace(/[OPX]|[^\p{L}\uFFFD]/giu, "").length < 2;

function areSeveralLabels(text: string): boolean {
  const words = text
    .replace(/\(.*?\)/g, "")
    .split(/[\s,;|]+/, MOST_WORDS)
    .filter(Boolean);
  const labels = words.filter((word) => isLabel(word) || /^[X#]$/i.test(word)).length;
  return labels > 1 && 2 * labels > words.length && !isCaption(words[0]) && !isDate(text);
}

const isLabel = (text: string): boolean => text.length < 24 && LABEL.test(text) && !FRACTION.test(text);

export const isNumber = ({ kind, text }: Square): boolean => kind === "label" && /^\d+$/.test(seatIn(text).label);

export const countOf = (squares: Square[], ...kinds: Kind[]): number =>
  squares.reduce((sum, { kind }) => sum + Number(kinds.includes(kind)), 0);

/** Whether a room with these squares is in labels. A few of its seats may have none. */
export const areLabelled = (squares: Square[]): boolean =>
  countOf(squares, "label", "labels") > 3 * countOf(squares, "seat");

/** Whether it could only stand among the seats, or in a ruler. */
export const isOfRoom = ({ kind }: Square): boolean =>
  kind !== "empty" && kind !== "landmark" && kind !== "aside" && kind !== "title" && kind !== "word";

/** `isUnderLegend`: the lines since the heading of a legend have had no gap. */
export function squaresOf(line: Line, isUnderLegend = false): Square[] {
  const isSpaced = line.separator === " " || line.separator === "";
  const squares = line.cells.map((cell, i) => squareOf(cell, isSpaced ? cell.from : i));
  const marks = isUnderLegend ? line.filled.filter((text) => /^[OPX#]$/i.test(text)) : [];
  const isLegend = isUnderLegend && new Set(marks).size === marks.length && countOf(squares, "label") === 0;
  if (isLegend) return squares.map((square) => (square.text ? { ...square, kind: "aside" } : square));
  if (line.separator === " " && HASH.test(line.raw) && countOf(squares, "seat", "cross", "label", "dot") === 1)
    return asTitle(squares);
  if (squares.every((square) => square.kind === "empty" || isOfRoom(square))) return squares;
  const filled = squares.filter(isFilled);
  const isNumberedTitle = filled.length === 2 && countOf(filled, "title") === 1 && isNumber(filled[0]);
  if (isNumberedTitle || isBlock(textOf(line))) return asTitle(squares);
  return line.separator === " " ? withWordsJoined(line, squares) : withPairs(squares);
}

const asTitle = (squares: Square[]): Square[] =>
  squares.map((square) => (square.text ? { ...square, kind: "title" } : square));

/** A word that is merged over more cells than a desk is nobody's name. */
function squareOf({ text, from, to, written, address, merged }: Cell, x: number): Square {
  const kind = kindOfText(text);
  return {
    text,
    from,
    to,
    written,
    address,
    merged,
    kind: kind === "word" && merged && merged.cols > 2 ? "title" : kind,
    x,
  };
}

export const startsLegend = ({ filled }: Line): boolean =>
  filled.length === 1 && isLegendHeading(filled[0]) && !/:./.test(filled[0]);

/** Between spaces, a line of words is one square. */
function withWordsJoined(line: Line, squares: Square[]): Square[] {
  const text = textOf(line);
  const whole: Square = { ...squareOf({ ...squares[0], text }, squares[0].x), to: squares[squares.length - 1].to };
  const ofRoom = squares.filter(isOfRoom).length;
  const words = squares.length - ofRoom;
  const isHeaded = HASH.test(text) ? 2 * words >= ofRoom : isCaption(squares[0].text) && words >= ofRoom;
  if (whole.kind === "landmark" || whole.kind === "aside") return [whole];
  if (isHeaded && !/^row:$/i.test(squares[0].text)) return [{ ...whole, kind: "title" }];
  if (countOf(squares, "landmark") === words || countOf(squares, "seat") > 0) return squares;
  const isRow = ofRoom > words && (whole.kind !== "title" || ofRoom > 2 * words);
  return isRow ? squares : [whole];
}

/** A mark and its meaning, a total and its numbers, or a caption and its value. Seats never follow such a pair. */
function withPairs(given: Square[]): Square[] {
  const squares = [...given];
  for (const [i, { kind, text }] of given.entries()) {
    const next = given[i + 1];
    const isFirst = i === 0 || !isOfRoom(squares[i - 1]);
    if (!next || !isFirst) continue;
    const rest = given.slice(i + 1);
    const isLast = !given[i + 2] || !isOfRoom(given[i + 2]) || explains(given[i + 2].text, given[i + 3]?.text ?? "");
    const set = (length: number, as: Kind): void => {
      for (let at = i; at < i + length; at++) squares[at] = given[at].text ? { ...given[at], kind: as } : given[at];
    };
    if (explains(text, next.text) && isLast) set(2, "aside");
    else if (isTotal(text) && rest.every((square) => isNumber(square) || !isOfRoom(square)))
      set(1 + rest.length, "aside");
    else if ((kind === "title" || kind === "word") && isCaption(text) && isLast && next.kind !== "seat")
      set(2, "title");
  }
  return squares;
}
