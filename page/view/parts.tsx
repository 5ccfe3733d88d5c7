import type { ComponentChildren, JSX } from "preact";
import type { Drawing } from "../../lib/draw/svg.ts";
import type { Action, State } from "../model/state.ts";
import type { Job } from "./use-job.ts";

export interface Props {
  state: State;
  dispatch(action: Action): void;
}

interface ButtonProps {
  onClick(): void;
  isOff?: boolean;
  children: ComponentChildren;
}

/** One that is off keeps the focus, so that a keyboard does not lose its place. */
export const Button = ({ onClick, isOff = false, children }: ButtonProps): JSX.Element => (
  <button type="button" aria-disabled={isOff} onClick={() => isOff || onClick()}>
    {children}
  </button>
);

interface ChoicesProps {
  name: string;
  choices: { value: string; label: ComponentChildren; title?: string }[];
  chosen: string;
  onChoose(value: string): void;
}

export const Choices = ({ name, choices, chosen, onChoose }: ChoicesProps): JSX.Element => (
  <fieldset class="choices" aria-label={name}>
    {choices.map(({ value, label, title }) => (
      <label key={value} title={title}>
        <input
          type="radio"
          name={name}
          aria-label={title}
          checked={value === chosen}
          onChange={() => onChoose(value)}
        />
        <span>{label}</span>
      </label>
    ))}
  </fieldset>
);

/** The drawing code escapes all users' text, and is the only source of markup. */
export function Svg({
  drawing: { markup, width, height },
  ...rest
}: {
  drawing: Drawing;
  class?: string;
}): JSX.Element {
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  return <svg {...rest} {...size} aria-hidden="true" dangerouslySetInnerHTML={{ __html: markup }} />;
}

const WORDS = { working: "Searching…", cancelled: "Cancelled", failed: "The search failed", done: "" };

/** In place of a result that is not there. A quick job ends before this fades in. */
export const Waiting = ({ job }: { job: Job<unknown> }): JSX.Element => (
  <span class={`waiting ${job.status}`}>
    {WORDS[job.status]}
    {job.status === "working" ? (
      <Button onClick={job.cancel}>Cancel</Button>
    ) : (
      <Button onClick={job.restart}>Try again</Button>
    )}
  </span>
);
