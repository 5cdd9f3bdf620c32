/** What a screen reader's keys find and read out. */

import { say } from "../words.js";
import { stateOf } from "./labels.js";

/** @import { Cell, Picture } from "../types.js" */

const DIRECTIONS = /** @type {const} */ ([
  ...["up_left", "up", "up_right"],
  ...["left", null, "right"],
  ...["down_left", "down", "down_right"],
]);

/** @param {Picture} picture @param {(Cell | null)[]} block a 3 x 3 block, as seen */
export function describeNeighbours({ cells }, block) {
  const neighbours = block.flatMap((cell, index) => {
    const direction = DIRECTIONS[index];
    return cell === null || !direction ? [] : [{ direction, symbol: cells.charAt(cell) }];
  });
  return say("around.summary", {
    covered: neighbours.filter(({ symbol }) => symbol === "?").length,
    flagged: neighbours.filter(({ symbol }) => symbol === "F").length,
    squares: neighbours
      .map(({ direction, symbol }) =>
        say("around.square", { direction: say(`around.${direction}`), state: stateOf(symbol) }),
      )
      .join(". "),
  });
}

/** The row that holds a cell, with like squares said together. @param {Picture} picture @param {Cell} cell */
export function describeRow({ width, cells }, cell) {
  const y = Math.floor(cell / width);
  const runs = [...cells.slice(y * width, (y + 1) * width).matchAll(/(.)\1*/g)];
  const squares = runs.map(({ 0: run, index }) => {
    const blanks = { state: stateOf(run.charAt(0)), first: index + 1, last: index + run.length };
    return say(run.length > 1 ? "row.run" : "row.square", blanks);
  });
  return say("row.summary", { row: y + 1, squares: squares.join("; ") });
}

/**
 * The next number that has a covered neighbour with no flag, row by row and round again.
 * @param {Picture} picture
 * @param {Cell} from
 * @param {1 | -1} step
 */
export function nextWorkingNumber({ width, cells }, from, step) {
  for (let count = 1; count <= cells.length; count++) {
    const cell = (from + count * step + cells.length) % cells.length;
    if (!/[1-8]/.test(cells.charAt(cell))) continue;
    const x = cell % width;
    const sideways = [-1, 0, 1].filter((dx) => x + dx >= 0 && x + dx < width);
    const rows = [cell - width, cell, cell + width];
    if (rows.some((middle) => sideways.some((dx) => cells[middle + dx] === "?"))) return cell;
  }
  return null;
}
