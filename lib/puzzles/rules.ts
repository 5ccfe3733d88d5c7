// Rules are part of a puzzle's name, as in `shisen,gravity=down`.

import { badOption } from "../errors.ts";
import { figure, listed, quote } from "../words.ts";

export type Settings = Record<string, string | number>;

/** A rule's value is one of some choices, a number in a range, or the text of a cell that is none of those `but`. */
export type Rule<Value = string | number> = { meaning: string; usual: Value } & (
  | { choices: readonly Value[] }
  | { least: number; most: number }
  | { anyCellBut: string }
);

export type Rules<S extends Settings = Settings> = { readonly [Name in keyof S]: Rule<S[Name]> };

/** It must stand in a name, a path and a JSON string as it is. */
const CELL_TEXT = /^[^\s,"\\/\p{C}]{0,40}$/u;

export function choicesOf(rule: Rule): string {
  if ("choices" in rule) return listed(rule.choices.map(String), "or");
  if ("anyCellBut" in rule) return `what stands in such a cell, such as -1, but not ${rule.anyCellBut}`;
  return `a whole number from ${rule.least} to ${figure(rule.most)}`;
}

export const usualSettings = (rules: Rules): Settings =>
  Object.fromEntries(Object.entries(rules).map(([name, { usual }]) => [name, usual]));

/** The settings that pieces such as `gravity=down` name. */
export function settingsIn(id: string, rules: Rules, pieces: string[]): Settings {
  const given: Settings = {};
  for (const piece of pieces) {
    const [written, ...values] = piece.split("=").map((word) => word.trim());
    const name = written.toLowerCase();
    if (!Object.hasOwn(rules, name)) {
      throw badOption(`${quote(name)} is not a rule of ${id}, which has ${namesOf(rules)}.`);
    }
    if (Object.hasOwn(given, name)) throw setTwice(name);
    given[name] = settingOf(name, rules[name], values.join("="));
  }
  return given;
}

export const setTwice = (name: string): Error => badOption(`The rule ${name} is set twice. Keep one.`);

const namesOf = (rules: Rules): string => listed(Object.keys(rules)) || "none";

/** `given` is from a name, or is the value of a level's key, where `true` and `false` stand for yes and no. */
export function settingOf(name: string, rule: Rule, given: unknown): string | number {
  const text = typeof given === "object" ? JSON.stringify(given) : String(given).trim();
  const value = typeof given === "object" ? undefined : valueIn(text, rule);
  if (value !== undefined) return value;
  throw badOption(`${quote(`${name}=${text}`)} is not possible: ${name} is ${choicesOf(rule)}.`);
}

function valueIn(text: string, rule: Rule): string | number | undefined {
  const word = text
    .toLowerCase()
    .replace(/^true$/, "yes")
    .replace(/^false$/, "no");
  if ("choices" in rule) return rule.choices.find((choice) => String(choice) === word);
  if ("anyCellBut" in rule) {
    return CELL_TEXT.test(text) && text !== rule.anyCellBut && !/^(?:true|false)$/.test(text) ? text : undefined;
  }
  return /^\d+$/.test(text) && Number(text) >= rule.least && Number(text) <= rule.most ? Number(text) : undefined;
}

/** The one spelling of these settings: in the order of their declaration, and without the usual ones. */
export function canonicalName(id: string, rules: Rules, settings: Settings): string {
  const unusual = Object.keys(rules).filter((name) => settings[name] !== rules[name].usual);
  return [id, ...unusual.map((name) => `${name}=${settings[name]}`)].join();
}
