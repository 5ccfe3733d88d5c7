// Lambda's part: loads a bundle and calls its handler for each message.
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

/** `maxRSS` would count what the parent held when it forked, so Linux is asked for this program's own peak. */
function peakBytes() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS * 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(require("node:fs").readFileSync("/proc/self/status", "utf8"))[1]) * 1024;
}
