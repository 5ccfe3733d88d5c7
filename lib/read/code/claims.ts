// What the code around a result says about it. Whatever is not listed here is unknown, and gets a refusal.

export type Claim = { kind: "equals" | "stored"; operand: string } | { kind: "none" | "unknown" };

const pattern = (...parts: Parameters<typeof String.raw>): RegExp => new RegExp(String.raw(...parts), "i");

/** Stands in an outline for the call, or for the variable that holds its result. */
const RESULT = "¤";
const VALUE = /(§\d+|[\w$.]+)/.source;
const START = /(?:^|[(,;:{]|[-=>]>|<<|\b(?:assert|if) ?)/.source;
const END = /(?:$|[),;:?}])/.source;
const ASSERT_EQUAL = /\b(?!\w*not)(?:\w*equals?|\w*_eq!?|assertThat)/.source;
const MATCHER = /(?:\.(?!not\b)\w+)*\.(?:toBe|to\w*Equal|(?:is|content)?Equal(?:s|To)?|shouldBe)/.source;
const PRINT = /\b(?:print\w*!?|log|puts|WriteLine)/.source;

const COMPARISONS = [
  pattern`${START}${RESULT}(?:===?| ?shouldBe )${VALUE}${END}`,
  pattern`${START}${VALUE}===?${RESULT}${END}`,
  pattern`${ASSERT_EQUAL}\(${RESULT},${VALUE}[,)]`,
  pattern`${ASSERT_EQUAL}\((?:§\d+,)?${VALUE},${RESULT}[,)]`,
  pattern`${START}(?:(?:expect|assertThat)\(${RESULT}\)|${RESULT})${MATCHER}\(${VALUE}\)${END}`,
  pattern`${PRINT}\(${RESULT},(§\d+|expected)\)`,
];
const STORED = pattern`([\w$]+)(?::[^=,;()]+)?:?=${RESULT}(?:$|;)`;
/** Alone, printed with or without a label, returned, or looped over. */
const UNCHECKED = pattern`(?:^|[;{:]|[-=>]>|<<|${PRINT}(?:\((?:§\d+[,+])?| )|\b(?:return|in|of) )${RESULT}(?:$|[;:)}]|<<)`;
const NEGATED = /\bnot\b|False\(|[^\w!]!|^!/;

/** The object that a function is called on, as in `new Solution().solution`. */
const RECEIVER = /(?:\(new \w+\(\)\)\.|(?:new )?(?:\w+(?:\(\))?(?:\.|::))+)$/;
/** Functions that only change the result's type. */
const CONVERTED = pattern`(?:\w+\.)*\b(?:str|list|toString|stringify)\(${RESULT}\)|${RESULT}\.(?:contentToString|toList)\(\)`;

export function claimAbout(before: string, after: string): Claim {
  const outline = `${before.replace(RECEIVER, "")}${RESULT}${after}`.replace(CONVERTED, RESULT);
  for (const comparison of NEGATED.test(before) ? [] : COMPARISONS) {
    const operand = comparison.exec(outline)?.[1];
    if (operand) return { kind: "equals", operand };
  }
  const operand = STORED.exec(outline)?.[1];
  if (operand) return { kind: "stored", operand };
  return { kind: UNCHECKED.test(outline) ? "none" : "unknown" };
}
