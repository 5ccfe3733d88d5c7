// Lambda's part: loads a bundle with import(), and calls its handler for each message.
import { pathToFileURL } from "node:url";
import { peakBytes } from "./peak.cjs";

const loadStart = performance.now();
const { handler } = await import(pathToFileURL(process.argv[2]));
const loadMs = performance.now() - loadStart;

process.on("message", async ({ id, event, timeoutMs }) => {
  const [start, end] = [performance.now(), Date.now() + timeoutMs];
  const context = { awsRequestId: `request-${id}`, getRemainingTimeInMillis: () => end - Date.now() };
  const outcome = await handler(event, context).then(
    (value) => ({ value }),
    (error) => ({ error: error.message || error.name }),
  );
  process.send({ id, ...outcome, loadMs, ms: performance.now() - start, peakBytes: peakBytes() });
});
