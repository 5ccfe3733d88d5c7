// Calls a JavaScript solution, in a new context each time so that nothing carries over. See ../driven.ts.
const fs = require("node:fs");
const vm = require("node:vm");

const [mark, takesList] = process.argv.slice(2);
const source = fs.readFileSync("solution.js", "utf8").replace(/^export (?:default )?/gm, "");
const script = new vm.Script(source, { filename: "solution.js" });
const quiet = new Proxy({}, { get: () => () => {} });

function evaluate(expression) {
  const module = { exports: {} };
  const context = vm.createContext({
    console: quiet,
    require,
    process,
    structuredClone,
    module,
    exports: module.exports,
  });
  script.runInContext(context);
  return vm.runInContext(expression, context);
}

evaluate("solution");
process.stdout.write(`\n${mark}\n`);
require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const boards = line.split(" ").map((board) => board.split(","));
    const args = takesList ? [boards] : [boards[0].length, boards[0][0].length, boards[0]];
    process.stdout.write(`\n${mark}${evaluate(`solution(...${JSON.stringify(args)})`)}\n`);
  });
