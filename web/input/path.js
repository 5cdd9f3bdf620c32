/** Follows the mouse while the clock runs, so that a replay can show its path. */

/** @import { Commands, Screen } from "../contract.js" */
/** @typedef {Commands["intend"]["path"]} Steps */

const SAMPLE_MS = 50;

/** @param {import("../view/field-view.js").FieldView} view */
export function pointerPath(view) {
  /** Since the last move. @type {Steps} */
  const samples = [];
  /** @type {PointerEvent | null} */
  let latest = null;
  /** When the game's clock stopped; never, while it runs. */
  let stoppedAt = 0;

  function sample() {
    if (!view.viewport || !latest) return;
    const point = view.viewport.toField(...view.frame.toRoom(latest.clientX, latest.clientY));
    samples.push([Math.min(latest.timeStamp, stoppedAt), ...point]);
    latest = null;
  }

  addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    const due = event.timeStamp - (samples.at(-1)?.[0] ?? -Infinity) > SAMPLE_MS;
    // The event before, so that the place where the mouse came to rest is never skipped.
    if (due && stoppedAt === Infinity) sample();
    latest = event;
  });
  addEventListener("wheel", sample, { capture: true, passive: true });

  return {
    /** @param {Screen} screen @param {Screen} before */
    follow({ game, running }, before) {
      if (game !== before.game) samples.length = 0;
      if (running === (stoppedAt === Infinity)) return;
      // The time that the clock stood is left out.
      if (running) for (const step of samples) step[0] += performance.now() - stoppedAt;
      else sample();
      latest = null;
      stoppedAt = running ? Infinity : performance.now();
    },

    /** @param {number} at the time of a move @returns {Steps} the way to it */
    take(at) {
      sample();
      const now = Math.min(at, stoppedAt);
      return samples.splice(0).map(([then, x, y]) => [Math.max(0, (now - then) | 0), x, y]);
    },
  };
}
