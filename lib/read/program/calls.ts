// Calls of `solution`: their arguments are the boards, and what is asserted about them is the expected answer.

import { keyOf } from "../keys.ts";
import type { Slip } from "../syntax/code/literals.ts";
import { isSolution, type Literal, type Token } from "../syntax/code/statements.ts";
import { valueGiven } from "./assignments.ts";
import { claimAbout, withoutReceiver } from "./claims.ts";
import type { TestedStatement } from "./skips.ts";
import { endsWith, isJust, itemsIn, LITERAL, passes, startsWith, WORD } from "./tokens.ts";

export interface Call {
  line: number;
  isSkipped: boolean;
  /** "open" stands for a parameter or a loop's variable, whose boards are in a table of cases. */
  board?: Literal | "open";
  /** Why there is no board, if it is a broken list. */
  slip?: Slip;
  rows?: unknown;
  cols?: unknown;
  /** An answer that is asserted but cannot be told is `undefined`. */
  answers: unknown[];
}

/** What a name was last given: a literal, the result of a call, or else something computed. */
interface Variable {
  literal?: Literal;
  slip?: Slip;
  call?: Call;
  /** Whether code has changed it since, or might have. */
  isTouched?: boolean;
}

/** A place in a statement, with the tokens on either side. */
interface Place {
  statement: TestedStatement;
  before: Token[];
  after: Token[];
}

/** How many tokens are looked at on either side of a name, which keeps the cost in step with the code. */
const REACH = 60;
const DEFINES = /^(?:def|function|fun|func|fn)$/;
const RETURN_TYPE = /^(?:void|int|String)$/;
const CALL_IN_STRING = /solution\([\d\s,]*[[{]/;

/** Goes through the code once, keeping track of its variables. */
export class CallFinder {
  readonly calls: Call[] = [];
  readonly #variables = new Map<string, Variable>();
  /** The call in the last statement, if nothing was done with its result. */
  #unchecked?: Call;

  read(statement: TestedStatement): void {
    const { tokens, line, isSkipped } = statement;
    const answer = answerAlone(tokens);
    if (answer && !isSkipped) this.#unchecked?.answers.push(answer.value);
    this.#unchecked = undefined;
    const callsBefore = this.calls.length;
    for (let at = 0; at < tokens.length; at++) {
      if (tokens[at].kind !== "word") continue;
      const before = tokens.slice(Math.max(0, at - REACH), at);
      const place = { statement, before, after: tokens.slice(at + 1, at + REACH) };
      if (isSolution(tokens[at]) && startsWith(place.after, "(")) at += this.#readCall(tokens[at], place);
      else this.#readName(tokens[at].text, place);
    }
    const isHidden = this.calls.length === callsBefore && CALL_IN_STRING.test(statement.text);
    if (isHidden) this.calls.push({ line, isSkipped, answers: [] });
  }

  /** Tells how many tokens after the name were read. */
  #readCall(name: Token, { statement, before, after }: Place): number {
    const inside = after.slice(1);
    if (endsWith(before, DEFINES) || areParameters(inside)) return 0;
    const { items, end } = itemsIn(inside);
    const call = this.#callWith(passes(inside[end], ")") ? items : [], statement);
    this.calls.push(call);
    const isMethod = name.text.startsWith(".");
    this.#note(
      { call },
      { statement, before: isMethod ? withoutReceiver(before) : before, after: inside.slice(end + 1) },
    );
    return end + "()".length;
  }

  /** The arguments are `m, n, board` or `places`, by place or by keyword. */
  #callWith(args: Token[][], { line, isSkipped, slip }: TestedStatement): Call {
    const isKeyword = (arg: Token[]): boolean => startsWith(arg, WORD, /^[:=]$/);
    const argument = (key: string, place: number): Token[] => {
      const arg = args.find((each) => isKeyword(each) && keyOf(each[0].text) === key) ?? args.at(place) ?? [];
      return isKeyword(arg) ? arg.slice(2) : arg;
    };
    const given = args.length === 1 || args.length === 3 ? argument("board", -1) : [];
    const variable = this.#variableIn(given);
    const board = !variable && isPath(given) ? "open" : this.#literalIn(variable?.isTouched ? [] : given);
    const rows = this.#literalIn(argument("m", -3))?.value;
    const cols = this.#literalIn(argument("n", -2))?.value;
    return { line, isSkipped, board, slip: variable?.slip ?? slip, rows, cols, answers: [] };
  }

  #readName(word: string, place: Place): void {
    const { statement, before, after } = place;
    const value = valueGiven(before, after);
    const name = this.#variables.has(word) ? word : word.split(".")[0];
    const variable = this.#variables.get(name);
    const isElement = variable !== undefined && (name !== word || startsWith(after, "["));
    const member: Token[] = name === word ? [] : [{ kind: "word", text: word.slice(name.length) }];
    const use = { statement, before, after: [...member, ...after] };

    if (value && !isElement) this.#assign(word, value, statement);
    else if (variable?.call) this.#note({ ...variable, call: variable.call }, use);
    else if (isParameter(place)) this.#variables.delete(name);
    else if (variable && !isOnlyLookedAt(use)) variable.isTouched = true;
  }

  #assign(name: string, value: Token[], { slip }: TestedStatement): void {
    // The call is read next, and stores its own result.
    if (value.some(isSolution)) return;
    const { call } = this.#variables.get(name) ?? {};
    if (call?.answers.length === 0) this.#variables.set(name, { call, isTouched: true });
    else if (isPath(value) && !this.#variableIn(value)) this.#variables.delete(name);
    else this.#variables.set(name, { literal: isJust(value, LITERAL) ? value[0].literal : undefined, slip });
  }

  /** An answer says nothing about a call once its result has been changed. */
  #note({ call, isTouched }: Variable & { call: Call }, { statement, before, after }: Place): void {
    const claim = claimAbout(before, after);
    const stated = this.#variables.get("expected")?.literal;
    if (claim.kind === "stored") this.#variables.set(claim.name, { call, isTouched });
    else if (statement.isSkipped || (isTouched && claim.kind === "none")) return;
    else if (isTouched || claim.kind === "unknown") call.answers.push(undefined);
    else if (claim.kind === "equals") call.answers.push(this.#literalIn([claim.answer])?.value);
    else if ([...before, ...after].some(announcesAnswer)) call.answers.push(undefined);
    else if (stated) call.answers.push(stated.value);
    else this.#unchecked = call;
  }

  #variableIn(tokens: Token[]): Variable | undefined {
    return isJust(tokens, WORD) ? this.#variables.get(tokens[0].text) : undefined;
  }

  #literalIn(tokens: Token[]): Literal | undefined {
    return isJust(tokens, LITERAL) ? tokens[0].literal : this.#variableIn(tokens)?.literal;
  }
}

/** An answer may stand below a call, as a prompt prints it or under the name `expected`. */
function answerAlone(tokens: Token[]): Literal | undefined {
  const bare = endsWith(tokens, ";") ? tokens.slice(0, -1) : tokens;
  const isAnswer = isJust(bare, LITERAL) || (bare.length <= 4 && endsWith(bare, "expected", "=", LITERAL));
  return isAnswer ? bare.at(-1)?.literal : undefined;
}

const announcesAnswer = ({ literal }: Token): boolean =>
  typeof literal?.value === "string" && /expect|기댓값/i.test(literal.value);

/** None at all, or such as `int m`, `vector<string> board` and `String[] board`. */
const areParameters = (tokens: Token[]): boolean =>
  startsWith(tokens, ")") ||
  startsWith(tokens, WORD, WORD) ||
  startsWith(tokens, WORD, "<") ||
  startsWith(tokens, WORD, "[", "]");

/** Such as `board`, `c[2]`, `test.board` or `*args`. */
function isPath(tokens: Token[]): boolean {
  const [name, ...steps] = tokens.slice(
    Math.max(
      0,
      tokens.findIndex((token) => !passes(token, /^[*.]$/)),
    ),
  );
  const isStep = (token: Token, i: number): boolean => passes(token, /^(?:[[\]]|\.\w.*)$/) || passes(steps[i - 1], "[");
  return passes(name, WORD) && steps.every(isStep);
}

/** Whether the name is declared here, in the head of a loop, of a function or of a lambda. */
function isParameter({ before, after }: Place): boolean {
  const start = before.findLastIndex((token) => passes(token, /^(?:[():=]|for|in|of)$/));
  const head = before.slice(0, start + 1);
  const opensFunction = [DEFINES, RETURN_TYPE].some(
    (word) => endsWith(head, word, WORD, "(") || endsWith(head, word, "("),
  );
  const rest = after.slice(
    Math.max(
      0,
      after.findIndex((token) => passes(token, /^(?:[()]|[-=]>)$/)),
    ),
  );
  const endsLambda = startsWith(rest, /^[-=]>$/) || startsWith(rest, ")", /^[-=]>$/);
  return endsWith(head, "for") || endsWith(head, "for", "(") || opensFunction || endsLambda;
}

function isOnlyLookedAt({ before, after }: Place): boolean {
  const size = /^\.(?:length|size)$/;
  const isMeasured = startsWith(after, size) || startsWith(after, "[", LITERAL, "]", size);
  return isMeasured || endsWith(before, /(?:^|\.)(?:len|print\w*|log)$/, "(") || endsWith(before, /^(?:in|of|:)$/);
}
