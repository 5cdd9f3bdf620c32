/** Making and sizing canvases. */

import { h } from "./dom.js";

/** The size that gives a canvas's memory back. */
export const NOTHING = { width: 0, height: 0 };

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** Labels say what it shows. @param {Element} parent @param {string} [name] its class */
export const addCanvas = (parent, name) =>
  contextOf(parent.appendChild(h("canvas", { class: name, "aria-hidden": "true" })));

/** Setting a canvas's size reallocates it, even to the same size, so do that only on a change.
 * @param {HTMLCanvasElement} canvas
 * @param {{width: number, height: number}} size
 */
export function resize(canvas, { width, height }) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
