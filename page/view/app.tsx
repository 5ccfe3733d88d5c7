import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IDS } from "../../lib/puzzles/index.ts";
import { addressOf } from "../model/address.ts";
import { open } from "../model/files.ts";
import { canPlay } from "../model/playing.ts";
import { shownOn } from "../model/shown.ts";
import { choosePuzzle, deskOf, replaceText, run, set } from "../model/state.ts";
import { BoardList } from "./board-list.tsx";
import { Editor } from "./editor.tsx";
import { Button, Choices, type Props } from "./parts.tsx";
import { Play } from "./play.tsx";
import { Rules } from "./rules.tsx";
import { Solution } from "./solution.tsx";

const MODES = [
  { value: "solve", label: "Solve" },
  { value: "play", label: "Play" },
];

export async function openFiles(files: File[], dispatch: Props["dispatch"]): Promise<void> {
  const { text, notice } = await open(files);
  if (text !== undefined) dispatch(replaceText(text));
  dispatch(set({ notice }));
}

export function App(props: Props): JSX.Element {
  const { state, dispatch } = props;
  const desk = deskOf(state);
  const shown = shownOn(desk);
  const isPlaying = state.isPlaying && canPlay(shown);
  return (
    <>
      <header>
        <h1>gridsolve</h1>
        <Choices
          name="Puzzle"
          choices={IDS.map((id) => ({ value: id, label: id }))}
          chosen={state.id}
          onChoose={(id) => dispatch(choosePuzzle(id))}
        />
      </header>
      <main>
        <div id="side">
          <Rules {...props} shown={shown} />
          <Input {...props} />
          {desk.entries.length > 1 && <BoardList key={state.id} {...props} hidesAnswers={isPlaying} />}
        </div>
        <section id="output" aria-label={isPlaying ? "Game" : "Solution"}>
          <div class="row heading">
            <p id="name">{shown.entry.name ?? `Board ${desk.shown + 1}`}</p>
            {shown.puzzle.move && (
              <Choices
                name="Mode"
                choices={MODES}
                chosen={state.isPlaying ? "play" : "solve"}
                onChoose={(mode) => dispatch(set({ isPlaying: mode === "play" }))}
              />
            )}
          </div>
          {isPlaying ? <Play {...props} shown={shown} /> : <Solution {...props} shown={shown} />}
        </section>
      </main>
      <div role="status">
        {state.notice && (
          <p id="notice">
            <span>{state.notice}</span>
            <Button onClick={() => dispatch(set({ notice: undefined }))}>Close</Button>
          </p>
        )}
      </div>
    </>
  );
}

function Input(props: Props): JSX.Element {
  const { state, dispatch } = props;
  const desk = deskOf(state);
  const picker = useRef<HTMLInputElement>(null);
  const { address, holdsBoard } = addressOf(desk);
  async function copyLink(): Promise<void> {
    const isCopied = await navigator.clipboard?.writeText(new URL(`#${address}`, location.href).href).then(
      () => true,
      () => false,
    );
    dispatch(set({ notice: isCopied ? "The link is copied." : "Copy the page's address, which holds the board." }));
  }
  function onFiles({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    void openFiles([...(currentTarget.files ?? [])], dispatch);
    currentTarget.value = "";
  }
  return (
    <section aria-label="Input">
      <Editor {...props} />
      <p id="text-help" class="help">
        Type rows, paste from code or a spreadsheet, or drop files anywhere.
        {!holdsBoard && " This text is too long for a link, so the page's address names only the puzzle."}
      </p>
      {desk.passedOver.map((sentence, i) => (
        <p key={i} class="help passed-over">
          {sentence}
        </p>
      ))}
      <div class="row">
        <Button isOff={undoDepth(desk.editor) === 0} onClick={() => dispatch(run(undo))}>
          Undo
        </Button>
        <Button isOff={redoDepth(desk.editor) === 0} onClick={() => dispatch(run(redo))}>
          Redo
        </Button>
        <Button onClick={() => picker.current?.click()}>Open…</Button>
        <Button isOff={!holdsBoard} onClick={copyLink}>
          Copy link
        </Button>
        <input id="file" type="file" multiple hidden ref={picker} onChange={onFiles} />
      </div>
      <div class="row">
        <span class="help">Examples</span>
        {desk.puzzle.examples.map((rows, i) => (
          <button
            key={i}
            type="button"
            aria-label={`Example ${i + 1}`}
            onClick={() => dispatch(replaceText(rows.join("\n")))}
          >
            {i + 1}
          </button>
        ))}
      </div>
    </section>
  );
}
