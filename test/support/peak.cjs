/** This process's peak memory. `maxRSS` counts what the parent held when it forked, so Linux is asked directly. */
exports.peakBytes = () => {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS * 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(require("node:fs").readFileSync("/proc/self/status", "utf8"))[1]) * 1024;
};
