// The page. The text is the one source of truth: everything shown follows from it, and the address holds it.

import { paletteFor } from "../../lib/draw/cells.ts";
import { pictureOf } from "../../lib/draw/picture.ts";
import { BoardError } from "../../lib/errors.ts";
import { LIMITS } from "../../lib/limits.ts";
import { Code } from "../../lib/puzzles/alphabet.ts";
import type { Position } from "../../lib/puzzles/board.ts";
import { PUZZLES } from "../../lib/puzzles/index.ts";
import type { Mark, Scene } from "../../lib/puzzles/story.ts";
import type { Entry, Question } from "../../lib/read/entry.ts";
import { read } from "../../lib/read/reader.ts";
import { mismatchOf } from "../../lib/records.ts";
import { clip, figure } from "../../lib/words.ts";
import { BoardView } from "./board.ts";
import { download, element, offer, selectLine, show } from "./dom.ts";
import { brushesFor, findPuzzle, rewritten, textOfFile, type View, viewOf } from "./model.ts";
import { Player } from "./player.ts";

const CYCLE = "cycle";
const MOST_LISTED = 1000;
const LONGEST_ADDRESS = 200_000;

const text = element<HTMLTextAreaElement>("text");
const boards = element<HTMLSelectElement>("boards");
const examples = element<HTMLSelectElement>("examples");
const file = element<HTMLInputElement>("file");

let puzzle = PUZZLES[0];
let brush = CYCLE;
let entries: Entry[];
let shown = 0;
let view: View;

const board = new BoardView(edit);
const player = new Player(drawBoard);

function update(source = text.value, index = shown): void {
  if (source !== text.value) text.value = source;
  entries = read(source, { puzzle: puzzle.name });
  shown = entries[index] ? index : 0;
  view = viewOf(entries[shown], puzzle);
  showChoices();
  showOutcome();
  player.load(view.story);
  const address = new URLSearchParams({
    puzzle: puzzle.name,
    board: source,
    ...(shown > 0 && { show: String(shown + 1) }),
  }).toString();
  history.replaceState(null, "", `#${address.length <= LONGEST_ADDRESS ? address : `puzzle=${puzzle.name}`}`);
}

function showChoices(): void {
  offer(
    "puzzles",
    PUZZLES.map(({ id }) => [id, id]),
    puzzle.id,
  );
  show("rules", `${puzzle.title}. ${puzzle.summary}`);
  examples.replaceChildren(
    new Option("Examples", ""),
    ...puzzle.examples.map((rows, i) => new Option(`Example ${i + 1}`, rows.join("\n"))),
  );
  const label = ({ name }: Entry, i: number): string =>
    `Board ${i + 1} of ${figure(entries.length)}${name ? `: ${clip(name, 40)}` : ""}`;
  boards.replaceChildren(
    ...entries.slice(0, MOST_LISTED).map((entry, i) => new Option(label(entry, i), String(i), false, i === shown)),
  );
  boards.hidden = entries.length < 2;

  const brushes = brushesFor(view);
  if (!brushes.includes(brush)) brush = CYCLE;
  offer("brushes", [[CYCLE, "the next kind"], ...brushes.map((cell): [string, string] => [cell, cell])], brush);
  element("editing").hidden = !canEdit();
}

function showOutcome(): void {
  const { record, story, words } = view;
  show("name", record.name);
  show("answer", record.error ? undefined : String(record.answer) || "(no tiles)");
  const mismatch = !record.error && record.matches === false ? ` ${mismatchOf(record)}` : "";
  const verdict = story?.verdict ?? `Boards of up to ${figure(LIMITS.drawnCells)} cells are drawn.`;
  show("verdict", record.error ? undefined : verdict + mismatch);
  element("error").hidden = !record.error;
  show("message", record.error?.message);
  show("locate", record.error?.line && text.value.trim() ? `Go to line ${record.error.line}` : undefined);
  show("words", words?.slice(0, MOST_LISTED).join("\n"));
  element("why").hidden = element("save").hidden = !story;
}

function drawBoard(scene: Scene | undefined): void {
  const { cells, record } = view;
  element("stage").hidden = !cells;
  show("caption", scene?.caption ?? (view.story ? "" : undefined));
  const marks: Mark[] = record.error?.at ? [{ kind: "fault", at: record.error.at }] : [];
  if (cells)
    board.draw(
      scene ?? { caption: "", cells, marks },
      paletteFor(cells, view.puzzle.alphabet.symbols.looks),
      view.story?.labels,
    );
}

/** An edit writes the whole text again, which would drop a part that could not be read. */
const canEdit = (): boolean => view.cells !== undefined && entries.every((entry) => !entry.error);

/** In the middle of a solution the cells are not the board's own, so a click first goes back to it. */
function edit([r, c]: Position, typed?: string): void {
  if (!player.isAtStart) player.load(view.story);
  else if (view.cells && canEdit() && (!typed || view.puzzle.alphabet.codeOf(typed) !== Code.Bad)) {
    const brushes = brushesFor(view);
    const cells = view.cells.map((row) => [...row]);
    cells[r][c] =
      typed?.toUpperCase() ?? (brush === CYCLE ? brushes[(brushes.indexOf(cells[r][c]) + 1) % brushes.length] : brush);
    update(rewritten(entries as Question[], shown, cells));
  }
}

async function openFile(opened: File | undefined): Promise<void> {
  if (!opened) return;
  try {
    update(await textOfFile(opened), 0);
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    element("error").hidden = false;
    show("message", error.message);
    show("locate", undefined);
  }
}

function openAddress(): void {
  const address = new URLSearchParams(location.hash.slice(1));
  puzzle = findPuzzle(address.get("puzzle")) ?? PUZZLES[0];
  update(address.get("board") ?? puzzle.examples[0].join("\n"), Number(address.get("show") ?? 1) - 1);
}

/** The user's own text stays when the puzzle changes; an example gives way to the new puzzle's. */
element("puzzles").onchange = ({ target }) => {
  const isOwn = text.value.trim() !== "" && !puzzle.examples.some((rows) => rows.join("\n") === text.value);
  puzzle = findPuzzle((target as HTMLInputElement).value) ?? puzzle;
  update(isOwn ? text.value : puzzle.examples[0].join("\n"));
};
element("brushes").onchange = ({ target }) => {
  brush = (target as HTMLInputElement).value;
};
element("locate").onclick = () => selectLine(text, view.record.error?.line ?? 1);
element("open").onclick = () => file.click();
element("save").onclick = () =>
  download(`${view.puzzle.id}.svg`, "image/svg+xml", pictureOf(entries[shown], puzzle.name).svg ?? "");
text.oninput = () => update();
boards.onchange = () => update(text.value, Number(boards.value));
examples.onchange = () => examples.value && update(examples.value, 0);
file.onchange = () => openFile(file.files?.[0]).then(() => Object.assign(file, { value: "" }));
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void openFile(event.dataTransfer.files[0]);
};
window.onhashchange = openAddress;
openAddress();
