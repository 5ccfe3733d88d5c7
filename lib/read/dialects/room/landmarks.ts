import type { Landmark } from "../../../room/labels.ts";
import type { PlanLine } from "./plan-lines.ts";
import type { Square } from "./squares.ts";

const MOST_LANDMARKS = 100;

/** The landmarks on these lines, by the line of each row of the room and by how far right each of its columns is. */
export function landmarksOn(lines: PlanLine[], rows: number[], columns: number[]): Landmark[] | undefined {
  const rowOf = ({ number }: PlanLine): number => (number < rows[0] ? -1 : rows.filter((line) => line < number).length);
  const landmarks = lines.flatMap((line) =>
    line.squares
      .filter(({ kind }) => kind === "landmark")
      .map(
        (square): Landmark => ({ name: nameOf(square), at: [rowOf(line), columnAt(middleOf(square, line), columns)] }),
      ),
  );
  return landmarks.length > 0 ? landmarks.slice(0, MOST_LANDMARKS) : undefined;
}

const nameOf = ({ text }: Square): string => text.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, "");

function middleOf({ x, from, to, merged }: Square, { separator }: PlanLine): number {
  return separator === " " || separator === "" ? (from + to - 1) / 2 : x + ((merged?.cols ?? 1) - 1) / 2;
}

function columnAt(x: number, columns: number[]): number {
  if (x < columns[0]) return -1;
  if (x > columns[columns.length - 1] + 0.5) return columns.length;
  return columns.findLastIndex((left) => left <= x);
}
