// An API call for generated boards, within the limits of a request.

import { BoardError } from "../errors.ts";
import { type Generated, type GenerateOptions, Series } from "../generate.ts";
import { LIMITS } from "../limits.ts";
import { parseJson } from "../read/syntax/json.ts";
import { figure } from "../words.ts";
import type { Job } from "./job.ts";
import { tooMuch } from "./request.ts";

/** The boards come as a list of objects, which `POST /solve` reads as it is. */
export function generateRequest({ deadline }: Job, puzzle: string, body: Uint8Array): Generated[] {
  const options = parseJson(new TextDecoder().decode(body).trim() || "{}");
  if (!options || Array.isArray(options)) {
    throw new BoardError("bad-option", 'The options must be a JSON object, such as {"count": 5, "seed": 7}.');
  }
  const series = new Series(puzzle, options as GenerateOptions);
  if (series.count > LIMITS.requestBoards) throw tooMuch(`${figure(LIMITS.requestBoards)} boards`);
  if (series.exceeds(LIMITS.requestGeneratedCells)) {
    throw tooMuch(`${figure(LIMITS.requestGeneratedCells)} generated cells`);
  }
  return [...series.boards(deadline)];
}
