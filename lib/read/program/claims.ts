// What the code around a result says about it. Whatever has none of these shapes is unknown, and gets a refusal.

import type { Token } from "../syntax/code/statements.ts";
import { nameGiven } from "./assignments.ts";
import { edgeOr, endsWith, fitsAt, LITERAL, passes, startsWith, type Test, WORD } from "./tokens.ts";

export type Claim = { kind: "equals"; answer: Token } | { kind: "stored"; name: string } | { kind: "none" | "unknown" };

/** Stands for the call, or for the variable that holds its result. */
const THE_RESULT: Token = { kind: "sign", text: "" };

const RESULT: Test = (token) => token === THE_RESULT;
const ANSWER: Test = (token) => passes(token, LITERAL) || passes(token, WORD);
const START = edgeOr(/^(?:[(,;:{]|[-=]>|>>>?|<<|assert|if)$/);
const END = edgeOr(/^[),;:?}]$/);
const END_OF_ARGUMENT = /^[,)]$/;
const EQUALS = /^(?:===?|shouldBe)$/;
const ASSERT_EQUAL = /(?:^|[.:])(?!\w*not)(?:\w*equals?|\w*_eq!?|assertThat)$/i;
const EXPECT = /(?:^|\.)(?:expect|assertThat)$/;
const MATCHER = /^(?:\.(?!not\b)\w+)*\.(?:toBe|to\w*Equal|(?:is|content)?Equal(?:s|To)?|shouldBe)$/i;
const PRINT = /(?:^|\.)(?:print\w*!?|log|puts|WriteLine)$/i;
const END_OF_VALUE = edgeOr(/^(?:[;:)}]|<<)$/);

const COMPARISONS: Record<string, Test[]> = {
  "result == answer": [START, RESULT, EQUALS, ANSWER, END],
  "answer == result": [START, ANSWER, EQUALS, RESULT, END],
  "assertEqual(result, answer)": [ASSERT_EQUAL, "(", RESULT, ",", ANSWER, END_OF_ARGUMENT],
  "assertEqual(answer, result)": [ASSERT_EQUAL, "(", ANSWER, ",", RESULT, END_OF_ARGUMENT],
  "assertEqual(message, answer, result)": [ASSERT_EQUAL, "(", LITERAL, ",", ANSWER, ",", RESULT, END_OF_ARGUMENT],
  "expect(result).toBe(answer)": [START, EXPECT, "(", RESULT, ")", MATCHER, "(", ANSWER, ")", END],
  "result.shouldBe(answer)": [START, RESULT, MATCHER, "(", ANSWER, ")", END],
};
/** Here only a literal, or the name `expected`, is an answer. */
const PRINTED_BESIDE: Test[] = [PRINT, "(", RESULT, ",", ANSWER, ")"];

const UNCHECKED: Record<string, Test[]> = {
  "result alone, or sent to a stream": [edgeOr(/^(?:[;{:]|[-=]>|>>>?|<<)$/), RESULT, END_OF_VALUE],
  "print(result)": [PRINT, "(", RESULT, END_OF_VALUE],
  "print(label, result)": [PRINT, "(", LITERAL, /^[,+]$/, RESULT, END_OF_VALUE],
  "print result": [PRINT, RESULT, END_OF_VALUE],
  "returned, or looped over": [/^(?:return|in|of)$/, RESULT, END_OF_VALUE],
};

const NEGATES = /^(?:not|!|.*False)$/;
/** Functions and methods that only change the result's type. */
const CONVERTS = /(?:^|\.)(?:str|list|toString|stringify)$/;
const CONVERTING_METHOD = /^\.(?:contentToString|toList)$/;

/** The claim about a result that stands between these tokens. */
export function claimAbout(before: Token[], after: Token[]): Claim {
  if (endsWith(before, CONVERTS, "(") && startsWith(after, ")")) return claimAbout(before.slice(0, -2), after.slice(1));
  if (startsWith(after, CONVERTING_METHOD, "(", ")")) return claimAbout(before, after.slice(3));

  const tokens = [...before, THE_RESULT, ...after];
  const startOf = (shape: Test[]): number => before.length - shape.indexOf(RESULT);
  const fits = (shape: Test[]): boolean => fitsAt(tokens, startOf(shape), shape);
  const answerIn = (shape: Test[]): Token => tokens[startOf(shape) + shape.indexOf(ANSWER)];

  const comparison = Object.values(COMPARISONS).find(fits);
  if (comparison && !before.some((token) => passes(token, NEGATES)))
    return { kind: "equals", answer: answerIn(comparison) };
  const printed = fits(PRINTED_BESIDE) ? answerIn(PRINTED_BESIDE) : undefined;
  if (printed && (printed.literal || printed.text === "expected")) return { kind: "equals", answer: printed };
  const name = startsWith(after, edgeOr(";")) ? nameGiven(before) : undefined;
  if (name) return { kind: "stored", name };
  return { kind: Object.values(UNCHECKED).some(fits) ? "none" : "unknown" };
}

/** The tokens before a method's name, less the object that it is called on, as in `new Solution().solution`. */
export function withoutReceiver(before: Token[]): Token[] {
  const receivers: Test[][] = [["(", "new", WORD, "(", ")", ")"], ["new", WORD, "(", ")"], [WORD, "(", ")"], [WORD]];
  const receiver = receivers.find((shape) => endsWith(before, ...shape));
  return receiver ? before.slice(0, -receiver.length) : before;
}
