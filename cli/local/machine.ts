// Step Functions' part: the steps, in the order of `stack/state-machine.yml`.

import type { Round } from "../../lib/jobs/machine/agenda.ts";
import type { Next } from "../../lib/jobs/machine/join.ts";
import type { Step } from "../../lib/jobs/machine/steps.ts";

type Invoke = <Output>(step: Step) => Promise<Output>;

export async function execute(name: string, width: number, invoke: Invoke): Promise<void> {
  let state: Next = { name, round: 0, next: "plan" };
  while (state.next === "plan" || state.next === "join") {
    const round: Round = { name, round: state.round };
    if (state.next === "plan") {
      const { lanes } = await invoke<{ lanes: number[] }>({ step: "plan", ...round, width });
      // Join finds out which have failed.
      await Promise.allSettled(lanes.map((lane) => runLane({ step: "lane", ...round, lane }, invoke)));
    }
    state = await invoke<Next>({ step: "join", ...round });
  }
  await invoke({ step: "tidy", name, round: state.round });
}

async function runLane(step: Step, invoke: Invoke): Promise<void> {
  for (let isDone = false; !isDone; ) ({ isDone } = await invoke<{ isDone: boolean }>(step));
}
