// A plan as rows of a sheet, to be pasted over the room that it is for.

import { type Labels, rankOfLetters } from "./labels.ts";
import { amongLabels } from "./seat.ts";

/** With tabs, which a spreadsheet takes for cells. */
export function sheetOf(plan: string[], labels: Labels): string[] {
  const { rows, cols }: Labels = labels.areAddresses ? {} : labels;
  const cellOf = (mark: string, r: number, c: number): string => {
    const written = labels.written?.[r][c];
    if (written === undefined) return mark === "." ? "" : mark;
    return mark === "." ? written : amongLabels(mark, written);
  };
  const grid = plan.map((row, r) => [...(rows ? [rows[r]] : []), ...Array.from(row, (mark, c) => cellOf(mark, r, c))]);
  if (cols) grid.unshift([...(rows ? [""] : []), ...cols]);
  return grid.map((fields) => fields.join("\t"));
}

/** The address at which to paste it. There is none if hidden or merged cells lie between the room's own. */
export function addressToPasteAt({ rows = [], cols = [] }: Labels): string | undefined {
  const isUnbroken = (ranks: number[]): boolean => ranks.every((rank, i) => rank === ranks[0] + i);
  return isUnbroken(rows.map(Number)) && isUnbroken(cols.map(rankOfLetters)) ? cols[0] + rows[0] : undefined;
}
