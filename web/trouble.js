/** Telling the player that Python is on its way, or has failed. */

import { fill, find, h } from "./dom.js";
import { notify } from "./notices.js";
import { say } from "./words.js";

const PATIENCE_MS = 300; // a shorter wait needs no progress bar

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
const [waitLine, warning] = [0, 1].map(() => h("p", { class: "message", role: "status" }));

/** A panel hides what the main screen says. @param {HTMLElement} line @param {string} text */
function sayOverPanel(line, text) {
  [...document.querySelectorAll("dialog[open]")].at(-1)?.append(fill(line, text));
}

/** @param {number} fraction of a runtime's download */
export function showProgress(fraction) {
  // The rest of the bar is Python's start.
  find("#loading progress").setAttribute("value", String(0.9 * fraction));
}

/** @param {boolean} waiting */
export function showWait(waiting) {
  clearTimeout(timer);
  find("#loading").hidden ||= !waiting;
  (waiting ? warning : waitLine).remove();
  if (!waiting || document.documentElement.dataset.engine === "failed") return;
  timer = setTimeout(() => {
    find("#loading").hidden = false;
    sayOverPanel(waitLine, say("page.loading"));
  }, PATIENCE_MS);
}

/** @param {string} text */
export function warn(text) {
  notify(text);
  sayOverPanel(warning, text);
}

/**
 * @param {string} text
 * @param {string} [details] for a bug report
 * @param {boolean} [fatal] otherwise the game goes on
 */
export function showFailure(text, details = "", fatal = true) {
  const box = find("#failure");
  const onclick = () => (fatal ? location.reload() : box.toggleAttribute("hidden", true));
  const label = say("page.fault.details");
  const report = h("textarea", { readonly: true, "aria-label": label }, details);
  report.onfocus = () => report.select();
  const ontoggle = () => report.focus();
  const folded = details && h("details", { ontoggle }, h("summary", {}, label), report);
  const action = say(fatal ? "page.retry" : "page.dismiss");
  fill(box, h("p", {}, text, folded), h("button", { class: "key", onclick }, action));
  box.hidden = false;
  if (!fatal) return;
  showWait(false);
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  document.documentElement.dataset.engine = "failed";
}
