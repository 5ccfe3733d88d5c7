// What Programmers prints after a run.

/** A line that only the judge writes. */
export const JUDGES_LINE = /^\s*입력값\s*[〉>]/;

/** What it says of the user's own run, and whatever that printed, up to the next test. */
const OWN_RUN =
  /^[^\S\n]*(?:실행 결과|출력)\s*[〉>][\s\S]*?(?=^[^\S\n]*(?:테스트 (?:\d|결과)|입력값\s*[〉>])|(?![\s\S]))/gm;

/** Every other line keeps its number. */
export const withoutOwnRuns = (text: string): string =>
  text.includes("입력값") || text.includes("〉") ? text.replace(OWN_RUN, (run) => run.replace(/.+/g, "")) : text;
