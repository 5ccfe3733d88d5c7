import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { figure } from "../../lib/words.ts";
import { Button } from "./parts.tsx";

const FIRST_LINES = 500;

/** The words of a long solution take time, so they are made only once they are asked for. */
export function Words({ narrate }: { narrate(): string[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [isWhole, setWhole] = useState(false);
  const lines = isOpen ? narrate() : [];
  const sentences = lines.filter((line) => !line.includes("\t"));
  const grid = lines.filter((line) => line.includes("\t"));
  const isCut = !isWhole && sentences.length > FIRST_LINES;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>The whole solution in words</summary>
      <pre id="words">{(isCut ? sentences.slice(0, FIRST_LINES) : sentences).join("\n")}</pre>
      {isCut && <Button onClick={() => setWhole(true)}>Show all {figure(sentences.length)} lines</Button>}
      {grid.length > 0 && <pre class="grid">{grid.join("\n")}</pre>}
    </details>
  );
}
