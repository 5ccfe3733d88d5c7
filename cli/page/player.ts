// Stepping through a story. Position 0 is the board as given; position n shows step n; the last shows the end.

import type { Scene, Story } from "../../lib/puzzles/story.ts";
import { element } from "./dom.ts";

const STEP_MS = 800;

export class Player {
  readonly #slider = element<HTMLInputElement>("step");
  readonly #onScene: (scene: Scene | undefined) => void;
  #story?: Story;
  #position = 0;
  #isHinting = false;
  #timer?: number;

  /** `onScene` gets nothing for the board as given. */
  constructor(onScene: (scene: Scene | undefined) => void) {
    this.#onScene = onScene;
    element("back").onclick = () => this.#stopAt(this.#position - 1);
    element("next").onclick = () => this.#stopAt(this.#position + 1);
    element("hint").onclick = () => this.#stopAt(this.#position, !this.#isHinting);
    element("play").onclick = () => (this.#timer ? this.#stopAt(this.#position) : this.#play());
    this.#slider.oninput = () => this.#stopAt(this.#slider.valueAsNumber);
  }

  get isAtStart(): boolean {
    return this.#position === 0;
  }

  load(story: Story | undefined): void {
    this.#story = story;
    element("controls").hidden = !story;
    this.#stopAt(0);
  }

  get #end(): number {
    return (this.#story?.steps ?? -1) + 1;
  }

  #play(): void {
    const advance = (): void =>
      this.#position + 1 < this.#end ? this.#show(this.#position + 1, false) : this.#stopAt(this.#end);
    if (this.#position === this.#end) this.#position = 0;
    this.#timer = window.setInterval(advance, STEP_MS);
    advance();
  }

  #stopAt(position: number, isHinting = false): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#show(position, isHinting);
  }

  #show(wanted: number, isHinting: boolean): void {
    const position = Math.max(0, Math.min(wanted, this.#end));
    this.#position = position;
    this.#isHinting = isHinting && position < this.#end;
    Object.assign(this.#slider, { max: this.#end, value: position });
    element("play").textContent = this.#timer ? "Pause" : "Play";
    element("back").ariaDisabled = String(position === 0);
    element("next").ariaDisabled = element("hint").ariaDisabled = String(position === this.#end);
    element("hint").ariaPressed = String(this.#isHinting);

    const step = this.#isHinting ? position : position - 1;
    const scene = step < 0 ? undefined : this.#story?.scene(step);
    const prefix = this.#isHinting ? "Hint: " : position < this.#end ? `Step ${position} of ${this.#end - 1}. ` : "";
    this.#onScene(scene && { ...scene, caption: prefix + scene.caption });
  }
}
