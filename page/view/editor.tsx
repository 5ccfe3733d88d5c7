import { defaultKeymap, historyKeymap } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shownOn } from "../model/shown.ts";
import { deskOf, transact } from "../model/state.ts";
import type { Props } from "./parts.tsx";

const FAULTY = Decoration.line({ class: "faulty" });

/** The line of the error on show, for the text box to mark at its next update. */
let faultyLine: number | undefined;

export const EDITOR_EXTENSIONS: Extension = [
  lineNumbers(),
  highlightSpecialChars(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of({ "aria-label": "Boards, as text", "aria-describedby": "text-help" }),
  EditorView.decorations.of(({ state: { doc } }) =>
    faultyLine && faultyLine <= doc.lines ? Decoration.set(FAULTY.range(doc.line(faultyLine).from)) : Decoration.none,
  ),
];

export function Editor({ state, dispatch }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const desk = deskOf(state);
  const line = shownOn(desk).error?.line;
  useLayoutEffect(() => {
    faultyLine = line;
    view.current ??= new EditorView({
      parent: parent.current as HTMLElement,
      dispatch: (made) => dispatch(transact(made)),
    });
    const { transaction, editor } = desk;
    if (view.current.state === editor) view.current.update([]);
    else if (transaction?.startState === view.current.state) view.current.update([transaction]);
    else view.current.setState(editor);
  }, [desk.editor, line]);
  return <div id="text" ref={parent} />;
}
