/** A screen reader or voice control activates a cell by a click with no pointer events. */

/** @import { Intent } from "../types.js" */
/** @import { FieldView } from "../view/field-view.js" */

// A click this soon after a pointer left is the browser's echo of that press.
const ECHO_MS = 700;

/** @param {FieldView} view @param {(intent: Intent) => void} emit */
export function attachActivation(view, emit) {
  const [{ root }, { signal }] = [view.frame, view];
  /** @type {Set<number>} */
  const pressing = new Set();
  /** @type {PointerEvent | null} */
  let release = null;

  // Some screen readers do send pointer events, with no button or no place, and those do not act.
  root.addEventListener("pointerdown", ({ pointerId, buttons, pointerType, clientX, clientY }) => {
    const real = buttons > 0 || pointerType !== "mouse";
    if (real && view.cellAt(clientX, clientY) !== null) pressing.add(pointerId);
  });
  const released = (/** @type {PointerEvent} */ event) => {
    release = pressing.delete(event.pointerId) ? event : null;
  };
  addEventListener("pointerup", released, { signal });
  addEventListener("pointercancel", released, { signal });

  root.addEventListener("click", (event) => {
    const cell = view.grid?.cellOf(event) ?? null;
    const echo =
      release &&
      event.timeStamp - release.timeStamp < ECHO_MS &&
      (event.detail > 0 || event.target === release.target);
    // In a chord, the left button clicks while the right one is still down.
    const midPress = pressing.size > 0 && event.detail > 0;
    if (cell !== null && !echo && !midPress) emit({ kind: "tap", cell, at: event.timeStamp });
  });
}
