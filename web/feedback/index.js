/** What a move feels like: a sound, a buzz and, when the game ends, a short animation. */

import { afterPaint } from "../dom.js";
import { blast, celebrate, clearEffect } from "./effects.js";
import { reducedMotion } from "./motion.js";
import { play } from "./sounds.js";

/** @typedef {"open" | "opening" | "flag" | "unflag" | "win" | "loss" | "undo"} GameEvent */

/**
 * Milliseconds on, off, on... Opening is too frequent to buzz.
 * @type {Partial<Record<GameEvent, number[]>>}
 */
const VIBRATIONS = {
  flag: [18],
  unflag: [10],
  win: [30, 60, 30, 60, 70],
  loss: [140],
  undo: [20, 50, 20],
};

let latest = 0;

/**
 * @param {GameEvent} event
 * @param {object} options
 * @param {boolean} options.sound
 * @param {boolean} options.vibration
 * @param {import("../looks/index.js").Look} options.look
 * @param {() => DOMRect} options.origin where it happened; asked late, as measuring forces a layout
 */
export function feedback(event, { sound, vibration, look, origin }) {
  const turn = ++latest;
  clearEffect();
  if (sound) play(event);
  const pattern = VIBRATIONS[event];
  if (vibration && pattern) navigator.vibrate?.(pattern);
  if (event !== "win" && event !== "loss") return;
  afterPaint(() => {
    if (turn !== latest || reducedMotion.matches) return;
    (event === "win" ? celebrate : blast)(look, origin());
  });
}
