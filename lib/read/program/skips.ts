// Tests that are switched off, or are meant to fail. What they assert is no answer.

import type { Statement } from "../syntax/code/statements.ts";
import { nestingOf } from "./tokens.ts";

export interface TestedStatement extends Statement {
  isSkipped: boolean;
}

const DECORATOR = /^(?:@[\w.]+|\[[A-Z]\w*(?:\(.*\))?\])/;
/** Each switches off the function, the class or the block that it opens or stands above. */
const SKIPS_BLOCK = [
  /@(?:\w+\.)*(?:skip\w*|xfail|expectedFailure|Disabled\w*|Ignored?)\b/,
  /^\[(?:Ignore|Explicit|\w+\(Skip)\b/,
  /^(?:(?:it|test|describe|context|suite)(?:\.\w+)?\.(?:skip|todo|fails|failing)|xit|xtest|xdescribe|xcontext)\b/,
  /^(?:it|test|describe)\(.*\{ *skip: *(?!false)/,
  /^TEST\w*\(.*\bDISABLED_/,
  /^if ?\(?(?:[fF]alse|0)\)? ?(?:[:{]|$)/,
];
/** Rust's attribute, which reads as a comment. */
const SKIPS_FROM_ABOVE = /#\[(?:ignore|should_panic)/;
/** Each switches off the rest of the block that it stands in. */
const SKIPS_REST =
  /^(?:(?:pytest\.(?:skip|xfail)|self\.skipTest|t\.Skip\w*|this\.skip|GTEST_SKIP)\(|pytestmark\b.*\b(?:skip|xfail))/;

/** A block goes on while its statements are indented further than this, or are inside more brackets. */
interface Block {
  indent: number;
  depth: number;
}

export function* withSkips(statements: Iterable<Statement>): Generator<TestedStatement> {
  let skipped: Block | undefined;
  let depth = 0;
  for (const group of withDecorators(statements)) {
    const [{ indent, text }] = group;
    const goesOn = skipped && (indent > skipped.indent || depth > skipped.depth || text.startsWith("{"));
    if (!goesOn) skipped = blockSkippedBy(group, depth);
    for (const statement of group) {
      for (const token of statement.tokens) depth += nestingOf(token);
      yield { ...statement, isSkipped: skipped !== undefined };
    }
  }
}

function blockSkippedBy(group: Statement[], depth: number): Block | undefined {
  const [{ indent, text, gap }] = group;
  if (SKIPS_REST.test(text)) return { indent: indent - 1, depth: Number.POSITIVE_INFINITY };
  const skips = ({ text }: Statement): boolean => SKIPS_BLOCK.some((pattern) => pattern.test(text));
  return group.some(skips) || SKIPS_FROM_ABOVE.test(gap) ? { indent, depth } : undefined;
}

/** Each statement, after the decorators that stand on lines of their own above it. */
function* withDecorators(statements: Iterable<Statement>): Generator<Statement[]> {
  const group: Statement[] = [];
  for (const statement of statements) {
    group.push(statement);
    const isDecorator = DECORATOR.test(statement.text) && !/[;{}]$/.test(statement.text);
    if (!isDecorator) yield group.splice(0);
  }
  if (group.length > 0) yield group;
}
