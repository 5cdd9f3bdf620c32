/** Telling the player that Python is on its way, or has failed. Once it runs, it speaks itself. */

import { find, h } from "./dom.js";
import { say } from "./words.js";

const PATIENCE_MS = 300; // a shorter wait needs no progress bar

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {number} fraction of a runtime's download */
export function showProgress(fraction) {
  // The rest of the bar is Python's start.
  find("#loading progress").setAttribute("value", String(0.9 * fraction));
}

/** @param {boolean} waiting */
export function showWait(waiting) {
  clearTimeout(timer);
  find("#loading").hidden ||= !waiting;
  if (!waiting || document.documentElement.dataset.engine === "failed") return;
  timer = setTimeout(() => find("#loading").toggleAttribute("hidden", false), PATIENCE_MS);
}

/** The game cannot go on. @param {string} text @param {string} [details] for a bug report */
export function showFailure(text, details = "") {
  const label = say("page.fault.details");
  const report = h("textarea", { readonly: true, "aria-label": label }, details);
  const folded = details && h("details", {}, h("summary", {}, label), report);
  const retry = h("button", { class: "key", onclick: () => location.reload() }, say("page.retry"));
  find("#failure").replaceChildren(h("p", {}, text, folded), retry);
  find("#failure").hidden = false;
  showWait(false);
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  document.documentElement.dataset.engine = "failed";
}
