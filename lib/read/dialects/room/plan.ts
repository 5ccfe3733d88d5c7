// A room whose seats are separate cells, to its board. The words around the seats are no part of it.

import { LIMITS } from "../../../limits.ts";
import { isVerdict } from "../../../puzzles/index.ts";
import type { Labels } from "../../../room/labels.ts";
import { seatIn } from "../../../room/seat.ts";
import type { Question } from "../../entry.ts";
import { fault } from "../../faults.ts";
import { statesAnswer } from "../../keys.ts";
import { isFilled, spotOn, textOf } from "../../syntax/sheet.ts";
import { refuseDeadCells } from "../table/dead-cells.ts";
import { cropped, plainQuestion, questionOf, textsOf, unmerged } from "../table/grid.ts";
import { plainLabel } from "../table/rulers.ts";
import { floorAt, inColumns } from "./columns.ts";
import type { Room, Ruled } from "./edges.ts";
import { inMarks } from "./labelled.ts";
import { landmarksOn } from "./landmarks.ts";
import { holdsSeats, type PlanLine } from "./plan-lines.ts";
import type { Plan } from "./plan-section.ts";
import { namesOfColumns, rulersOfLabels, rulersOfMarks } from "./rulers.ts";
import { areLabelled, countOf, isNearlyMarks, isOfRoom, type Square } from "./squares.ts";

/** `contestSide` is that of a contest's rooms, which are pasted from code with any indentation and have no lettered columns. */
export function roomIn(plan: Plan, contestSide?: number): Question {
  const { above, below, size } = plan;
  if (plan.plain) return plainQuestion(plan.plain, plan.name);
  refuseAnswers(below);
  const front = mayBeInFrontRow(above.at(-1), plan.rows[0]) ? above.slice(-1) : [];
  const back = mayBeInBackRow(below[0], plan.rows[plan.rows.length - 1]) ? below.slice(0, 1) : [];
  refuseDeadCells([...front, ...back]);
  const whole = unmerged(gridOf([...front, ...plan.rows, ...back]), ({ text }) => /^[X#.]$/i.test(text));

  const asMarks = rulersOfMarks(whole, contestSide !== undefined);
  const isLabelled = holdsLabels(asMarks.grid);
  const isList = plan.rows.length > 1 && plan.rows.every(({ cells }) => cells.length <= 1);
  if (isLabelled && isList && !size) throw fault("listOfSeats");
  const ruled = isLabelled ? rulersOfLabels(whole, size !== undefined) : asMarks;
  const seats = extentOf(inColumns(ruled.grid, contestSide), isLabelled);
  refuseSecondRoom(plan, seats);

  const labels = labelsOf(ruled, seats, [...above, ...plan.rows, ...below]);
  const question = questionOf(seats, false, front.length > 0 ? undefined : plan.name, labels);
  if (!isLabelled) return { ...question, board: seats.map(({ cells }) => cells.map(markIn)) };
  refuseDoubtfulLabels(seats, plan);
  refuseBlankLine(plan);
  return inMarks(
    question,
    seats.map(({ cells }) => textsOf(cells)),
  );
}

/** Each blank line is a row of floor. */
function gridOf(lines: PlanLine[]): Room {
  return lines.flatMap((line, i) => {
    const height = line.isBlank ? Math.min(lines[i + 1].number - line.number, LIMITS.side) : 1;
    return Array.from({ length: height }, (_, r) => ({
      line: r === 0 ? line : { ...line, number: line.number + r },
      cells: line.squares.map(withoutMergeOfWords),
    }));
  });
}

/** Only a merged seat or wall bears on the rows and columns. */
const withoutMergeOfWords = (square: Square): Square =>
  square.merged && !isOfRoom(square) ? { ...square, merged: undefined } : square;

function refuseAnswers(lines: PlanLine[]): void {
  const line = lines.find((each) => isVerdict(textOf(each)) || statesAnswer(textOf(each)));
  if (line) throw fault("answerBelow", { text: textOf(line) }).placedAt(spotOn(line));
}

/** A word that touches a row of marks may be the name of someone who sits there. */
const mayBeInBackRow = (line: PlanLine | undefined, row: PlanLine): boolean =>
  line !== undefined && countOf(line.squares, "word") > 0 && countOf(row.squares, "seat") > 0;

/** Above the seats, one alone at their left edge is a title, unless it is nearly marks or has a word for each seat. */
function mayBeInFrontRow(line: PlanLine | undefined, row: PlanLine): boolean {
  if (!line || !mayBeInBackRow(line, row)) return false;
  const [word, ...others] = line.squares.filter(isFilled);
  if (isNearlyMarks(line.raw)) return true;
  if (line.separator === " " || line.separator === "") return line.cells.length === row.cells.length;
  return others.length > 0 || word.x > Number(row.squares.find(isOfRoom)?.x);
}

/** Of a grid whose rulers of marks are gone. A room with no mark at all is in labels too, for the errors that it gets. */
function holdsLabels(grid: Room): boolean {
  const squares = grid.flatMap(({ cells }) => cells);
  return areLabelled(squares) || countOf(squares, "seat", "cross") === 0;
}

/** The rows and columns from the first seat to the last. Only rows of labels may leave off their empty ends. */
function extentOf(grid: Room, mayBeRagged: boolean): Room {
  const isInside = (square: Square, c: number, cells: Square[]): boolean =>
    isOfRoom(square) ||
    square.kind === "word" ||
    (square.kind === "title" && [cells[c - 1], cells[c + 1]].some((next) => next && isOfRoom(next)));
  const rows = grid.filter(({ cells }) => cells.some(isInside));
  if (!rows.some(({ cells }) => cells.some(isOfRoom))) throw fault("noSeat");
  const left = Math.min(...rows.map(({ cells }) => cells.findIndex(isInside)));
  const right = Math.max(...rows.map(({ cells }) => cells.findLastIndex(isInside) + 1));
  const inner = cropped(grid, grid.indexOf(rows[0]), grid.indexOf(rows[rows.length - 1]) + 1, left, right);
  if (right - left > LIMITS.side) throw fault("manyColumns");
  return inner.map(({ line, cells }) => {
    const missing = mayBeRagged || !cells.some(isOfRoom) ? right - left - cells.length : 0;
    return { line, cells: [...cells, ...Array.from({ length: missing }, (_, i) => floorAt(left + cells.length + i))] };
  });
}

const markIn = ({ kind, text }: Square): string =>
  kind === "landmark" ? "" : kind === "seat" || kind === "cross" ? seatIn(text).label : text;

function labelsOf({ heads, names }: Ruled, seats: Room, lines: PlanLine[]): Labels | undefined {
  const columns = seats[0].cells.map(({ x }, c) => seats.find(({ cells }) => cells[c]?.text)?.cells[c].x ?? x);
  const labels = {
    rows: names && seats.map(({ line }) => plainLabel(names.get(line)?.text ?? "")),
    cols: heads && namesOfColumns(heads, seats),
    landmarks: landmarksOn(
      lines,
      seats.map(({ line }) => line.number),
      columns,
    ),
  };
  return Object.values(labels).some(Boolean) ? labels : undefined;
}

/** A second title on a line, over seats that start after an aisle, may be that of another room. */
function refuseSecondRoom({ above }: Plan, seats: Room): void {
  const isAisle = (c: number): boolean => seats.every(({ cells }) => !cells[c]?.text);
  const afterAisle = seats[0].cells.find((_, c) => c > 0 && isAisle(c - 1) && !isAisle(c));
  for (const line of afterAisle ? above.filter((each) => !holdsSeats(each)) : []) {
    const [first, ...others] = line.squares.filter(({ kind }) => kind === "title" || kind === "word");
    const startOf = ({ text }: Square): string => text.replace(/\d+|\s\S+$/g, "");
    const isOverOwnSeats = ({ x }: Square): boolean =>
      first.x < Number(afterAisle?.x) && x >= Number(afterAisle?.x) && x > first.x + 1;
    const second = others.find(
      (other) => isOverOwnSeats(other) && (startOf(other) === startOf(first) || !/[:\d]/.test(other.text)),
    );
    if (second) throw fault("roomsSideBySide", { text: second.text }).placedAt(spotOn(line, second));
  }
}

/** One column of labels is a list. A label alone on the first line, and unlike the others, may be the room's number. */
function refuseDoubtfulLabels(seats: Room, { size }: Plan): void {
  if (size) return;
  if (seats[0].cells.length === 1 && seats.length > 1) throw fault("listOfSeats");
  const [first, ...rest] = seats.map(({ cells }) => cells.filter(isFilled));
  const others = rest.flat().filter(({ kind }) => kind === "label");
  const lettersOf = ({ text }: Square): string => seatIn(text).label.replace(/\p{L}/gu, "A").replace(/\d+/g, "0");
  const numberOf = ({ text }: Square): number => Number(/\d+/.exec(text)?.[0]);
  const isAlike = (other: Square): boolean =>
    lettersOf(other) === lettersOf(first[0]) && numberOf(first[0]) <= 2 * numberOf(other) + 2;
  if (first.length === 1 && first[0].kind === "label" && !others.some(isAlike)) {
    throw fault("seatOrTitle", { text: first[0].text });
  }
}

/** A spreadsheet writes an empty row with its separators. Only where rows are typed is a blank line surely an aisle. */
function refuseBlankLine({ rows }: Plan): void {
  const blank = rows.find(({ isBlank }) => isBlank);
  const written = rows.filter(holdsSeats);
  const isExported = ({ separator, cells }: PlanLine): boolean =>
    /[,;|]/.test(separator) || (separator === "\t" && cells.length === written[0].cells.length);
  if (blank && written.every(isExported)) throw fault("blankLineOrAisle").placedAt(spotOn(blank));
}
