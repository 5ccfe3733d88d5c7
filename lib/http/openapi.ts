import { ERROR_CODES } from "../errors.ts";
import { COMMON_AMOUNTS } from "../generate.ts";
import { ID_PATTERN } from "../jobs/request.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { choicesOf, type Rule } from "../puzzles/rules.ts";
import { VERSION } from "../version.ts";
import { listed } from "../words.ts";
import { EXPLANATIONS } from "./explanations.ts";
import { HTTP_CODES } from "./reply.ts";
import { described, exactly, listOf, ref, text, whole } from "./schema.ts";

const NAMES = PUZZLES.flatMap(({ id, number }) => (number ? [id, number] : id));
const NAME_PATTERN = `^(${NAMES.join("|")})(,[a-z]+=[^,]+)*$`;
const RULES = new Map(PUZZLES.flatMap(({ rules }) => Object.entries(rules)));

function ruleParameter([name, rule]: [string, Rule]): object {
  const puzzles = PUZZLES.filter(({ rules }) => name in rules).map(({ id }) => id);
  const description = `A rule of ${listed(puzzles)}: ${rule.meaning}; ${choicesOf(rule)}`;
  return { name, in: "query", description, schema: schemaOf(rule) };
}

function schemaOf(rule: Rule): object {
  if ("choices" in rule) return { type: typeof rule.usual === "number" ? "integer" : "string", enum: rule.choices };
  return "least" in rule ? { type: "integer", minimum: rule.least, maximum: rule.most } : text;
}

const content = (type: string, schema: object): object => ({ content: { [type]: { schema } } });

function schemas(): object {
  const puzzle = { ...text, pattern: NAME_PATTERN };
  const answer = { type: ["string", "integer"] };
  const expected = { type: ["string", "number", "boolean"] };
  const identity = { id: { description: "The board's own id, as it was given" }, name: text };
  const place = { line: whole, at: ref("Position") };
  const stored = { id: { ...text, pattern: ID_PATTERN }, key: text, summary: ref("Summary") };
  const results = {
    results: listOf({ oneOf: [ref("SolvedRecord"), ref("ErrorRecord")] }),
    omitted: { ...text, description: "Stands in for `results` when they are too large for a reply" },
  };
  const amounts = [COMMON_AMOUNTS, ...PUZZLES.map(({ generator }) => generator.amounts)].flatMap(Object.entries);
  return {
    Board: listOf({ oneOf: [text, listOf({ type: ["string", "integer", "null"] })] }),
    Question: {
      type: "object",
      required: ["board"],
      properties: { board: ref("Board"), ...identity, puzzle: text, expected, explain: { type: "boolean" } },
    },
    Position: {
      ...listOf({ type: "integer", minimum: -1 }),
      minItems: 2,
      maxItems: 2,
      description: "[row, col], from 0. A path round the outside has -1 too",
    },
    ...EXPLANATIONS,
    Summary: exactly(
      { boards: whole, solved: whole, failed: whole, mismatched: whole },
      { unproven: described(whole, "Solved boards with `proven: false`. Missing from results that 0.2.0 stored") },
    ),
    Accepted: exactly({ id: stored.id, progress: exactly({ done: whole, boards: whole }) }),
    SolvedRecord: exactly(
      { index: whole, puzzle, rows: whole, cols: whole, answer },
      {
        ...identity,
        proven: { const: false, description: "Present when a search gave up" },
        atMost: { ...whole, description: "A true upper bound, for a number that is not proven" },
        expected,
        matches: { type: "boolean" },
        mismatch: text,
        explanation: ref("Explanation"),
      },
    ),
    ErrorRecord: exactly(
      { index: whole, error: exactly({ code: { enum: ERROR_CODES }, message: text }, place) },
      identity,
    ),
    Results: exactly(stored, results),
    Problem: exactly(
      { type: text, title: text, status: whole, code: { enum: [...ERROR_CODES, ...HTTP_CODES] }, detail: text },
      { ...place, ...stored, ...results },
    ),
    GenerateOptions: exactly(
      {},
      {
        outcome: { enum: [...new Set(PUZZLES.flatMap(({ generator }) => generator.outcomes))] },
        shape: ref("Board"),
        ...Object.fromEntries(
          amounts.map(([name, { least, most, meaning }]) => [
            name,
            { type: "integer", minimum: least, maximum: most, description: meaning },
          ]),
        ),
      },
    ),
    Generated: exactly({ puzzle, board: ref("Board"), expected: answer }),
  };
}

const FAILURES = {
  404: "There is no such puzzle or id",
  413: "The request is past a limit",
  422: "No board could be solved, or the options cannot be met",
  500: "A fault of the service",
  503: "Storage is down, time ran out, or long work has stopped",
};

const ACCEPTED = {
  202: {
    description: "The work goes on. Ask again at `Location`",
    headers: {
      Location: { description: "/results/{id}", schema: text },
      "Retry-After": { description: "Seconds to wait", schema: whole },
    },
    ...content("application/json", ref("Accepted")),
  },
};

function responses(description: string, success: object, statuses: (keyof typeof FAILURES)[], more = {}): object {
  const problem = content("application/problem+json", ref("Problem"));
  const failures = statuses.map((status) => [status, { description: FAILURES[status], ...problem }]);
  return { responses: { 200: { description, ...success }, ...more, ...Object.fromEntries(failures) } };
}

function paths(): object {
  const description = `${listed(NAMES.map(String), "or")}. Its rules are query parameters, or follow it after commas.`;
  const rules = [...RULES].map(ruleParameter);
  const puzzle = {
    name: "puzzle",
    in: "path",
    required: true,
    description,
    schema: { ...text, pattern: NAME_PATTERN },
  };
  const one = [ref("Board"), ref("Question")];
  const boards = {
    required: true,
    description:
      "Any input form. Gzip, workbooks and UTF-16 need application/octet-stream; text types are read as UTF-8.",
    content: {
      "text/plain": { schema: text, example: `${PUZZLES[0].examples[0].join("\n")}\n` },
      "application/json": { schema: { anyOf: [...one, listOf({ anyOf: one })] } },
      "application/octet-stream": {},
    },
  };
  const results = content("application/json", ref("Results"));
  return {
    "/solve/{puzzle}": {
      post: {
        operationId: "solve",
        summary: "Solve boards and store their records",
        parameters: [
          puzzle,
          ...rules,
          { name: "explain", in: "query", schema: { type: "boolean", default: false } },
          { name: "Prefer", in: "header", description: "`respond-async` asks for a 202 at once", schema: text },
        ],
        requestBody: boards,
        ...responses("At least one board was solved", results, [404, 413, 422, 500, 503], ACCEPTED),
      },
    },
    "/results/{id}": {
      get: {
        operationId: "results",
        summary: "Get the reply to an earlier call again",
        parameters: [{ name: "id", in: "path", required: true, schema: text }],
        ...responses("The same reply", results, [404, 422, 500, 503], ACCEPTED),
      },
    },
    "/draw/{puzzle}": {
      post: {
        operationId: "draw",
        summary: "Draw one board's solution",
        parameters: [puzzle, ...rules],
        requestBody: boards,
        ...responses("A self-contained picture", content("image/svg+xml", text), [404, 413, 422, 500]),
      },
    },
    "/generate/{puzzle}": {
      post: {
        operationId: "generate",
        summary: "Make boards with their answers",
        parameters: [puzzle, ...rules],
        requestBody: content("application/json", ref("GenerateOptions")),
        ...responses("The boards", content("application/json", listOf(ref("Generated"))), [404, 413, 422, 500, 503]),
      },
    },
    "/openapi.json": {
      get: {
        operationId: "openapi",
        summary: "Get this description",
        ...responses("OpenAPI 3.1", content("application/json", { type: "object" }), [500]),
      },
    },
  };
}

export const openApi = (): object => ({
  openapi: "3.1.0",
  info: { title: "gridsolve", version: VERSION, license: { name: "MIT", identifier: "MIT" } },
  security: [{ sigv4: [] }],
  paths: paths(),
  components: {
    schemas: schemas(),
    securitySchemes: {
      sigv4: {
        type: "apiKey",
        in: "header",
        name: "Authorization",
        description: "AWS Signature Version 4 for the service execute-api. The local server needs none.",
        "x-amazon-apigateway-authtype": "awsSigv4",
      },
    },
  },
});
