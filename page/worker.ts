import { JOBS, type Jobs } from "./model/jobs.ts";

const MESSAGE_EVERY_MS = 100;

self.onmessage = ({ data: { job, input } }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  const results: unknown[] = [];
  let due = performance.now() + MESSAGE_EVERY_MS;
  for (const result of JOBS[job](input)) {
    results.push(result);
    if (performance.now() < due) continue;
    postMessage({ results: results.splice(0), isDone: false });
    due = performance.now() + MESSAGE_EVERY_MS;
  }
  postMessage({ results, isDone: true });
};
