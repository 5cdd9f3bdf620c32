/** The few words that JavaScript needs by itself. Python's `page_words` holds them. */

import { boot } from "./boot.js";

/**
 * The text for `key` with its {blanks} filled.
 * @param {import("./contract.js").Word} key
 * @param {Record<string, unknown>} [blanks]
 */
export function say(key, blanks = {}) {
  return String(boot.words[key]).replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}
