/** Follows the mouse while the clock runs, so that a replay can show its path. */

const SAMPLE_MS = 50;

export class PointerPath {
  /** @type {PointerEvent[]} the samples since the last move */
  #events = [];
  /** @type {PointerEvent | null} */
  #latest = null;
  #view;

  /** @param {import("../view/field-view.js").FieldView} view @param {() => boolean} running */
  constructor(view, running) {
    this.#view = view;
    addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse") return;
      const sampled = this.#events.at(-1)?.timeStamp ?? -SAMPLE_MS;
      if (!running()) this.#events = [];
      else if (this.#latest && event.timeStamp - sampled > SAMPLE_MS) {
        // The event before, so that the place where the mouse came to rest is never skipped.
        this.#events.push(this.#latest);
      }
      this.#latest = event;
    });
  }

  /**
   * @param {number} at the time of a move
   * @returns {import("../contract.js").Commands["intend"]["path"]} the way to it
   */
  take(at) {
    const { viewport, frame } = this.#view;
    const events = this.#latest ? [...this.#events, this.#latest] : [];
    this.#events = [];
    this.#latest = null;
    if (!viewport || !events.length) return [];
    const [left, top] = frame.toRoom(0, 0);
    const { side, room, turned, height } = viewport;
    return events.map(({ clientX, clientY, timeStamp }) => {
      const across = (clientX * room.ratio + left - viewport.x) / side;
      const down = (clientY * room.ratio + top - viewport.y) / side;
      const ago = Math.max(0, Math.round(at - timeStamp));
      return turned ? [ago, down, height - across] : [ago, across, down];
    });
  }
}
