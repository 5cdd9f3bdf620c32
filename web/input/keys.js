/** The keyboard on the field: a cursor, and keys that act or ask Python to read. */

import { topDialog } from "../dom.js";
import { clamp } from "../view/viewport.js";
import { isTyping, keyName } from "./key-name.js";

/** @import { Commands, Reading } from "../contract.js" */
/** @import { Cell, Intent } from "../types.js" */
/** @import { FieldView } from "../view/field-view.js" */
/** @import { Viewport } from "../view/viewport.js" */

/** @type {Record<string, Intent["kind"]>} */
const ACTIONS = { enter: "open", " ": "open", d: "open", f: "flag" };
/** @type {Record<string, Reading>} */
const READINGS = { j: "next", k: "previous", g: "pointed", l: "row", r: "around" };

// `data-input` on the page says whether the player is finding their way by keys or by pointer.
const page = document.documentElement.dataset;
/** @param {"keys" | "pointer"} input */
function use(input) {
  if (page.input !== input) page.input = input;
}
addEventListener("keydown", ({ key }) => key === "Tab" && use("keys"), true);
addEventListener("pointerdown", ({ buttons }) => buttons && use("pointer"), true);

/**
 * Where a key takes the cursor: undefined if it is not a key that moves.
 * @param {Viewport} viewport
 * @param {Cell} cursor
 * @param {KeyboardEvent} event
 */
function cursorAfter({ width, height }, cursor, { key, ctrlKey }) {
  const [column, row] = [cursor % width, Math.floor(cursor / width)];
  const lastRow = height - 1;
  /** @type {Record<string, [number, number]>} */
  const places = {
    ArrowLeft: [column - 1, row],
    ArrowRight: [column + 1, row],
    ArrowUp: [column, row - 1],
    ArrowDown: [column, row + 1],
    Home: [0, ctrlKey ? 0 : row],
    End: [width - 1, ctrlKey ? lastRow : row],
    PageUp: [column, 0],
    PageDown: [column, lastRow],
  };
  const place = places[key];
  return place && clamp(place[1], 0, lastRow) * width + clamp(place[0], 0, width - 1);
}

/**
 * @param {FieldView} view
 * @param {(intent: Intent) => void} emit
 * @param {(asked: Commands["read"]) => void} read
 * @param {() => boolean} underPointer whether keys act where the mouse is
 */
export function attachKeys(view, emit, read, underPointer) {
  const { grid, signal } = view;
  if (!grid) return;
  const { root } = view.frame;
  let clicked = false;
  /** @type {PointerEvent | null} */
  let hover = null;

  for (const type of /** @type {const} */ (["pointermove", "pointerdown", "pointerleave"])) {
    root.addEventListener(type, (event) => {
      hover = event.pointerType === "mouse" && type !== "pointerleave" ? event : null;
    });
  }
  root.addEventListener("pointerdown", (event) => {
    clicked = true;
    grid.cursor = grid.cellOf(event) ?? grid.cursor;
    // Space would press the last button used, perhaps New game.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !root.closest("dialog")) focused.blur();
  });
  grid.element.addEventListener("focusin", (event) => {
    grid.setCursor(grid.cellOf(event) ?? grid.cursor);
    if (!page.input) use("keys");
  });
  grid.element.addEventListener("keyup", ({ key }) => key === "Tab" && view.focus());

  /** @param {Cell} cell */
  function goTo(cell) {
    use("keys");
    view.standUpright();
    view.focus(cell);
  }

  /** @param {KeyboardEvent} event @param {Viewport} viewport @returns whether it was our key */
  const handle = (event, viewport) => {
    const { target, repeat, timeStamp: at } = event;
    const key = event.ctrlKey ? "" : keyName(event);
    const focused = root.contains(/** @type {Node} */ (target));
    const inUse = focused && page.input === "keys";
    const inside = focused || (clicked && target === document.body);
    const { cursor } = grid;
    const [kind, what] = [ACTIONS[key], READINGS[key]];
    const pointed = hover && !inUse && underPointer() ? view.cellAt(hover.x, hover.y) : null;
    const next = cursorAfter(viewport, cursor, event);

    if (kind && pointed !== null && (page.input !== "keys" || /^[df]$/.test(key))) {
      const open = !"?F".includes(view.picture.cells.charAt(pointed));
      const meant = key === " " && !open ? "flag" : kind;
      if (!repeat && at >= view.steadyFrom) emit({ kind: meant, cell: pointed, at });
    } else if (kind && inside && (inUse || key !== " ")) {
      goTo(cursor);
      // A key never opens a square under a cursor that could not be seen.
      const blind = !inUse && kind === "open" && view.picture.cells[cursor] === "?";
      if (!repeat && !blind) emit({ kind, cell: cursor, at });
    } else if (next !== undefined && (inside || key.startsWith("arrow"))) {
      goTo(inside ? next : cursor);
    } else if (what) {
      view.standUpright();
      read({ what, picture: view.picture, cell: cursor, pointed: view.marks?.cursor ?? null });
    } else return false;
    return true;
  };

  /** Whether this is the field in front. */
  const hasKeys = () => root.offsetWidth > 0 && (topDialog() ?? document).contains(root);

  /** Keys reach the field from wherever they would do nothing. @param {KeyboardEvent} event */
  function onKey(event) {
    const { altKey, metaKey, defaultPrevented } = event;
    if (!view.viewport || altKey || metaKey || defaultPrevented || isTyping(event)) return;
    if (hasKeys() && handle(event, view.viewport)) event.preventDefault();
  }
  document.addEventListener("keydown", onKey, { signal });
  const follow = (/** @type {CustomEventInit} */ { detail }) => hasKeys() && goTo(detail);
  addEventListener("cursor", follow, { signal });
}
