/** Puts each view that Python draws in its place: a dialog, or an element of the main screen. */

import { find, mayTakeFocus } from "../dom.js";
import { closeDialog, createDialog, showDialog } from "./dialog.js";
import { render, sweep } from "./render.js";

/** @import { Drawing } from "../contract.js" */
/** @import { App } from "../shell/app.js" */

/** @type {Map<number, HTMLElement>} by view */
const elements = new Map();
// Scripts may count on finding this button, also while there is no offer.
const idleUndo = find("#undo");

/** @param {Drawing} drawing */
export const opensPanel = ({ view, place }) => place === "panel" && !elements.has(view);

/** @param {Drawing[]} drawings @param {App} app */
export function draw(drawings, app) {
  const focused = document.activeElement;
  const home = focused?.closest("dialog, #dock > *");
  for (const { view, place, root } of drawings) {
    if (!root) {
      remove(view);
      continue;
    }
    const element = elements.get(view) ?? (place === "panel" ? createDialog() : find(`#${place}`));
    elements.set(view, element);
    const asking = element.querySelector("[autofocus]:not(h2)");
    render(element, root, app);
    if (element instanceof HTMLDialogElement) showDialog(element);
    else element.hidden = !root.children.length;
    /** @type {HTMLElement | null} a newcomer that asks for the focus */
    const asks = element.querySelector("[autofocus]:not(h2)");
    if (asks !== asking && mayTakeFocus()) asks?.focus({ preventScroll: true });
  }
  sweep();
  if (home && mayTakeFocus() && document.activeElement === document.body) {
    // Not a panel's first button: that is Back, which a second Enter would press.
    const inner = home.querySelector(".body") ?? home.querySelector("button");
    const near = home.isConnected && !home.matches("[hidden]") && inner;
    if (near instanceof HTMLElement) near.focus({ preventScroll: true });
    else if (!(home instanceof HTMLDialogElement)) app.view.focus();
  }
}

/** A new engine knows none of the views that are up. */
export function drawNothing() {
  find("#intro").hidden = true;
  for (const view of [...elements.keys()].reverse()) remove(view);
  sweep();
}

/** @param {number} view */
function remove(view) {
  const element = elements.get(view);
  elements.delete(view);
  if (element instanceof HTMLDialogElement) closeDialog(element);
  else if (element) {
    element.hidden = true;
    element.replaceChildren(...(element.id === "offer" ? [idleUndo] : []));
  }
}
