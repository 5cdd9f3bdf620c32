/** The buttons around the field, and the keys that act on the whole game. */

import { controls, find, mayTakeFocus, topDialog } from "../dom.js";
import { isTyping, keyName } from "../input/key-name.js";
import { announce } from "../notices.js";
import { say } from "../words.js";
import { justEnded } from "./guard.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("../contract.js").Control} Control */

const SIZE_STEP_PX = 2;
const page = document.documentElement.dataset;

/** @param {App} app */
export function wireControls(app) {
  const press = (/** @type {Control} */ control) => () => app.call("press", { control });
  for (const button of controls()) {
    const control = /** @type {Control} */ (button.dataset.control);
    if (control === "mode") onClickOrContact(button, press(control));
    else button.addEventListener("click", press(control));
  }
  onShortcut({
    f2: press("new-game"),
    n: press("new-game"),
    p: press("pause"),
    h: press("hint"),
    a: press("answer"),
    m: press("status"),
    "?": press("keys"),
    z: press("take-back"),
    u: press("accept-undo"),
    escape: () => press(app.display.screen.phase === "offer" ? "decline-undo" : "close-tool")(),
    " "(event) {
      const { paused, input } = app.display.screen;
      // Whoever flags with Space is still pressing it when the game ends.
      if (!(input.pointerKeys && justEnded(event))) press(paused ? "pause" : "new-game")();
    },
  });
  wireSquareSize(app);
  keepFocusInPlay(app);
}

/** @param {App} app */
function wireSquareSize(app) {
  const { view } = app;
  const side = () => Math.round((view.viewport?.side ?? 0) / devicePixelRatio);

  /** @param {number} pixels */
  function resize(pixels) {
    app.call("resize_squares", { pixels });
    if (view.viewport?.cramped) app.call("field_cramped", {});
    else announce(say("field.size", { size: side() }));
  }
  const larger = () => resize(side() + SIZE_STEP_PX);
  const smaller = () => resize(side() - SIZE_STEP_PX);
  function fit() {
    view.zoomOut();
    resize(0);
  }
  onShortcut({ "+": larger, "=": larger, "-": smaller, 0: fit });

  let explained = false;
  app.onReply(({ screen }) => {
    if (explained || !view.viewport?.cramped || screen.phase !== "new") return;
    explained = true;
    if (find("#notice").hidden) app.call("field_cramped", {});
  });
}

/**
 * Moves the focus where a keyboard player needs it next, when what held it has gone.
 * @param {App} app
 */
function keepFocusInPlay(app) {
  function enterField() {
    const settled = document.querySelector("dialog[open], #bar :focus");
    if (page.input === "keys" && !settled) app.view.focus();
  }
  app.onReply(({ screen }, before) => {
    if (screen.paused && !before.paused && mayTakeFocus()) find("#paused").focus();
    if (before.paused && !screen.paused) enterField();
    // The panel that began the game may be about to close.
    if (screen.game !== before.game) queueMicrotask(enterField);
  });
  const instruct = () => app.display.screen.intro && announce(say("page.intro_keys"));
  find("#field").addEventListener("focusin", instruct, { once: true });
}

/**
 * Browsers send no click for a finger that taps while another is down, and a player with one hand
 * on the field must still be able to switch the mode with the other.
 * @param {HTMLElement} button
 * @param {() => unknown} act
 */
function onClickOrContact(button, act) {
  let touched = false;
  button.addEventListener("pointerdown", (event) => {
    touched = event.pointerType === "touch";
    if (touched) act();
  });
  button.addEventListener("click", (event) => {
    if (!touched || event.detail === 0) act();
    touched = false;
  });
}

/** Space presses what has the focus, unless a click merely left it there. @param {Event} event */
function spaceIsFree({ target }) {
  if (page.input !== "pointer") return !page.input && target === document.body;
  return !(target instanceof Element && target.closest("#tool"));
}

/**
 * @param {Record<string, (event: KeyboardEvent) => unknown>} keys by lower-case name; while a panel
 *   is up, they only press a button of it that names them
 */
function onShortcut(keys) {
  addEventListener("keydown", (event) => {
    const name = keyName(event);
    const { ctrlKey, metaKey, altKey, defaultPrevented, repeat } = event;
    if (ctrlKey || metaKey || altKey || !Object.hasOwn(keys, name) || isTyping(event)) return;
    if (name === " " && (defaultPrevented || !spaceIsFree(event))) return;
    const dialog = topDialog();
    if (dialog) {
      const button = dialog.querySelector(`[aria-keyshortcuts="${name}"]`);
      if (button instanceof HTMLElement && !repeat && !defaultPrevented) button.click();
      return;
    }
    event.preventDefault();
    if (!repeat || "+=-".includes(name)) keys[name]?.(event);
  });
}
