// Work survives a reload. A tab has its own copy, and a new tab starts from what was saved last in any.

import type { Extension } from "@codemirror/state";
import { addressOf, follow } from "./model/address.ts";
import { type Desk, restoredDesk, savedDesk } from "./model/desk.ts";
import { deskOf, firstState, type State } from "./model/state.ts";

const PREFIX = "gridsolve.1.";

const saved = new WeakSet<Desk>();

function stored(key: string): string | undefined {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the browser took it. It may be full, or set to keep nothing. */
function store(key: string, value: string): boolean {
  try {
    sessionStorage.setItem(PREFIX + key, value);
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export function load(extensions: Extension): State {
  const state = firstState(extensions);
  for (const id of Object.keys(state.desks)) {
    const desk = stored(id);
    if (desk) state.desks[id] = restoredDesk(JSON.parse(desk), extensions);
    saved.add(state.desks[id]);
  }
  state.id = stored("puzzle") ?? state.id;
  // The address that the page itself wrote may be a keystroke behind what it saved.
  const address = location.hash.slice(1);
  const isOwn = history.state === address && stored(state.id) !== undefined;
  return address && !isOwn ? follow(address)(state) : state;
}

/** Tells whether all is kept. Where there is no room for a text's history, the text is kept without it. */
export function save(state: State): boolean {
  for (const [id, desk] of Object.entries(state.desks)) {
    const isKept =
      saved.has(desk) || [true, false].some((withHistory) => store(id, JSON.stringify(savedDesk(desk, withHistory))));
    if (isKept) saved.add(desk);
  }
  store("puzzle", state.id);
  return Object.values(state.desks).every((desk) => saved.has(desk));
}

export function showAddress(state: State): void {
  const { address } = addressOf(deskOf(state));
  history.replaceState(address, "", `#${address}`);
}
