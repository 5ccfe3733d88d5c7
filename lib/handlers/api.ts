import type { APIGatewayProxyEventV2 } from "aws-lambda";
import { BoardError } from "../errors.ts";
import { bodyOf, isFormEncoded } from "../http/body.ts";
import {
  failure,
  fits,
  json,
  MOST_REPLY_BYTES,
  notFound,
  problem,
  type Reply,
  reply,
  replyWith,
} from "../http/reply.ts";
import { type Invocation, type Job, type Services, withJob } from "../jobs/job.ts";
import { findRequest, readRequest, solveRequest, tooMuch } from "../jobs/request.ts";
import { requirePuzzle } from "../puzzles/index.ts";

type Event = APIGatewayProxyEventV2;

/** `explain` is an option, and a presigned address holds its signature. Any other parameter is a rule. */
const NO_RULE = /^(?:explain$|X-Amz-)/;

function puzzleOf({ pathParameters, queryStringParameters }: Event): string {
  const rules = Object.entries(queryStringParameters ?? {}).filter(([name]) => !NO_RULE.test(name));
  return requirePuzzle([pathParameters?.puzzle, ...rules.map((rule) => rule.join("="))].join()).name;
}

const prefersAsync = ({ headers }: Event): boolean =>
  /(?:^|,)\s*respond-async\s*(?:[,;]|$)/i.test(headers?.prefer ?? "");

/** The gateway has already routed the request, so its `routeKey` picks the code. Solving loads no more than it needs. */
export const ROUTES: Record<string, (event: Event, job: Job) => Promise<Reply>> = {
  async "POST /solve/{puzzle}"(event, job) {
    const explain = /^(?:true|1|)$/i.test(event.queryStringParameters?.explain ?? "false");
    const request = { puzzle: puzzleOf(event), explain, formEncoded: isFormEncoded(event) };
    return replyWith(await solveRequest(job, bodyOf(event), request, prefersAsync(event)));
  },

  async "GET /results/{id}"(event, job) {
    const found = await findRequest(job, event.pathParameters?.id ?? "", MOST_REPLY_BYTES);
    return found ? replyWith(found) : notFound("No results have this id. Use the id from the reply to POST /solve.");
  },

  async "POST /draw/{puzzle}"(event, job) {
    const request = { puzzle: puzzleOf(event), formEncoded: isFormEncoded(event) };
    const [entry, ...others] = await readRequest(bodyOf(event), request);
    if (others.length > 0) throw new BoardError("ambiguous", "The body holds several boards. Send one for a picture.");
    const { pictureOf } = await import("../draw/picture.ts");
    const { svg, error } = pictureOf(entry, request.puzzle, job.deadline);
    return error ? problem(error.code === "too-large" ? 413 : 422, error) : reply(200, "image/svg+xml", svg);
  },

  async "POST /generate/{puzzle}"(event, job) {
    const { generateRequest } = await import("../jobs/generate.ts");
    const generated = json(generateRequest(job, puzzleOf(event), bodyOf(event)));
    if (!fits(generated.body)) throw tooMuch("a reply of 6 MB");
    return generated;
  },

  "GET /openapi.json": async () => json((await import("../http/openapi.ts")).openApi()),
};

export const createApi =
  (services: Services) =>
  (event: Event, context: Invocation): Promise<Reply> =>
    withJob("api", services, context, async (job) => {
      const { routeKey } = event;
      let answer: Reply;
      try {
        answer = Object.hasOwn(ROUTES, routeKey)
          ? await ROUTES[routeKey](event, job)
          : notFound("There is no such route. GET /openapi.json lists them.");
      } catch (error) {
        if (!(error instanceof BoardError)) {
          job.log.error("request failed", (error as Error).cause ?? error, { routeKey });
        }
        answer = failure(error);
      }
      job.log.info("request answered", { routeKey, status: answer.statusCode });
      return answer;
    });
