/** The dialogs that panels live in. Python closes them: these only report the wish. */

import { framed, mayTakeFocus } from "../dom.js";
import { handlersOf } from "./render.js";

/** @type {HTMLDialogElement[]} */
const stack = [];

/** Back must close a panel and not leave the game, so open panels hold one step of history. */
let step = /** @type {"none" | "held" | "leaving"} */ ("none");

function restack() {
  for (const dialog of stack) dialog.classList.toggle("beneath", dialog !== stack.at(-1));
  if (framed) return; // the history is the embedding page's
  // One panel may be about to take another's place.
  queueMicrotask(() => {
    if (stack.length && step === "none") {
      step = "held";
      history.pushState(history.state, "");
    } else if (!stack.length && step === "held") {
      step = "leaving";
      history.back();
    }
  });
}

export function steppedBack() {
  const top = step === "held" && stack.at(-1);
  step = "none";
  if (top) handlersOf(top).back?.();
  restack();
}

export function createDialog() {
  const dialog = document.createElement("dialog");
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (pressedOutside && target === dialog) handlersOf(dialog).outside?.();
  });
  dialog.addEventListener("cancel", (event) => {
    // A file input's own cancel bubbles up to here.
    if (event.target !== dialog) return;
    event.preventDefault();
    handlersOf(dialog).back?.();
  });
  // Browsers let a page refuse only so many cancels.
  dialog.addEventListener("close", () => stack.includes(dialog) && dialog.showModal());
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
export function showDialog(dialog) {
  if (!stack.includes(dialog)) {
    stack.push(dialog);
    document.body.append(dialog);
    dialog.inert = !mayTakeFocus();
    dialog.showModal();
    dialog.inert = false;
    dispatchEvent(new Event("panel"));
  }
  restack();
}

/** @param {HTMLDialogElement} dialog */
export function closeDialog(dialog) {
  stack.splice(stack.indexOf(dialog), 1);
  restack();
  dialog.close();
  dialog.remove();
}
