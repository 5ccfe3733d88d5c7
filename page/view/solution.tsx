// The board on show, with its answer. Nothing above the board changes its height, so it never moves under the pointer.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { CELL, drawCells, type Palette } from "../../lib/draw/cells.ts";
import { legendItems } from "../../lib/draw/legend.ts";
import { pictureOfSolution } from "../../lib/draw/picture.ts";
import { LIMITS } from "../../lib/limits.ts";
import type { Explained } from "../../lib/puzzles/puzzle.ts";
import type { Mark, Scene, Story } from "../../lib/puzzles/story.ts";
import type { Question } from "../../lib/read/entry.ts";
import { mismatchOf } from "../../lib/records.ts";
import { clip, figure } from "../../lib/words.ts";
import { brushesFor } from "../model/brushes.ts";
import { paint, setCells, type } from "../model/editing.ts";
import type { Shown } from "../model/shown.ts";
import { goToLine, set } from "../model/state.ts";
import { Board, usePalette } from "./board.tsx";
import { Button, Choices, type Props, Svg, Waiting } from "./parts.tsx";
import { useJob } from "./use-job.ts";
import { Words } from "./words.tsx";

const STEP_MS = 800;

export function Solution({ shown, ...props }: Props & { shown: Shown }): JSX.Element {
  const { state, dispatch } = props;
  const { puzzle, cells, error } = shown;
  const { board, expected, labels, name } = shown.entry as Question;
  const job = useJob(
    "solve",
    useMemo(() => (error ? undefined : { puzzle: puzzle.name, board, expected }), [shown]),
  );
  const [record] = job.results;
  const explained = record?.explanation ? (record as Explained) : undefined;
  const story = useMemo(() => explained && puzzle.story(puzzle.check(board), explained, labels), [explained]);
  const palette = usePalette(shown);
  const scene = useMemo(() => sceneOf(shown, story, state.step), [shown, story, state.step]);
  const save = (): void =>
    download(
      `${puzzle.id}.svg`,
      pictureOfSolution(puzzle, puzzle.check(board), explained as Explained, { name, labels }),
    );

  return (
    <>
      <h2 id="headline" class={error || record?.matches === false ? "bad" : ""} aria-live="polite">
        {error && "Not a legal board"}
        {record && `${record.matches === false ? "✗ Not as expected. " : ""}${clip(puzzle.headline(record), 200)}`}
        {!error && !record && <Waiting job={job} />}
      </h2>
      {scene && (
        <Board
          {...props}
          {...scene}
          shown={shown}
          palette={palette}
          followsMarks={state.step > 0 || error !== undefined}
          onPick={(at) => dispatch(paint(at, story))}
          onType={(key) => dispatch(type(key, story))}
        />
      )}
      {cells && <Steps {...props} story={story} />}
      <div id="account" aria-live="polite">
        {error && (
          <p id="error" class="callout">
            {error.message}{" "}
            {error.line && (
              <Button onClick={() => dispatch(goToLine(error.line as number))}>Go to line {error.line}</Button>
            )}
          </p>
        )}
        {record?.matches === false && <p class="callout">{mismatchOf(record)}</p>}
        {record && <p id="caption">{scene?.caption || story?.verdict}</p>}
        {record && !cells && <p class="help">Boards of up to about {figure(LIMITS.drawnCells)} cells are drawn.</p>}
        {record && (
          <p class="help">
            Answer: <code id="answer">{record.answer}</code>
            {record.matches && " ✓ as expected"}
          </p>
        )}
      </div>
      {story && scene && (
        <div id="legend" class="row" role="img" aria-label={`Legend: ${Object.values(story.legend).join(", ")}`}>
          {legendItems(story, [scene], palette).map((item) => (
            <Svg key={item.markup} drawing={item} />
          ))}
        </div>
      )}
      {cells && <Brushes {...props} shown={shown} palette={palette} />}
      <div class="row">
        {story?.proposal && (
          <Button onClick={() => dispatch(setCells(story.proposal as string[][]))}>Apply the plan to the room</Button>
        )}
        {story && cells && <Button onClick={save}>Save the picture</Button>}
      </div>
      {explained && <Words narrate={() => puzzle.narrate(explained, labels)} />}
    </>
  );
}

function sceneOf({ cells, error }: Shown, story: Story | undefined, step: number): Scene | undefined {
  if (!cells) return undefined;
  const faults: Mark[] = error?.at ? [{ kind: "fault", at: error.at }] : [];
  if (!story || step === 0) return { caption: "", cells, marks: story?.overview() ?? faults };
  const scene = story.scene(step - 1);
  return step > story.steps ? scene : { ...scene, caption: `Step ${step} of ${story.steps}. ${scene.caption}` };
}

function Steps({ state: { step }, dispatch, story }: Props & { story?: Story }): JSX.Element {
  const end = story ? story.steps + 1 : 0;
  const [running, setRunning] = useState<Story | undefined>(undefined);
  const isRunning = story !== undefined && running === story && step < end;
  const goTo = (next: number, keepsRunning = false): void => {
    setRunning(keepsRunning ? story : undefined);
    dispatch(set({ step: next }));
  };
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => goTo(step + 1, true), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, step]);
  return (
    <div class="row">
      <Button isOff={step === 0} onClick={() => goTo(step - 1)}>
        Back
      </Button>
      <Button isOff={!story} onClick={() => (isRunning ? goTo(step) : goTo((step % end) + 1, true))}>
        {isRunning ? "Pause" : "Run"}
      </Button>
      <Button isOff={step >= end} onClick={() => goTo(step + 1)}>
        Next
      </Button>
      <input
        id="step"
        type="range"
        aria-label="Step"
        min={0}
        max={end}
        value={step}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function Brushes({ state, dispatch, shown, palette }: Props & { shown: Shown; palette: Palette }): JSX.Element {
  const brushes = useMemo(() => brushesFor(shown), [shown]);
  const choices = brushes.map(({ cell, name }) => {
    const colours = palette.colours.has(cell) || cell in palette.looks ? palette.colours : new Map([[cell, "#fff"]]);
    const sample = (
      <Svg drawing={{ markup: drawCells([[cell]], { ...palette, colours }), width: CELL, height: CELL }} />
    );
    return {
      value: cell,
      title: name,
      label: (
        <>
          {sample}
          {!palette.colours.has(cell) && name}
        </>
      ),
    };
  });
  return (
    <div id="brushes">
      <p class="help">Click a cell to change it to:</p>
      <Choices
        name="Brush"
        choices={[{ value: "", label: "The next kind" }, ...choices]}
        chosen={state.brush ?? ""}
        onChoose={(cell) => dispatch(set({ brush: cell || undefined }))}
      />
    </div>
  );
}

function download(name: string, svg: string): void {
  const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
