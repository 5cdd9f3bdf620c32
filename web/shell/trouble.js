/** Telling the player that Python is on its way, or has failed. */

import { fill, find, h } from "../dom.js";
import { say } from "../words.js";
import { notify } from "./notices.js";

const PATIENCE_MS = 300; // a shorter wait needs no progress bar

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
const overPanel = h("p", { class: "message", role: "status" });

/** A panel hides the main screen's notices. @param {string} text */
function sayOverPanel(text) {
  [...document.querySelectorAll("dialog[open]")].at(-1)?.append(fill(overPanel, text));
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
  if (overPanel.textContent === say("page.loading")) overPanel.remove();
  if (!waiting || document.documentElement.dataset.engine === "failed") return;
  timer = setTimeout(() => {
    find("#loading").hidden = false;
    sayOverPanel(say("page.loading"));
  }, PATIENCE_MS);
}

/** @param {string} text */
export function warn(text) {
  notify(text);
  sayOverPanel(text);
}

/**
 * @param {string} text
 * @param {string} [details] for a bug report
 * @param {boolean} [fatal] otherwise the game goes on
 */
export function showFailure(text, details = "", fatal = true) {
  const box = find("#failure");
  const onclick = () => (fatal ? location.reload() : box.toggleAttribute("hidden", true));
  const report = h(
    "textarea",
    { readonly: true, "aria-label": say("page.fault.details") },
    details,
  );
  report.onfocus = () => report.select();
  fill(
    box,
    h("p", {}, text),
    h(
      "button",
      { type: "button", class: "key", onclick },
      say(fatal ? "page.retry" : "page.dismiss"),
    ),
    details && h("details", {}, h("summary", {}, say("page.fault.details")), report),
  ).hidden = false;
  if (!fatal) return;
  showWait(false);
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  document.documentElement.dataset.engine = "failed";
}
