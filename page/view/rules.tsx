import type { JSX } from "preact";
import type { Rule } from "../../lib/puzzles/rules.ts";
import type { Shown } from "../model/shown.ts";
import { setRule } from "../model/state.ts";
import type { Props } from "./parts.tsx";

/** Of a long range, only some are offered. */
const STEPS = [1, 2, 3, 4, 10, 30, 100, 1000];

function valuesOf(rule: Rule, chosen: string | number): (string | number)[] {
  if ("choices" in rule) return [...rule.choices];
  return [...new Set([...STEPS.filter((step) => step >= rule.least && step <= rule.most), Number(chosen)])].sort(
    (a, b) => a - b,
  );
}

/** Those of the board on show, which may name a puzzle of its own. */
export function Rules({ shown: { puzzle, entry }, dispatch }: Props & { shown: Shown }): JSX.Element {
  const isOwn = !entry.error && entry.puzzle !== undefined;
  return (
    <section id="rules" aria-label="Rules">
      <p>
        <b>{puzzle.title}.</b> {puzzle.summary}
      </p>
      {isOwn && <p class="help">This board names its own puzzle, {puzzle.name}. Change that in the text.</p>}
      <div class="row">
        {Object.entries(puzzle.rules).map(([name, rule]) => (
          <label key={name} title={rule.meaning}>
            {name}
            <select
              disabled={isOwn}
              value={puzzle.settings[name]}
              onChange={({ currentTarget }) => dispatch(setRule(name, currentTarget.value))}
            >
              {valuesOf(rule, puzzle.settings[name]).map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </section>
  );
}
