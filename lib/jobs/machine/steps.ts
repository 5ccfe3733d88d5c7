// What the state machine asks of the batch function. `stack/state-machine.yml` has the order.

import { type Job, retrying } from "../job.ts";
import { removeAll } from "../pool.ts";
import { folderOf, type Round } from "./agenda.ts";
import { join } from "./join.ts";
import { advanceLane } from "./lane.ts";
import { plan } from "./plan.ts";

export type Step = Round &
  ({ step: "plan"; width: number } | { step: "lane"; lane: number } | { step: "join" } | { step: "tidy" });

export async function takeStep(job: Job, event: Step): Promise<object> {
  const round = { name: event.name, round: event.round };
  switch (event.step) {
    case "plan":
      return plan(job, round, event.width);
    case "lane":
      return { ...event, isDone: await advanceLane(job, round, event.lane) };
    case "join":
      return join(job, round);
    case "tidy":
      await retrying(job, () => removeAll(job.store, folderOf(event.name)));
      return round;
    default:
      throw new Error("The event names no step of the state machine.");
  }
}
