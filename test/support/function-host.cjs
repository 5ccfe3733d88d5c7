// Lambda's part: loads a bundle and calls its handler for each message.
const { peakBytes } = require("./peak.cjs");

const { handler } = require(process.argv[2]);

process.on("message", async ({ id, event, timeoutMs }) => {
  const [start, end] = [performance.now(), Date.now() + timeoutMs];
  const context = { awsRequestId: `request-${id}`, getRemainingTimeInMillis: () => end - Date.now() };
  const outcome = await handler(event, context).then(
    (value) => ({ value }),
    (error) => ({ error: error.message || error.name }),
  );
  process.send({ id, ...outcome, ms: performance.now() - start, peakBytes: peakBytes() });
});
