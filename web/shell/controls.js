/** The buttons around the field, and the keys that act on the whole game. */

import { find } from "../dom.js";
import { dismissNotice } from "./notices.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("../contract.js").Control} Control */

/** @type {Record<string, Control>} */
const BUTTONS = {
  "#size": "size",
  "#new-game": "new-game",
  "#again": "new-game",
  "#menu": "menu",
  "#hint": "hint",
  "#pause": "pause",
  "#paused": "pause",
};

/** @param {App} app */
export function wireControls(app) {
  const press = (/** @type {Control} */ control) => () => app.call("press", { control });
  for (const [selector, control] of Object.entries(BUTTONS)) {
    find(selector).addEventListener("click", press(control));
  }
  find("#notice button").addEventListener("click", dismissNotice);
  for (const selector of ["#mode", "#flag"]) onClickOrContact(find(selector), press("mode"));
  onShortcut({
    f2: press("new-game"),
    n: press("new-game"),
    p: press("pause"),
    h: press("hint"),
    "?": press("keys"),
    escape: press("close-tool"),
  });
  keepFocusInPlay(app);
}

/**
 * Moves the focus where a keyboard player needs it next, when what held it has gone.
 * @param {App} app
 */
function keepFocusInPlay(app) {
  let byKeys = false;
  for (const type of ["keydown", "pointerdown"]) {
    const note = () => {
      byKeys = type === "keydown";
    };
    addEventListener(type, note, true);
  }
  function enterField() {
    const settled = document.querySelector("dialog[open], #bar :focus");
    if (byKeys && !settled) app.view.focus();
  }
  find("#notice button").addEventListener("click", enterField);
  app.onReply(({ screen }, before) => {
    if (screen.paused && !before.paused) find("#paused").focus();
    if (before.paused && !screen.paused) enterField();
    // The panel that began the game may be about to close.
    if (screen.game !== before.game) queueMicrotask(enterField);
  });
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

/** @param {Record<string, () => unknown>} keys by lower-case name; they rest while a panel is up */
export function onShortcut(keys) {
  addEventListener("keydown", (event) => {
    const name = event.key?.toLowerCase();
    const busy = event.ctrlKey || event.metaKey || event.altKey;
    if (busy || event.repeat || !Object.hasOwn(keys, name)) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    keys[name]?.();
  });
}
