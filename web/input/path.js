/** Follows the mouse while the clock runs, so that a replay can show its path. */

/** @typedef {import("../contract.js").Commands["intend"]["path"]} Steps */

const SAMPLE_MS = 50;

export class PointerPath {
  /** Since the last move, each timed by `#clock`. @type {Steps} */
  #samples = [];
  /** @type {PointerEvent | null} */
  #latest = null;
  #game = "";
  /** @type {number | null} */
  #stoppedAt = 0;
  #stoodMs = 0;
  #view;

  /** @param {import("../view/field-view.js").FieldView} view */
  constructor(view) {
    this.#view = view;
    addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse") return;
      const sampled = this.#samples.at(-1)?.[0] ?? -Infinity;
      const due = this.#stoppedAt === null && this.#clock(event.timeStamp) - sampled > SAMPLE_MS;
      // The event before, so that the place where the mouse came to rest is never skipped.
      if (due) this.#sample();
      this.#latest = event;
    });
    addEventListener("wheel", () => this.#sample(), { capture: true, passive: true });
  }

  /** @param {import("../contract.js").Screen} screen */
  follow({ game, running }) {
    if (game !== this.#game) [this.#game, this.#samples] = [game, []];
    if (running === (this.#stoppedAt === null)) return;
    const now = performance.now();
    if (running) this.#stoodMs += now - (this.#stoppedAt ?? now);
    else this.#sample();
    this.#latest = null;
    this.#stoppedAt = running ? null : now;
  }

  /** @param {number} at the time of a move @returns {Steps} the way to it */
  take(at) {
    this.#sample();
    const now = this.#clock(at);
    return this.#samples.splice(0).map(([then, x, y]) => [Math.max(0, (now - then) | 0), x, y]);
  }

  /** It stands whenever the game's clock does. @param {number} at */
  #clock(at) {
    return (this.#stoppedAt ?? at) - this.#stoodMs;
  }

  #sample() {
    const [{ viewport, frame }, event] = [this.#view, this.#latest];
    this.#latest = null;
    if (!viewport || !event) return;
    const { side, turned, height } = viewport;
    const [left, top] = frame.toRoom(event.clientX, event.clientY);
    const [across, down] = [(left - viewport.x) / side, (top - viewport.y) / side];
    const at = this.#clock(event.timeStamp);
    this.#samples.push(turned ? [at, down, height - across] : [at, across, down]);
  }
}
