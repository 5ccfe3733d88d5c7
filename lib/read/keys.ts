// The one vocabulary of JSON keys, column headings and variable names.

export type Key = "board" | "puzzle" | "name" | "id" | "expected" | "explain" | "m" | "n";

const KEYS = new Set(["board", "puzzle", "name", "id", "expected", "explain", "m", "n"]);
const ANSWER = "expected|expect|answer|result|return|output|want";
const ANSWER_KEY = new RegExp(`^(?:(?:${ANSWER})s?|expected[ _-]?[a-z]+|기댓값|정답)$`, "i");
const AFTER_ANSWER = new RegExp(`(?:\\b(?:${ANSWER}|returns)\\b|기댓값|정답)(.*)`, "i");

export const isPluralKey = (word: string): boolean => word !== "board" && /^\s*(?:boards|places)\s*$/i.test(word);

export function keyOf(word: string): Key | undefined {
  // Most keys are spared the change of case, which costs as much as a small board.
  if (word === "board" || word === "puzzle" || word === "expected") return word;
  const plain = word.trim().toLowerCase();
  if (KEYS.has(plain)) return plain as Key;
  if (isPluralKey(plain)) return "board";
  return ANSWER_KEY.test(plain) ? "expected" : undefined;
}

/** Whether words such as `Answer: 14` give an answer, or announce one. */
export const statesAnswer = (text: string): boolean =>
  ANSWER_KEY.test(text) || /[\d:=]|[A-Z]{2}/.test(AFTER_ANSWER.exec(text)?.[1] ?? "");
