// Joins the state to the document: each action gives a new state, which is drawn and then saved.

import { redo, undo } from "@codemirror/commands";
import { render } from "preact";
import { follow } from "./model/address.ts";
import { type Action, run, set } from "./model/state.ts";
import { load, save, showAddress } from "./storage.ts";
import { App, openFiles } from "./view/app.tsx";
import { EDITOR_EXTENSIONS } from "./view/editor.tsx";

const SAVE_AFTER_MS = 300;
const NOT_KEPT = "This browser has no room to keep the text, so a reload would lose it. Copy it somewhere safe.";

let state = load(EDITOR_EXTENSIONS);
let timer: number | undefined;

function dispatch(action: Action): void {
  const { desks, id } = state;
  state = action(state);
  render(<App state={state} dispatch={dispatch} />, document.body);
  if (state.desks === desks && state.id === id) return;
  clearTimeout(timer);
  timer = window.setTimeout(keep, SAVE_AFTER_MS);
}

function keep(): void {
  showAddress(state);
  if (!save(state)) dispatch(set({ notice: NOT_KEPT }));
}

addEventListener("beforeunload", (event) => save(state) || event.preventDefault());
addEventListener("pagehide", () => save(state));
addEventListener("hashchange", () => dispatch(follow(location.hash.slice(1))));

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  dispatch(run(key === "y" || event.shiftKey ? redo : undo));
});

// On the way down, before the text box would take a dropped file for text to insert.
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener(
  "drop",
  (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    void openFiles([...event.dataTransfer.files], dispatch);
  },
  { capture: true },
);

dispatch((first) => first);
