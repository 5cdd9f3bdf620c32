/** The way back from a close-up: a button in a corner of the field's room. */

import { h } from "../dom.js";
import { say } from "../words.js";

/** @param {() => void} onclick */
export const zoomOutButton = (onclick) =>
  h("button", { class: "key zoom-out", onclick }, say("field.zoom_out"));

/** Takes the first corner where it covers none. @param {HTMLElement} button @param {DOMRect[]} squares */
export function keepOff(button, squares) {
  for (const corner of ["bottom right", "bottom left", "top right", "top left"]) {
    button.dataset.corner = corner;
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const under = (/** @type {DOMRect} */ square) =>
      square.left < right && left < square.right && square.top < bottom && top < square.bottom;
    if (!squares.some(under)) return;
  }
}
