import { ERROR_CODES } from "../errors.ts";
import { COMMON_AMOUNTS } from "../generate.ts";
import { ID_PATTERN } from "../jobs/request.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { choicesOf } from "../puzzles/rules.ts";
import { VERSION } from "../version.ts";
import { HTTP_CODES } from "./reply.ts";

const NAMES = PUZZLES.flatMap(({ id, number }) => (number ? [id, number] : id));
const NAME_PATTERN = `^(${NAMES.join("|")})(,[a-z]+=[^,]+)*$`;
const RULES = PUZZLES.flatMap(({ id, rules }) =>
  Object.entries(rules).map(([name, rule]) => `- \`${id},${name}=${rule.usual}\`: ${rule.meaning}; ${choicesOf(rule)}`),
);

const text = { type: "string" };
const whole = { type: "integer", minimum: 0 };
const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const listOf = (items: object): object => ({ type: "array", items });
const exactly = (required: object, optional: object = {}): object => ({
  type: "object",
  required: Object.keys(required),
  properties: { ...required, ...optional },
  additionalProperties: false,
});
const content = (type: string, schema: object): object => ({ content: { [type]: { schema } } });

function schemas(): object {
  const position = { ...listOf(whole), minItems: 2, maxItems: 2, description: "[row, col], from 0" };
  const puzzle = { ...text, pattern: NAME_PATTERN };
  const answer = { type: ["string", "integer"] };
  const identity = { id: { description: "The board's own id, as it was given" }, name: text };
  const place = { line: whole, at: position };
  const stored = { id: { ...text, pattern: ID_PATTERN }, key: text, summary: ref("Summary") };
  const results = {
    results: listOf({ oneOf: [ref("SolvedRecord"), ref("ErrorRecord")] }),
    omitted: { ...text, description: "Stands in for `results` when they are too large for a reply" },
  };
  const amounts = [COMMON_AMOUNTS, ...PUZZLES.map(({ generator }) => generator.amounts)].flatMap(Object.entries);
  return {
    Board: listOf({ oneOf: [text, listOf({ type: ["string", "integer", "null"] })] }),
    Summary: exactly({ boards: whole, solved: whole, failed: whole, mismatched: whole }),
    SolvedRecord: exactly(
      { index: whole, puzzle, rows: whole, cols: whole, answer },
      {
        ...identity,
        proven: { const: false, description: "Present when a search gave up" },
        atMost: { ...whole, description: "A true upper bound, for a number that is not proven" },
        expected: { type: ["string", "number", "boolean"] },
        matches: { type: "boolean" },
        mismatch: text,
        explanation: { type: "object", description: "Each puzzle's own; see docs/puzzles.md" },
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
  503: "Storage is down, or time ran out",
};

function responses(description: string, success: object, statuses: (keyof typeof FAILURES)[]): object {
  const problem = content("application/problem+json", ref("Problem"));
  const failures = statuses.map((status) => [status, { description: FAILURES[status], ...problem }]);
  return { responses: { 200: { description, ...success }, ...Object.fromEntries(failures) } };
}

function paths(): object {
  const description = `A puzzle, with any rules after commas. These are the usual ones:\n\n${RULES.join("\n")}`;
  const puzzle = {
    name: "puzzle",
    in: "path",
    required: true,
    description,
    schema: { ...text, pattern: NAME_PATTERN },
  };
  const boards = {
    required: true,
    description:
      "Any input form. Gzip, workbooks and UTF-16 need application/octet-stream; text types are read as UTF-8.",
    content: {
      "text/plain": { schema: text, example: `${PUZZLES[0].examples[0].join("\n")}\n` },
      "application/json": { schema: {} },
      "application/octet-stream": {},
    },
  };
  const results = content("application/json", ref("Results"));
  return {
    "/solve/{puzzle}": {
      post: {
        operationId: "solve",
        summary: "Solve boards and store their records",
        parameters: [puzzle, { name: "explain", in: "query", schema: { type: "boolean", default: false } }],
        requestBody: boards,
        ...responses("At least one board was solved", results, [404, 413, 422, 500, 503]),
      },
    },
    "/results/{id}": {
      get: {
        operationId: "results",
        summary: "Get the reply to an earlier call again",
        parameters: [{ name: "id", in: "path", required: true, schema: text }],
        ...responses("The same reply", results, [404, 422, 500, 503]),
      },
    },
    "/draw/{puzzle}": {
      post: {
        operationId: "draw",
        summary: "Draw one board's solution",
        parameters: [puzzle],
        requestBody: boards,
        ...responses("A self-contained picture", content("image/svg+xml", text), [404, 413, 422, 500]),
      },
    },
    "/generate/{puzzle}": {
      post: {
        operationId: "generate",
        summary: "Make boards with their answers",
        parameters: [puzzle],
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
