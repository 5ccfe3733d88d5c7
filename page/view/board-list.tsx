import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { clip, count, figure } from "../../lib/words.ts";
import { chooseBoard, deskOf } from "../model/state.ts";
import { Button, type Props, Waiting } from "./parts.tsx";
import { useJob } from "./use-job.ts";

const PAGE = 100;
const SIGNS = { solved: "", mismatch: "✗ ", error: "⚠ " };

/** Every board of the text with its answer or its error, a page at a time. A player sees no answers. */
export function BoardList({ state, dispatch, hidesAnswers }: Props & { hidesAnswers: boolean }): JSX.Element {
  const { puzzle, text, entries, shown } = deskOf(state);
  const job = useJob(
    "list",
    useMemo(() => (hidesAnswers ? undefined : { puzzle: puzzle.name, text }), [puzzle, text, hidesAnswers]),
  );
  const [wantedPage, setPage] = useState(Math.floor(shown / PAGE));
  const [isFiltered, setFiltered] = useState(false);
  const troubled = useMemo(() => job.results.flatMap(({ status }, i) => (status === "solved" ? [] : i)), [job.results]);
  const listed = isFiltered && troubled.length > 0 ? troubled : [...entries.keys()];
  const page = Math.min(wantedPage, Math.ceil(listed.length / PAGE) - 1);
  const first = page * PAGE;
  const last = Math.min(first + PAGE, listed.length);
  function show(board: number): void {
    dispatch(chooseBoard(board));
    document.getElementById("headline")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <section id="boards" aria-label="Boards">
      <div class="row heading">
        <h2>{count(entries.length, "board")}</h2>
        {job.status !== "done" && <Waiting job={job} />}
        {job.status === "done" && troubled.length > 0 && (
          <label class="bad">
            <input type="checkbox" checked={isFiltered} onChange={() => setFiltered(!isFiltered)} /> Only the{" "}
            {figure(troubled.length)} with a problem
          </label>
        )}
      </div>
      <ol>
        {listed.slice(first, last).map((i) => {
          const line = job.results[i];
          return (
            <li key={i}>
              <button type="button" aria-current={i === shown} onClick={() => show(i)}>
                <b>{clip(entries[i].name ?? `Board ${figure(i + 1)}`, 60)}</b>
                {line && (
                  <span class={line.status === "solved" ? "" : "bad"}>
                    {SIGNS[line.status] + clip(line.words, 120)}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      {entries.length > PAGE && (
        <div class="row">
          <Button isOff={page === 0} onClick={() => setPage(page - 1)}>
            Earlier
          </Button>
          <Button isOff={last === listed.length} onClick={() => setPage(page + 1)}>
            Later
          </Button>
          <span class="help">{`${figure(first + 1)}–${figure(last)} of ${figure(listed.length)}`}</span>
        </div>
      )}
    </section>
  );
}
