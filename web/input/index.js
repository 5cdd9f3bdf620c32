/** Feeds the page's pointer events to the mouse and finger machines, and shows what they press. */

import { framed } from "../dom.js";
import { attachActivation } from "./activation.js";
import { Fingers } from "./fingers.js";
import { holdCues } from "./hold-cue.js";
import { attachKeys } from "./keys.js";
import { LEFT, Mouse, RIGHT } from "./mouse.js";
import { Panner } from "./pan.js";

/** @import { Intent, Cell } from "../types.js" */
/** @import { FieldView } from "../view/field-view.js" */

/**
 * @typedef {object} Handlers
 * @property {(intent: Intent) => void} onIntent
 * @property {(anyPressed: boolean) => void} [onPress]
 * @property {(asked: import("../contract.js").Commands["read"]) => void} read
 * @property {() => import("../contract.js").InputOptions} options
 * @property {() => boolean} enabled whether moves are taken; panning and the cursor always work
 */

const TICK_MS = 16;

/** @param {FieldView} view @param {Handlers} handlers */
export function attachInput(view, { onIntent, onPress, read, options, enabled }) {
  const [{ root }, { signal }] = [view.frame, view];
  const showCues = holdCues(root);
  /** @type {Panner | null} */
  let panner = null;
  let ticking = false;
  let controlClick = false;
  let mouseId = 0;

  /** @param {Intent} intent */
  function emit(intent) {
    if (!enabled()) return;
    if (intent.kind === "hold") showCues(fingers.holding, true);
    onIntent(intent);
  }

  const symbolAt = (/** @type {Cell} */ cell) => view.picture.cells.charAt(cell);
  const mouse = new Mouse(emit, (cell) => !"?F".includes(symbolAt(cell)));
  const fingers = new Fingers({
    emit,
    drag: (drag) => panner?.drag(drag),
    dragEnd: (at) => panner?.release(at),
  });

  /** @param {Cell | null} cell */
  function holdTimeOn(cell) {
    const { holdMs, holdCoveredMs } = options();
    return holdMs && cell !== null && symbolAt(cell) === "?" ? holdCoveredMs : holdMs;
  }

  function showPresses() {
    const live = enabled();
    const presses = fingers.pressing.map(({ cell }) => ({ cell, block: false }));
    if (mouse.press) presses.push(mouse.press);
    const cells = presses.flatMap(({ cell, block }) =>
      block || /[1-8]/.test(symbolAt(cell)) ? (view.viewport?.around(cell) ?? []) : [cell],
    );
    const pressed = live ? cells.filter((cell) => cell !== null) : [];
    const { holding } = fingers;
    view.setPressed(pressed);
    showCues(live ? holding : []);
    if (holding.length && !ticking) {
      ticking = true;
      setTimeout(tick, TICK_MS);
    }
    onPress?.(pressed.length > 0);
  }

  function tick() {
    ticking = false;
    // The other hand may have switched the mode since a finger landed.
    for (const finger of fingers.holding) finger.holdMs = holdTimeOn(finger.cell);
    fingers.tick(performance.now());
    showPresses();
  }

  function letGo() {
    mouse.cancel();
    fingers.reset();
    panner?.stop();
    showPresses();
  }

  function rearranged() {
    letGo();
    if (view.viewport?.pannable) panner ??= new Panner(view, letGo);
  }

  /** @param {PointerEvent} event */
  function moveMouse({ buttons, clientX, clientY, timeStamp }) {
    const meant = controlClick && buttons & LEFT ? (buttons & ~LEFT) | RIGHT : buttons;
    mouse.update(meant, view.cellAt(clientX, clientY), timeStamp);
  }

  // These come first, since measuring is cheap only until a move has changed the page.
  attachActivation(view, emit);
  attachKeys(view, emit, read, () => options().pointerKeys && enabled());

  root.addEventListener("pointerdown", (event) => {
    const { viewport } = view;
    if (!viewport) return;
    // A press that stops a glide was not aimed at a square.
    const aimed = !panner?.stop() && enabled() && event.timeStamp >= view.steadyFrom;
    const cell = aimed ? view.cellAt(event.clientX, event.clientY) : null;
    if (event.pointerType === "mouse" || event.buttons & RIGHT) {
      mouse.cancel();
      controlClick = event.ctrlKey && /Mac|iP/.test(navigator.platform);
      if (cell !== null) moveMouse(event);
      if (mouse.buttons) mouseId = event.pointerId;
    } else {
      if (event.isTrusted) {
        // A first finger means that any others are gone, even if their lifts never reached us.
        if (event.isPrimary && event.pointerType === "touch") fingers.reset();
        // Panning a huge field replaces the cell under the finger.
        if (viewport.pannable) root.setPointerCapture(event.pointerId);
      }
      fingers.land(contactOf(event), {
        cell,
        holdMs: holdTimeOn(cell),
        onContact: options().onContact,
        pannable: viewport.pannable,
        side: viewport.side / viewport.room.ratio,
      });
    }
    showPresses();
  });

  /** @param {PointerEvent} event */
  function follow(event) {
    const { type, pointerId, buttons, button } = event;
    if (fingers.has(pointerId)) {
      if (type === "pointermove") fingers.move(contactOf(event));
      else if (type === "pointerup") fingers.lift(contactOf(event));
      else fingers.cancel(pointerId, event.timeStamp);
    } else if (mouse.buttons && pointerId === mouseId) {
      // A plain move with no button down means that the release happened out of our sight.
      if (type === "pointercancel" || (type === "pointermove" && !buttons && button < 0)) {
        mouse.cancel();
      } else moveMouse(event);
    } else return;
    showPresses();
  }
  // On the window, since a press may end anywhere. A second mouse button arrives as a move.
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", follow, { signal });
  addEventListener("pointercancel", follow, { signal });

  root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!mouse.buttons) fingers.longPress(event.timeStamp);
    showPresses();
  });
  /** iOS ignores touch-action for its magnifier and double-tap zoom. @param {Event} event */
  function keepTouch(event) {
    const inPlay = document.documentElement.dataset.game === "playing" || root.closest("dialog");
    // Between games, a swipe over a frame scrolls the page around it.
    if (event.cancelable && (!framed || inPlay || view.viewport?.pannable)) event.preventDefault();
  }
  root.addEventListener("touchstart", keepTouch, { passive: false });
  root.addEventListener("mousedown", (event) => {
    // Moving the focus is a tenth of a move's cost, but a panel's keys need it to stay inside.
    // The middle button would start the browser's own scrolling.
    if (event.button === 1 || (document.hasFocus() && !root.closest("dialog"))) {
      event.preventDefault();
    }
  });

  addEventListener("blur", letGo, { signal });
  screen.orientation?.addEventListener("change", letGo, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  signal.addEventListener("abort", letGo);
  view.addEventListener("layout", rearranged);
  if (view.viewport) rearranged();
}

/** @param {PointerEvent} event */
function contactOf({ pointerId, clientX, clientY, timeStamp }) {
  return { id: pointerId, x: clientX, y: clientY, at: timeStamp };
}
