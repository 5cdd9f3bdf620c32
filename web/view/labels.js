/** What a screen reader hears about squares. */

import { say } from "../words.js";

/** @import { Word } from "../contract.js" */
/** @import { Picture, Cell } from "../types.js" */

/** The English words, which scripts read whatever the language. @type {Record<string, string>} */
const STATES = {
  "?": "covered",
  F: "flagged",
  0: "empty",
  "*": "mine",
  X: "exploded",
  W: "wrong flag",
};

// Filling in blanks is most of the cost of a huge opening, so each phrase is made once.
/** @type {Record<string, string>} */
const states = {};
/** By row, then column. @type {string[][]} */
const places = [];

/** @param {string} symbol */
function stateOf(symbol) {
  const state = STATES[symbol];
  if (state) states[symbol] ??= say(/** @type {Word} */ (`page.square.${state.replace(" ", "_")}`));
  return states[symbol] ?? symbol;
}

/** @param {number} x @param {number} y */
function placeOf(x, y) {
  places[y] ??= [];
  places[y][x] ??= say("page.square.place", { row: y + 1, column: x + 1 });
  return places[y][x];
}

/** @param {HTMLElement} box @param {Picture} picture @param {Cell} cell @param {string} more */
export function labelCell(box, { width, cells, start, origin: [x, y] = [0, 0] }, cell, more) {
  const symbol = cells.charAt(cell);
  const place = placeOf(x + (cell % width), y + Math.floor(cell / width));
  const begin = cell === start && symbol === "?" ? `, ${say("page.square.start")}` : "";
  box.setAttribute("aria-label", `${stateOf(symbol)}, ${place}${begin}${more}`);
  box.setAttribute("data-state", STATES[symbol] ?? symbol);
}
