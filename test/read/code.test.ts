import { expect, it } from "vitest";
import { solveAll } from "../../lib/index.ts";
import { ROWS } from "../support/fixtures.ts";

const LIST = ROWS.map((row) => `"${row}"`).join(", ");
const CALL = `solution(4, 5, [${LIST}])`;
const JAVA_CALL = `new Solution().solution(4, 5, new String[]{${LIST}})`;

/** For each board, the answer that the code expects of it. */
const stated = (code, puzzle = "blocks") =>
  solveAll(code, { puzzle }).map(({ error, expected }) => error?.code ?? expected ?? "nothing");

it.each([
  `assert ${CALL} == 3, "message"`,
  `assert 3 == ${CALL}`,
  `self.assertEqual(${CALL}, 3)`,
  `assertEquals(3, ${JAVA_CALL}, "message");`,
  `assertEquals("message", 3, ${JAVA_CALL});`,
  `Assertions.assertEquals(\n  3,\n  ${JAVA_CALL}\n);`,
  `assertThat(${JAVA_CALL}).isEqualTo(3);`,
  `assertThat(${JAVA_CALL}, is(3));`,
  `test('a', () => expect(${CALL}).toBe(3))`,
  `expect(${CALL})\n  .to.equal(3)`,
  `assert.strictEqual(${CALL}, 3)`,
  `EXPECT_EQ(solution(4, 5, {${LIST}}), 3);`,
  `assert_eq!(solution(4, 5, vec![${LIST}]), 3);`,
  `Solution().solution(4, 5, arrayOf(${LIST})) shouldBe 3`,
  `print(${CALL}, 3)`,
  `>>> ${CALL}\n3`,
  `${CALL}\nexpected = 3`,
  `expected = 3\nprint(${CALL})`,
  `const board = [${LIST}];\nconst result = solution(4, 5, board);\nexpect(result).toEqual(3);`,
  `Input: m = 4, n = 5, board = [${LIST}]\nOutput: 3`,
  `| board | answer |\n|---|---|\n| [${LIST}] | 3 |`,
  `4 5 ${ROWS.join(" ")} 3`,
  ...["expect", "Answer", "result", "return", "output"].map((key) => `{"board": [${LIST}], "${key}": 3}`),
])("compares with the answer in %j", (code) => {
  expect(stated(code)).toEqual([3]);
});

it.each([
  `expect(${CALL}).not.toBe(14)`,
  `expect(${CALL}).toBeGreaterThan(99)`,
  `assertNotEquals(14, ${JAVA_CALL})`,
  `assertFalse(${CALL} == 14)`,
  `assert not ${CALL} == 14`,
  `assert ${CALL} != 14`,
  `assert ${CALL} == 10 + 4`,
  `assert 1 + ${CALL} == 15`,
  `assert 99 > ${CALL}`,
  `assert ${CALL} == UNKNOWN`,
  `check(${CALL}, 3)`,
  `${CALL} => 3`,
  `print("expected 3, got", ${CALL})`,
  `assertEquals(3, solve(4, 5, [${LIST}]))`,
  `| answer | m | n | board |\n| 3 | 4 | 5 | [${LIST}] |`,
  `boards = [[${LIST}]]\nanswers = [3]\nfor b, a in zip(boards, answers):\n  assert solution(4, 5, b) == a`,
])("refuses %j, whose answer it cannot compare", (code) => {
  expect(stated(code)).toEqual(["unreadable"]);
});

it.each([
  ...["b[0] = 'AAAAA'", "b.reverse()", "b += ['AAAAA']", "b = b[1:]", "for i in range(2): shuffle(b)"].map(
    (change) => `b = [${LIST}]\n${change}\nprint(solution(m, n, b))`,
  ),
  `b = [${LIST}]\nprint(solution(m, n, b[::-1]))`,
  `solution(m, n, [${LIST}].reverse())`,
  'solution(2, 2, ["AA", other])',
  '["AA" "AA", "AA"]',
  '["AA", ...rest]',
  "[[0] * 5] * 4",
  "board = [top, bottom]",
])("refuses %j, whose board is computed", (code) => {
  expect(stated(code)).toEqual(["unreadable"]);
});

it("reads a pytest file", () => {
  const code = `import pytest

def solution(m, n, board):
    board = [list(row) for row in board]
    steps = [[0, 1], [1, 0]]
    half = (m // 2)
    return 0

@pytest.mark.parametrize("m,n,board,expected", [
    (4, 5, [${LIST}], 1),
    pytest.param(4, 5, [${LIST}], 2, id="second"),
])
def test_blocks(m, n, board, expected):
    assert solution(m, n, board) == expected

print(${CALL})
`;
  expect(stated(code)).toEqual([1, 2, "nothing"]);
});

it("reads a JUnit file", () => {
  const code = `class SolutionTest {
  static Stream<Arguments> cases() {
    return Stream.of(
      Arguments.of(4, 5, new String[]{${LIST}}, 1),
      Arguments.of(4, 5, new String[]{${LIST}}, 2));
  }

  @ParameterizedTest @MethodSource("cases")
  void solves(int m, int n, String[] board, int expected) {
    assertThat(new Solution().solution(m, n, board)).isEqualTo(expected);
  }

  @Test void another() {
    String[] board = {${LIST}};
    int expected = 3;
    int actual = sut.solution(board.length, board[0].length(), board);
    assertEquals(expected, actual);
  }
}`;
  expect(stated(code)).toEqual([1, 2, 3]);
});

it("reads a Jest file", () => {
  const code = `const solution = require("./solution");
describe("blocks", () => {
  test.each([[4, 5, [${LIST}], 1]])("doesn't fail", (m, n, board, expected) => {
    expect(solution(m, n, board)).toBe(expected);
  });
  test.each([{ m: 4, n: 5, board: [${LIST}], expected: 2 }])("named", ({ m, n, board, expected }) => {
    expect(solution(m, n, board)).toBe(expected);
  });
});`;
  expect(stated(code)).toEqual([1, 2]);
});

it("gives each room its own answer from a list", () => {
  const code = 'assertArrayEquals(new int[]{1, 0}, s.solution(new String[][]{{"PP"}, {"PX"}}));';
  expect(stated(code, "distancing")).toEqual([1, 0]);
  expect(stated('cases = [([["PP"], ["PX"]], [1, 0])]', "distancing")).toEqual([1, 0]);
});

it("reads the judge's output, and names each board after its test", () => {
  const run = (i) =>
    `테스트 ${i}\n입력값 〉\t4, 5, [${LIST}]\n기댓값 〉\t${i}\n실행 결과 〉\t실행한 결괏값 9이 다릅니다.\n출력 〉\t[1, 2]\n`;
  expect(solveAll(`${run(1)}${run(2)}\n테스트 결과 (~˘▾˘)~\n2개 중 0개 성공`, { puzzle: "blocks" })).toMatchObject([
    { name: "테스트 1", answer: 14, expected: 1 },
    { name: "테스트 2", answer: 14, expected: 2 },
  ]);
});

it("passes over whatever the solution printed", () => {
  const printed = `[["C", "C"], ["A"]]\n["CCBDE", "AAADE"]\n["CCBDE", "AAADE"]\nround 1: {(0, 1),\n  File "s.py", line 3, in solution(m, n, board)\n7`;
  const run = (i) =>
    `테스트 ${i}\n입력값 〉\t4, 5, [${LIST}]\n기댓값 〉\t${i}\n실행 결과 〉\t실패\n출력 〉\t${printed}\n`;
  expect(stated(run(1) + run(2))).toEqual([1, 2]);
});

it.each([
  `m, n = 4, 5\nboard = [${LIST}]\nprint(solution(m, n, board))`,
  `n, m = (5, 4)\nprint(solution(m, n, [${LIST}]))`,
  `m, n, board = 4, 5, [${LIST}]\nprint(solution(m, n, board))`,
  `const [m, n] = [4, 5];\nconsole.log(solution(m, n, [${LIST}]));`,
  `m, n := 4, 5\nfmt.Println(solution(m, n, []string{${LIST}}))`,
  `m, n = 4, 5\nboard = [${LIST}]`,
])("gives each name its own value in %j", (code) => {
  expect(stated(code)).toEqual(["nothing"]);
  expect(stated(code.replace("4", "3"))).toEqual(["size-mismatch"]);
});

const PYTHON = (name, answer) => `def test_${name}():\n    assert ${CALL} == ${answer}\n`;
const JAVA = (answer) => `@Test\nvoid t${answer}() {\nassertEquals(${answer}, ${JAVA_CALL});\n}\n`;
const JEST = (it, answer) => `${it}("t", () => {\n  expect(${CALL}).toBe(${answer});\n});\n`;

it.each([
  `@pytest.mark.skip(reason="later")\n${PYTHON("a", 1)}\n${PYTHON("b", 2)}`,
  `@pytest.mark.xfail\n${PYTHON("a", 1)}${PYTHON("b", 2)}`,
  `@unittest.skip("no")\nclass A:\n  def test(self):\n    self.assertEqual(${CALL}, 1)\n${PYTHON("b", 2)}`,
  `def test_a():\n    pytest.skip()\n    assert ${CALL} == 1\n${PYTHON("b", 2)}`,
  `if False:\n    assert ${CALL} == 1\nassert ${CALL} == 2`,
  `@pytest.mark.parametrize("m,n,board,expected", [(4, 5, [${LIST}], 1)])\n@pytest.mark.skip\ndef test_a(m, n, board, expected):\n  assert solution(m, n, board) == expected\n${PYTHON("b", 2)}`,
  `@Disabled("later")\n${JAVA(1)}${JAVA(2)}`,
  `@Test @Ignore void a() { assertEquals(1, ${JAVA_CALL}); }\n${JAVA(2)}`,
  ...["it.skip", "xit", "test.failing"].map((it) => JEST(it, 1) + JEST("it", 2)),
  `describe.skip("all", () => {\n${JEST("it", 1)}});\n${JEST("it", 2)}`,
  `TEST(Blocks, DISABLED_A)\n{\n  EXPECT_EQ(solution(4, 5, {${LIST}}), 1);\n}\nTEST(Blocks, B) { EXPECT_EQ(solution(4, 5, {${LIST}}), 2); }`,
  `#[test]\n#[ignore]\nfn a() {\n  assert_eq!(solution(4, 5, vec![${LIST}]), 1);\n}\nfn b() { assert_eq!(solution(4, 5, vec![${LIST}]), 2); }`,
])("solves the board of a skipped test, and compares only the others, in %j", (code) => {
  expect(stated(code)).toEqual(["nothing", 2]);
});

it.each(["r += 1", "r = r + 1", "r = int(r)", "r = 15", "r++", "r[0] = 1", "s = r\ns = s * 2\nr = s"])(
  "refuses an assertion on a result after %j",
  (change) => {
    expect(stated(`r = ${CALL}\n${change}\nassert r == 15`)).toEqual(["unreadable"]);
  },
);

it.each([
  ["JSON", `{"board": [\n${LIST.replaceAll(" ", "\n")}\n]}`],
  ["data", `board = [\n${LIST.replaceAll(" ", "\n")}\n]`],
  ["a program", `board = [\n${LIST.replaceAll(" ", "\n")}\n]\nprint(solution(4, 5, board))`],
  ["a call", `solution(4, 5, new String[] {\n${LIST.replaceAll(" ", "\n")}\n});`],
])("points at the line of %s on which a quote was dropped", (_, code) => {
  for (const [r, row] of ROWS.entries()) {
    for (const slip of [`"${row}`, `${row}"`]) {
      const [{ error }] = solveAll(code.replace(`"${row}"`, slip), { puzzle: "blocks" });
      expect(error, slip).toMatchObject({ code: "unreadable", line: r + 2, message: expect.stringContaining(row) });
    }
  }
});
