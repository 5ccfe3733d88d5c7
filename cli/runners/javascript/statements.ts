// A script or a module, to statements that run one by one, so that one that fails does not stop the rest.

import { Script } from "node:vm";
import { type AnyNode, type ImportDeclaration, type Program, parse } from "acorn";

/** Declared functions come first, as they would be hoisted. */
export function statementsOf(source: string, filename: string): Script[] {
  const isFunction = (node: AnyNode): number => Number(node.type === "FunctionDeclaration");
  return programOf(source, filename)
    .body.map((node) => (node.type === "ExportNamedDeclaration" ? node.declaration : node))
    .flatMap((node) => (node && node.type !== "ExportAllDeclaration" && !triesSolution(node) ? node : []))
    .sort((a, b) => isFunction(b) - isFunction(a))
    .flatMap((node) => {
      const { line, column } = node.loc?.start ?? { line: 1, column: 0 };
      try {
        return new Script(codeOf(node, source), { filename, lineOffset: line - 1, columnOffset: column });
      } catch {
        // It is sound only in a module, as `await` is at the top.
        return [];
      }
    });
}

function programOf(source: string, filename: string): Program {
  const options = {
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  };
  try {
    return parse(source, { ecmaVersion: "latest", locations: true, ...options });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number } };
    throw `${filename}:${loc.line}\n${source.split("\n")[loc.line - 1]}\nSyntaxError: ${message}`;
  }
}

function codeOf(node: AnyNode, source: string): string {
  if (node.type === "ImportDeclaration") return asRequire(node);
  if (node.type !== "ExportDefaultDeclaration") return source.slice(node.start, node.end);
  const code = source.slice(node.declaration.start, node.declaration.end);
  return "id" in node.declaration && node.declaration.id ? code : `module.exports = ${code}`;
}

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const { name } = specifier.local;
    if (specifier.type === "ImportDefaultSpecifier") return `const ${name} = ${module}.default ?? ${module};`;
    if (specifier.type === "ImportNamespaceSpecifier") return `const ${name} = ${module};`;
    return `const ${name} = ${module}.${"name" in specifier.imported ? specifier.imported.name : name};`;
  });
  return `${module}; ${bindings.join(" ")}`;
}

/** Whether running it calls `solution`: a try-out that may hang, and would leave its traces in the globals. */
function triesSolution(node: unknown): boolean {
  if (typeof node !== "object" || node === null) return false;
  const { type, callee } = node as { type?: string; callee?: { name?: string; property?: { name?: string } } };
  if (type?.includes("Function")) return false;
  return (callee?.name ?? callee?.property?.name) === "solution" || Object.values(node).some(triesSolution);
}
