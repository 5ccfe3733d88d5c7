// A thread's side of a pool.

import { type MessagePort, parentPort } from "node:worker_threads";

export type Message<Reply, Note> = { isReady: true } | { reply: Reply } | { error: string } | { note: Note };

/** `tell` passes a note to the pool's owner in the middle of a task. */
export function serveTasks<Task, Reply, Note = never>(
  carryOut: (task: Task, tell: (note: Note) => void) => Reply | Promise<Reply>,
): void {
  const port = parentPort as MessagePort;
  const send = (message: Message<Reply, Note>): void => port.postMessage(message);
  port.on("message", async (task: Task) => {
    try {
      send({ reply: await carryOut(task, (note) => send({ note })) });
    } catch (error) {
      send({ error: (error as Error).message });
    }
  });
  send({ isReady: true });
}
