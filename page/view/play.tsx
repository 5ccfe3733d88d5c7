import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Explained } from "../../lib/puzzles/puzzle.ts";
import type { Mark } from "../../lib/puzzles/story.ts";
import { count } from "../../lib/words.ts";
import type { InputOf } from "../model/jobs.ts";
import { askForHint, dealLike, keepMoves, outlookOf, pick, positionOf, tilesLeft } from "../model/playing.ts";
import type { Shown } from "../model/shown.ts";
import { replaceText, set } from "../model/state.ts";
import { Board, usePalette } from "./board.tsx";
import { Button, type Props, Waiting } from "./parts.tsx";
import { useJob } from "./use-job.ts";

const PATH_SHOWN_MS = 350;

export function Play({ shown, ...props }: Props & { shown: Shown }): JSX.Element {
  const { state, dispatch } = props;
  const { puzzle } = shown;
  const { moves, picked, isHinting } = state.game;
  const cells = positionOf(state);
  const left = tilesLeft(state);
  const search = useJob(
    "solve",
    useMemo(() => ({ puzzle: puzzle.name, board: cells }), [puzzle, cells]),
  );
  const [record] = search.results;
  const story = useMemo(() => record && puzzle.story(puzzle.check(cells), record as Explained), [record]);
  const hint = isHinting && story?.steps ? story.scene(0) : undefined;

  const [order, setOrder] = useState<InputOf<"deal"> | undefined>(undefined);
  const dealing = useJob("deal", order, ([{ text, notice }]) => dispatch(text ? replaceText(text) : set({ notice })));

  const last = moves.at(-1);
  const [faded, setFaded] = useState(moves.length);
  useEffect(() => {
    const timer = setTimeout(setFaded, moves.length > faded ? PATH_SHOWN_MS : 0, moves.length);
    return () => clearTimeout(timer);
  }, [moves]);
  const marks: Mark[] = [...(hint?.marks.map((mark) => ({ ...mark, number: moves.length + 1 })) ?? [])];
  if (last && moves.length > faded) marks.push({ kind: "move", points: last.path, number: moves.length });
  if (picked) marks.push({ kind: "picked", at: picked });

  return (
    <>
      <h2 id="headline" aria-live="polite">
        {dealing.status === "working" && <Waiting job={dealing} />}
        {dealing.status !== "working" &&
          (left > 0 ? `${count(left, "tile")} left` : `Cleared in ${count(moves.length, "move")}!`)}
      </h2>
      <Board
        {...props}
        shown={shown}
        palette={usePalette(shown)}
        cells={cells}
        marks={marks}
        followsMarks={hint !== undefined}
        onPick={(at) => dispatch(pick(at))}
      />
      <div class="row">
        <Button isOff={moves.length === 0} onClick={() => dispatch(keepMoves(moves.length - 1))}>
          Take back
        </Button>
        <Button isOff={left === 0} onClick={() => dispatch(askForHint)}>
          Hint
        </Button>
        <Button isOff={moves.length === 0} onClick={() => dispatch(keepMoves(0))}>
          Start again
        </Button>
        <Button onClick={() => setOrder({ puzzle: puzzle.name, options: dealLike(shown, Date.now() % 2 ** 32) })}>
          New deal
        </Button>
      </div>
      <div id="account" aria-live="polite">
        <p id="outlook">{record ? left > 0 && outlookOf(puzzle, record, moves.length) : <Waiting job={search} />}</p>
        <p id="caption" class="help">
          {isHinting && story && (hint ? `Hint. ${hint.caption}` : "No pair can be removed.")}
          {!isHinting && left > 0 && "Pick two equal tiles that a path can join."}
        </p>
      </div>
    </>
  );
}
