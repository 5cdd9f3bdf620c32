/** What a move feels like: a sound, a buzz and, when the game ends, a short animation. */

import { afterPaint } from "../dom.js";
import { blast, celebrate, clearEffect } from "./effects.js";
import { reducedMotion } from "./motion.js";
import { play } from "./sounds.js";

/** @typedef {import("../contract.js").GameEvent} GameEvent */

/**
 * Milliseconds on, off, on... Opening is too frequent to buzz.
 * @type {Partial<Record<GameEvent, number[]>>}
 */
const VIBRATIONS = {
  flag: [18],
  unflag: [10],
  win: [30, 60, 30, 60, 70],
  record: [30, 60, 30, 60, 30, 60, 120],
  milestone: [30, 60, 30, 60, 30, 60, 120],
  loss: [140],
  undo: [20, 50, 20],
};

let latest = 0;

/**
 * @param {GameEvent} event
 * @param {import("../contract.js").Screen} screen
 * @param {import("../looks/index.js").Look} look
 * @param {import("../view/field-view.js").FieldView} view
 */
export function feedback(event, { sound, vibration, picture }, look, view) {
  const turn = ++latest;
  clearEffect();
  if (sound) play(event);
  const pattern = VIBRATIONS[event];
  if (vibration && pattern) navigator.vibrate?.(pattern);
  if (!["loss", "win", "record", "milestone"].includes(event)) return;
  afterPaint(() => {
    if (turn !== latest || reducedMotion.matches) return;
    // Measured this late, since it forces a layout.
    if (event === "loss") blast(look, view.rectOf(picture.cells.indexOf("X")));
    else celebrate(look, view.frame.root.getBoundingClientRect(), event);
  });
}
