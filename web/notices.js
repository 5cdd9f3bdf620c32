/** What screen readers hear. */

import { find, setText, topDialog } from "./dom.js";

/** @param {string} text */
export function announce(text) {
  // A modal dialog silences everything outside it.
  const region = topDialog()?.querySelector(".live") ?? find("#live");
  // Words that repeat are read out only if the text differs.
  setText(region, region.textContent === text ? `${text}\u00a0` : text);
}
