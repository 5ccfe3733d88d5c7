// What serverless.yml cannot say by itself. A parameter from the command line is always a string.

const LONGEST_BUCKET_NAME = 63;

async function wholeNumber(resolveVariable, name, fallback, least) {
  const value = Number(await resolveVariable(`param:${name}, ${fallback}`));
  if (!Number.isInteger(value) || value < least) throw new Error(`${name} must be a whole number, ${least} or more.`);
  return value;
}

/** The stage goes into the bucket's name, which CloudFormation would refuse only in the middle of a deploy. */
exports.stage = async ({ resolveVariable }) => {
  const [stage, region] = [await resolveVariable("sls:stage"), await resolveVariable("aws:region")];
  const longest = LONGEST_BUCKET_NAME - `gridsolve--123456789012-${region}`.length;
  if (/^[a-z0-9-]+$/.test(stage) && stage.length <= longest) return stage;
  throw new Error(
    `The stage names the bucket, so it must be at most ${longest} lower-case letters, digits and hyphens.`,
  );
};

/**
 * `deploy function` erases every variable that is not under `environment`, and `invoke local` refuses a `!Sub` that is.
 * A local call gets its bucket from `-e`.
 */
exports.environment = ({ resolveVariable }) =>
  process.argv.includes("invoke") ? {} : resolveVariable("self:custom.environment");

exports.mapWidth = ({ resolveVariable }) => wholeNumber(resolveVariable, "mapWidth", 40, 1);

/** Reports are named after their time, so the prefix `reports/2` spares `reports/latest.json`. */
exports.lifecycleRules = async ({ resolveVariable }) => {
  const days = await wholeNumber(resolveVariable, "expireDays", 0, 0);
  const expiring = (Id, Prefix, ExpirationInDays) => ({ Id, Status: "Enabled", Prefix, ExpirationInDays });
  return [
    { Id: "abandoned-uploads", Status: "Enabled", AbortIncompleteMultipartUpload: { DaysAfterInitiation: 1 } },
    // What work that failed or was stopped leaves behind. Any other work removes its own.
    expiring("map-output", "state/map/", 14),
    expiring("slices", "state/slices/", 14),
    expiring("requests", "state/api/", 14),
    expiring("progress", "progress/", 14),
    ...(days > 0 ? [expiring("api-results", "results/api/", days), expiring("reports", "reports/2", days)] : []),
  ];
};

exports.boardAlarm = async ({ resolveVariable }) => {
  const isOn = String(await resolveVariable("param:alarmOnBoards, false"));
  if (isOn !== "true" && isOn !== "false") throw new Error("alarmOnBoards must be true or false.");
  return isOn === "true" ? resolveVariable("file(stack/board-alarm.yml)") : {};
};
