/** The way back from a close-up: a button in a corner of the field's room. */

import { h } from "../dom.js";
import { say } from "../words.js";

const CORNERS = ["bottom right", "bottom left", "top right", "top left"];

/** @param {HTMLElement} host @param {import("./field-view.js").FieldView} view */
export function zoomOutOffer(host, view) {
  const button = h("button", { class: "key zoom-out", "data-corner": CORNERS[0] });
  button.onclick = () => {
    view.zoomOut();
    view.focus();
  };

  /** @param {number[]} cells it takes the first corner where it covers none of these */
  return (cells) => {
    if (!view.viewport?.close) return button.remove();
    if (!button.isConnected) host.appendChild(button).textContent = say("field.zoom_out");
    const squares = cells.map((cell) => view.rectOf(cell));
    for (const corner of cells.length ? CORNERS : []) {
      button.dataset.corner = corner;
      const { left, top, right, bottom } = button.getBoundingClientRect();
      const under = (/** @type {DOMRect} */ square) =>
        square.left < right && left < square.right && square.top < bottom && top < square.bottom;
      if (!squares.some(under)) return;
    }
  };
}
