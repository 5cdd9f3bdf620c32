/** The keyboard on the field: a cursor that moves as seen on screen, and keys that act at it. */

import { describeNeighbours } from "../view/labels.js";

/** @import { Intent } from "../types.js" */
/** @import { FieldView } from "../view/field-view.js" */
/** @import { Viewport } from "../view/viewport.js" */

/** @type {Record<string, Intent["kind"]>} */
const ACTIONS = { enter: "open", " ": "open", f: "flag" };

/**
 * Where a key takes the cursor: undefined if it is not a key that moves.
 * @param {Viewport} viewport
 * @param {number} cursor
 * @param {{key: string, ctrlKey: boolean}} event
 */
function cursorAfter(viewport, cursor, { key, ctrlKey }) {
  const [column, row] = viewport.place(cursor);
  const lastRow = viewport.rows - 1;
  /** @type {Record<string, [number, number]>} */
  const places = {
    ArrowLeft: [column - 1, row],
    ArrowRight: [column + 1, row],
    ArrowUp: [column, row - 1],
    ArrowDown: [column, row + 1],
    Home: [0, ctrlKey ? 0 : row],
    End: [viewport.columns - 1, ctrlKey ? lastRow : row],
    PageUp: [column, 0],
    PageDown: [column, lastRow],
  };
  const place = places[key];
  return place && (viewport.cellIn(...place) ?? cursor);
}

/**
 * @param {FieldView} view
 * @param {(intent: Intent) => void} emit
 * @param {(text: string) => void} announce
 * @param {AbortSignal} [signal]
 */
export function attachKeys(view, emit, announce, signal) {
  const { grid } = view;
  if (!grid) return;
  const { root } = view.frame;
  const { classList } = root;

  /** An arrow enters the field from wherever it would do nothing. @param {KeyboardEvent} event */
  function enter({ key, altKey, metaKey, target }) {
    if (key === "Tab") classList.remove("pointed");
    const idle = target === document.body || target instanceof HTMLButtonElement;
    if (!key?.startsWith("Arrow") || altKey || metaKey || !idle) return;
    if (document.querySelector("dialog[open]") && !root.closest("dialog[open]")) return;
    classList.remove("pointed");
    view.focus();
  }
  addEventListener("keydown", enter, { signal });
  // A click also moves the focus, but a mouse player should see no cursor.
  addEventListener("pointerdown", () => classList.add("pointed"), { capture: true, signal });

  // Whether a click left the cursor where it is, unseen.
  let clicked = false;
  root.addEventListener("pointerup", () => {
    clicked = true;
  });
  // A touch moves no focus, and Space would press the last button tapped, perhaps New game.
  root.addEventListener("pointerdown", () => {
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });

  grid.element.addEventListener("focusin", (event) => {
    clicked = false;
    const cell = grid.cellOf(event);
    if (cell !== null) grid.setCursor(cell);
  });
  grid.element.addEventListener("keyup", ({ key }) => key === "Tab" && view.focus());

  grid.element.addEventListener("keydown", (event) => {
    const { viewport } = view;
    if (!viewport || event.altKey || event.metaKey) return;
    const next = cursorAfter(viewport, grid.cursor, event);
    const key = event.ctrlKey ? "" : event.key.toLowerCase();
    const kind = ACTIONS[key];
    if (next === undefined && !kind && key !== "r") return;
    event.preventDefault();
    const blind = clicked && kind === "open" && view.picture.cells[grid.cursor] === "?";
    clicked = false;
    classList.remove("pointed");
    view.focus(next);
    if (event.repeat || blind) return;
    if (kind) emit({ kind, cell: grid.cursor, at: event.timeStamp });
    if (key === "r") announce(describeNeighbours(view.picture, viewport.around(grid.cursor)));
  });
}
