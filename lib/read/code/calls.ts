// Calls of `solution`: their arguments are the boards, and what is asserted about them is the expected answer.

import { keyOf } from "../keys.ts";
import { claimAbout } from "./claims.ts";
import type { Literal, Statement } from "./statements.ts";

export interface Call {
  statement: Statement;
  /** "open" stands for a parameter or a loop's variable, whose boards are in a table of cases. */
  board?: Literal | "open";
  size: unknown[];
  /** An answer that is asserted but cannot be told is `undefined`. */
  answers: unknown[];
}

/** What a name was last given: a literal, the result of a call, or else something computed. */
interface Variable {
  literal?: Literal;
  call?: Call;
  /** Whether code that might change it has named it since. */
  isTouched?: boolean;
}

/** A name's place in a statement, with the outline on either side. */
interface Place {
  statement: Statement;
  before: string;
  after: string;
}

/** How much of an outline is looked at on either side of a name, which keeps the cost in step with the code. */
const REACH = 200;
const NAME = /(?<![\w$§.])[\w$]+|(?<=\.)[sS]olution\b/g;
const DEFINER = /\b(?:def|function|fun|func|fn) $/;
const NO_OR_TYPED_ARGUMENTS = /^\((?:\)|[\w:]+(?: [a-z_]|<|\[\]))/i;
const ARGUMENTS = /^\(((?:[^()]|\([^()]*\))*)\)/;
/** After a name: `= value`, with a subscript or a type before it, or the braces of C++. */
const ASSIGNMENT = /^(?:(?:\[[\w§]*\])*(?::[^=,;()]+)?:?=(?![=>])| (?=§\d+;))([^,;]*)/;
/** Such as `board`, `c[2]`, `test.board` or `*args`. */
const PATH = /^[*.]*[\w$]+(?:\.\w+|\[[\w§]+\])*$/;
const ANSWER_IN_LABEL = /["'][^"']*(?:expect|기댓값)/i;
const ONLY_LOOKED_AT = /\b(?:len|print\w*|log)\(¤|¤(?:\[§\d+\])?\.(?:length|size)/;
/** The name, as `¤`, in the head of a loop, of a function or of a lambda. */
const PARAMETER = /(?:\bfor[ (]|\b(?:def|function|fun|void|int|String) ?\w*\()[^():]*¤|¤[^()]*\)?[-=]>/;

/** Goes through the code once, keeping track of its variables. */
export class CallFinder {
  readonly calls: Call[] = [];
  readonly #variables = new Map<string, Variable>();
  /** The call in the last statement, if nothing was done with its result. */
  #unchecked?: Call;

  read(statement: Statement): void {
    const { outline, literals } = statement;
    // An answer may stand below a call, as a prompt prints it.
    if (/^(?:(?:\w+ )?expected=)?§0;?$/.test(outline)) this.#unchecked?.answers.push(literals[0].value);
    this.#unchecked = undefined;
    let readUpTo = 0;
    for (const { 0: name, index } of outline.matchAll(NAME)) {
      if (index < readUpTo) continue;
      const before = outline.slice(Math.max(0, index - REACH), index);
      const after = outline.slice(index + name.length, index + REACH);
      const place = { statement, before, after };
      if (!/^[sS]olution$/.test(name) || !after.startsWith("(")) this.#mention(name, place);
      else if (!DEFINER.test(before) && !NO_OR_TYPED_ARGUMENTS.test(after)) {
        const [written = "", args = ""] = ARGUMENTS.exec(after) ?? [];
        const call = this.#call(args.split(",").filter(Boolean), statement);
        this.#note(call, { statement, before, after: after.slice(written.length) });
        readUpTo = index + name.length + written.length;
      }
    }
    const isInString = readUpTo === 0 && /solution\([\d\s,]*[[{]/.test(statement.text);
    if (isInString) this.calls.push({ statement, size: [], answers: [] });
  }

  #mention(name: string, place: Place): void {
    const { statement, before, after } = place;
    const variable = this.#variables.get(name);
    const value = ASSIGNMENT.exec(after)?.[1];
    const around = `${before}¤${after}`;
    if (value !== undefined && /solution\(/i.test(value)) return;
    if (value !== undefined && !(variable && after.startsWith("["))) {
      this.#variables.set(name, { literal: /^§\d+$/.test(value) ? this.#literal(value, statement) : undefined });
      if (PATH.test(value) && !this.#variables.has(value)) this.#variables.delete(name);
    } else if (variable?.call) this.#note(variable.call, place);
    else if (PARAMETER.test(around)) this.#variables.delete(name);
    else if (variable && !ONLY_LOOKED_AT.test(around)) variable.isTouched = true;
  }

  /** The arguments are `m, n, board` or `places`, by place or by keyword. */
  #call(args: string[], statement: Statement): Call {
    const operand = (key: string, place: number): string => {
      const arg = args.find((each) => /^\w+[:=]/.test(each) && keyOf(each.split(/[:=]/)[0]) === key);
      return (arg ?? args.at(place) ?? "").replace(/^\w+[:=]/, "");
    };
    const board = args.length === 1 || args.length === 3 ? operand("board", -1) : "";
    const size = [operand("m", -3), operand("n", -2)].map((side) => this.#literal(side, statement)?.value);
    const call: Call = { statement, size, answers: [] };
    if (!this.#variables.has(board) && PATH.test(board)) call.board = "open";
    else if (!this.#variables.get(board)?.isTouched) call.board = this.#literal(board, statement);
    this.calls.push(call);
    return call;
  }

  #note(call: Call, { statement, before, after }: Place): void {
    const claim = claimAbout(before, after);
    const stated = this.#variables.get("expected")?.literal;
    if (claim.kind === "stored") this.#variables.set(claim.operand, { call });
    else if (claim.kind === "equals") call.answers.push(this.#literal(claim.operand, statement)?.value);
    else if (claim.kind === "unknown" || ANSWER_IN_LABEL.test(statement.text.slice(0, REACH))) {
      call.answers.push(undefined);
    } else if (stated) call.answers.push(stated.value);
    else this.#unchecked = call;
  }

  #literal(operand: string, { literals }: Statement): Literal | undefined {
    return /^§\d+$/.test(operand) ? literals[Number(operand.slice(1))] : this.#variables.get(operand)?.literal;
  }
}
