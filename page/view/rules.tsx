import type { JSX } from "preact";
import type { Rule } from "../../lib/puzzles/rules.ts";
import type { Shown } from "../model/shown.ts";
import { setRule } from "../model/state.ts";
import type { Props } from "./parts.tsx";

/** Of a long range, only some are offered. */
const STEPS = [1, 2, 3, 4, 10, 30, 100, 1000];

function valuesOf(rule: Exclude<Rule, { anyCellBut: string }>, chosen: string | number): (string | number)[] {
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
      {isOwn && <p class="help">This board sets its own puzzle or rules, {puzzle.name}. Change that in the text.</p>}
      <div class="row">
        {Object.entries(puzzle.rules).map(([name, rule]) => (
          <label key={name} for={`rule-${name}`} title={rule.meaning}>
            {name}
            <Setting
              id={`rule-${name}`}
              rule={rule}
              value={puzzle.settings[name]}
              isOff={isOwn}
              onSet={(value) => dispatch(setRule(name, value))}
            />
          </label>
        ))}
      </div>
    </section>
  );
}

interface SettingProps {
  id: string;
  rule: Rule;
  value: string | number;
  isOff: boolean;
  onSet(value: string): void;
}

function Setting({ id, rule, value, isOff, onSet }: SettingProps): JSX.Element {
  const onChange = ({ currentTarget }: { currentTarget: { value: string } }): void => onSet(currentTarget.value);
  if ("anyCellBut" in rule)
    return <input id={id} type="text" size={3} disabled={isOff} value={value} onChange={onChange} />;
  return (
    <select id={id} disabled={isOff} value={value} onChange={onChange}>
      {valuesOf(rule, value).map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
}
