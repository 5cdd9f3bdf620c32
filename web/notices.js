/** Words that come and go: a notice under the field, and what screen readers hear. */

import { find, setText } from "./dom.js";

const NOTICE_MS = 12000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let noticeTimer;

/** @param {string} text for screen readers only */
export function announce(text) {
  // A modal dialog silences everything outside it.
  const region = [...document.querySelectorAll("dialog[open] .live")].at(-1) ?? find("#live");
  // Words that repeat are read out only if the text differs.
  setText(region, region.textContent === text ? `${text}\u00a0` : text);
}

/** @param {string} text shown for a while, without blocking play */
export function notify(text) {
  find("#notice p").textContent = text;
  find("#notice").hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(dismissNotice, NOTICE_MS);
}

export function dismissNotice() {
  find("#notice").hidden = true;
}
