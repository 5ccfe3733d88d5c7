// Step Functions' part: the steps, in the order of `stack/state-machine.yml`.

import type { Round } from "../../lib/jobs/machine/agenda.ts";
import type { Next } from "../../lib/jobs/machine/join.ts";
import type { Step } from "../../lib/jobs/machine/steps.ts";
import { warn } from "../terminal.ts";

type Invoke = <Output>(step: Step) => Promise<Output>;

export async function execute(name: string, width: number, invoke: Invoke): Promise<void> {
  let state: Next = { name, round: 0, next: "plan" };
  while (state.next === "plan" || state.next === "join") {
    const round: Round = { name, round: state.round };
    if (state.next === "plan") {
      const { lanes } = await invoke<{ lanes: number[] }>({ step: "plan", ...round, width });
      await Promise.all(lanes.map((lane) => runLane({ step: "lane", ...round, lane }, invoke)));
    }
    state = await invoke<Next>({ step: "join", ...round });
  }
  await invoke({ step: "tidy", name, round: state.round });
}

/** A failed lane does not stop the others. Join finds it by the tasks that it has left. */
async function runLane(step: Step, invoke: Invoke): Promise<void> {
  try {
    let output = { isDone: false };
    while (!output.isDone) output = await invoke(step);
  } catch (error) {
    warn(`A lane failed: ${(error as Error).message}`);
  }
}
