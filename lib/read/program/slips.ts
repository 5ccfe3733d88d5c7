import { type Refusal, refusal } from "../entry.ts";
import { fault } from "../faults.ts";
import type { Slip } from "../syntax/code/literals.ts";
import type { Statement } from "../syntax/code/statements.ts";

export const brokenAt = ({ line, text }: Slip): Refusal =>
  refusal(text ? fault("brokenList", { text: text.replace(/^["']/, "") || text }) : fault("cutOffList"), { line });

/** The refusal of a statement that holds something other than what the reader knows. */
export const notPlain = ({ text, line, slip }: Statement): Refusal =>
  slip ? brokenAt(slip) : refusal(fault("notPlain", { text }), { line });
