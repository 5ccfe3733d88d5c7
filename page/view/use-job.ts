import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { InputOf, Jobs, ResultOf } from "../model/jobs.ts";

export interface Progress<Result> {
  results: Result[];
  status: "working" | "done" | "cancelled" | "failed";
}

export interface Job<Result> extends Progress<Result> {
  cancel(): void;
  restart(): void;
}

/** Runs a job in a worker whenever its input is a new value. A search cannot be interrupted, so its worker is ended. */
export function useJob<Name extends keyof Jobs>(
  job: Name,
  input: InputOf<Name> | undefined,
  onDone?: (results: ResultOf<Name>[]) => void,
): Job<ResultOf<Name>> {
  const worker = useRef<Worker | undefined>(undefined);
  const [attempt, setAttempt] = useState(0);
  const [, redraw] = useState({});
  const progress = useMemo(
    (): Progress<ResultOf<Name>> => ({ results: [], status: input ? "working" : "done" }),
    [input, attempt],
  );

  function stop(status: "cancelled" | "failed"): void {
    if (progress.status !== "working") return;
    progress.status = status;
    worker.current?.terminate();
    worker.current = undefined;
    redraw({});
  }

  useLayoutEffect(() => {
    if (!input) return;
    worker.current ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.current.onerror = () => stop("failed");
    worker.current.onmessage = ({ data }) => {
      if (progress.status !== "working") return;
      progress.results = progress.results.concat(data.results);
      if (data.isDone) progress.status = "done";
      redraw({});
      if (data.isDone) onDone?.(progress.results);
    };
    worker.current.postMessage({ job, input });
    return () => stop("cancelled");
  }, [progress]);
  useLayoutEffect(() => () => worker.current?.terminate(), []);

  return { ...progress, cancel: () => stop("cancelled"), restart: () => setAttempt(attempt + 1) };
}
