// A parameter from the command line is a string, and Step Functions takes only a number.
exports.mapWidth = async ({ resolveVariable }) => {
  const width = Number(await resolveVariable("param:mapWidth, 40"));
  if (!Number.isInteger(width) || width < 1) throw new Error("mapWidth must be a whole number, 1 or more.");
  return width;
};
