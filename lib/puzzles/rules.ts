// Rules are part of a puzzle's name, as in `shisen,gravity=down`.

import { badOption } from "../errors.ts";
import { figure, listed, quote } from "../words.ts";

export type Settings = Record<string, string | number>;

export type Rule<Value = string | number> = { meaning: string; usual: Value } & (
  | { choices: readonly Value[] }
  | { least: number; most: number }
);

export type Rules<S extends Settings = Settings> = { readonly [Name in keyof S]: Rule<S[Name]> };

export const choicesOf = (rule: Rule): string =>
  "choices" in rule
    ? listed(rule.choices.map(String), "or")
    : `a whole number from ${rule.least} to ${figure(rule.most)}`;

/** The value of every rule, given pieces such as `gravity=down` in lower case. */
export function settingsOf(id: string, rules: Rules, pieces: string[]): Settings {
  const given: Settings = {};
  for (const piece of pieces) {
    const [name, ...values] = piece.split("=").map((word) => word.trim());
    if (!Object.hasOwn(rules, name)) {
      throw badOption(`${quote(name)} is not a rule of ${id}, which has ${namesOf(rules)}.`);
    }
    if (Object.hasOwn(given, name)) throw badOption(`The rule ${name} is set twice. Keep one.`);
    given[name] = settingOf(name, rules[name], values.join("="));
  }
  return Object.fromEntries(Object.entries(rules).map(([name, { usual }]) => [name, given[name] ?? usual]));
}

const namesOf = (rules: Rules): string => listed(Object.keys(rules)) || "none";

function settingOf(name: string, rule: Rule, text: string): string | number {
  const value = /^\d+$/.test(text) ? Number(text) : text;
  if (allows(rule, value)) return value;
  throw badOption(`${quote(`${name}=${text}`)} is not possible: ${name} is ${choicesOf(rule)}.`);
}

function allows(rule: Rule, value: string | number): boolean {
  if ("choices" in rule) return rule.choices.includes(value);
  return typeof value === "number" && value >= rule.least && value <= rule.most;
}

/** The one spelling of these settings: in the order of their declaration, and without the usual ones. */
export function canonicalName(id: string, rules: Rules, settings: Settings): string {
  const unusual = Object.keys(rules).filter((name) => settings[name] !== rules[name].usual);
  return [id, ...unusual.map((name) => `${name}=${settings[name]}`)].join();
}
