// A seat as a sheet writes it: a label, and perhaps tags in brackets, as in `A1 (left, P)`.

const TAGS = /\s*[([]([^()[\]]*)[)\]]$/;
/** The tag of a seat on which someone sits. */
const PERSON = /^(?:P|taken|occupied)$/i;

export interface Seat {
  label: string;
  tags: string[];
}

export function seatIn(text: string): Seat {
  const bracket = text.endsWith(")") || text.endsWith("]") ? TAGS.exec(text) : null;
  // A data frame may write seat 7 as 7.0.
  if (!bracket) return { label: text.replace(/^(\d+)\.0+$/, "$1"), tags: [] };
  return { label: text.slice(0, bracket.index), tags: bracket[1].split(/[,;]/).map((tag) => tag.trim()) };
}

export const isTaken = ({ tags }: Seat): boolean => tags.some((tag) => PERSON.test(tag));

/** The same seat, with someone on it or with nobody. */
export function seatText(seat: Seat, hasPerson: boolean): string {
  const tags = [...seat.tags.filter((tag) => !PERSON.test(tag)), ...(hasPerson ? ["P"] : [])];
  return tags.length > 0 ? `${seat.label} (${tags.join(", ")})` : seat.label;
}

/** What a cell of a room in labels must say to be this mark. `written` is what it says now. */
export function amongLabels(mark: string, written: string): string {
  const seat = seatIn(written);
  if (mark === "P" || mark === "O") return /\d/.test(seat.label) ? seatText(seat, mark === "P") : mark;
  return mark === "X" ? "#" : mark;
}
