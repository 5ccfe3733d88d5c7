// Just enough of the shape of Java, Kotlin and C++ to find a solution in a file, and to leave its tests out.

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.){1,6}'/g;
const HOLDER = /\b(class|struct|namespace|object|interface|enum|record)\b\s*([\p{L}\w:]*)[^=]*$/u;

const blanked = (text: string): string => text.replace(/[^\n]/g, " ");

/** The code with its comments and strings blanked out, and everything else where it was. */
export const bareCode = (text: string): string => text.replace(COMMENT_OR_STRING, blanked);

interface Member {
  /** The classes and namespaces around it, from the outside in. */
  holders: { kind: string; name: string }[];
  /** What stands before its body, whose braces are at `open` and `close`. */
  head: string;
  open: number;
  close: number;
}

/** The functions, and other blocks that are no class or namespace. */
function* membersOf(code: string): Generator<Member> {
  const holders: Member["holders"] = [];
  let member: Member | undefined;
  let depth = 0;
  let headStart = 0;
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    const head = code.slice(headStart, index);
    headStart = index + 1;
    if (member) {
      depth += { "{": 1, "}": -1 }[mark] ?? 0;
      if (depth > 0) continue;
      yield { ...member, close: index };
      member = undefined;
    } else if (mark === "}") holders.pop();
    else if (mark === "{") {
      const [, kind, name] = HOLDER.exec(head.replace(/template\s*<.*>/, "")) ?? [];
      if (kind) holders.push({ kind, name });
      else {
        member = { holders: [...holders], head, open: index, close: index };
        depth = 1;
      }
    }
  }
}

const isSolution = ({ head }: Member): boolean => /\bsolution\s*\(/.test(head);

/** How C++ calls the function, such as `solution` or `kakao::Solution().solution`. */
export function solutionInCpp(text: string): string {
  const found = [...membersOf(bareCode(text))].filter(isSolution);
  const { holders = [], head = "" } = found.find((member) => member.holders.length === 0) ?? found[0] ?? {};
  const names = holders.map(({ name }) => name).filter(Boolean);
  const outside = /(\w+)::solution\s*\(/.exec(head)?.[1];
  const isMethod = outside
    ? new RegExp(`(?:class|struct)\\s+${outside}\\b`).test(text)
    : /class|struct/.test(holders.at(-1)?.kind ?? "");
  const holder = [...names, ...(outside ? [outside] : [])].join("::");
  if (isMethod) return `${holder}().solution`;
  return holder ? `${holder}::solution` : "solution";
}

const TEST_IMPORT =
  /^[ \t]*import\s+(?:static\s+)?(?:org\.(?:junit|assertj|hamcrest|testng)|junit|kotlin\.test|io\.kotest)\b[^;\n]*;?/gm;
const ANNOTATION = /(?<![\p{L}\w])@(?!Jvm|file:|interface\b)[A-Z][\w.]*(?:\((?:[^()]|\([^()]*\))*\))?/gu;
const USES_TESTS = /\b(?:[aA]ssert[A-Z]\w*|Assert\w*|Arguments|arguments|fail|should[A-Z]\w*)\b/;

/**
 * Test libraries are not at hand, so their imports and annotations go, and `emptyBody` takes the place of every method
 * that uses them. Lines keep their numbers.
 */
export function withoutTests(text: string, emptyBody: string): string {
  if (bareCode(text).search(TEST_IMPORT) < 0) return text;
  let result = text;
  const replace = (from: number, to: number, replacement: string): void => {
    result = result.slice(0, from) + replacement + result.slice(to);
  };
  for (const pattern of [TEST_IMPORT, ANNOTATION]) {
    for (const { 0: found, index } of bareCode(result).matchAll(pattern)) {
      replace(index, index + found.length, blanked(found));
    }
  }
  const code = bareCode(result);
  for (const member of [...membersOf(code)].reverse()) {
    const body = code.slice(member.open + 1, member.close);
    if (USES_TESTS.test(body) && !isSolution(member)) replace(member.open + 1, member.close, emptyBody + blanked(body));
  }
  return result.replace(/<Arguments>/g, "<String>").replace(/\bextends TestCase\b/, "");
}
