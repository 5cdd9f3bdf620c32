/** Chooses the page's language before the first paint, and fetches only that one. */

import { optional } from "./arrival.js";
import { boot } from "./boot.js";
import { build } from "./build-info.js";

/** @param {readonly string[]} tags @returns the first that the game has; `pt` takes `pt-BR` */
function firstOfOurs(tags) {
  const ours = ["en", ...build.languages.map(({ code }) => code)];
  const base = (/** @type {string} */ code) => code.split("-")[0]?.toLowerCase();
  return tags.map((asked) => ours.find((code) => base(code) === base(asked))).find(Boolean);
}

export const browserLanguage = () => firstOfOurs(navigator.languages) ?? "en";

/** Python's catalogue as text. It is empty for English. */
export let catalogue = Promise.resolve("");

/** @param {string} url */
const fetchText = (url) =>
  fetch(url)
    .then((reply) => reply.text())
    .then((text) => JSON.parse(text) && text);

/**
 * Settles when the page's own words are in place.
 * @param {string | null} stored the last screen; one that names no language was English
 * @param {string} asked by the address
 */
export async function speak(stored, asked) {
  const own = stored ? /"language":"([\w-]+)"/.exec(stored)?.[1] : browserLanguage();
  const code = firstOfOurs([asked]) ?? own;
  const language = build.languages.find((language) => language.code === code);
  if (!language) return;
  catalogue = fetchText(language.catalogue);
  catalogue.catch(() => {}); // it is waited for, and reported, once Python is up
  /** @type {import("./contract.js").Boot | null} */
  const translated = JSON.parse((await optional("language", fetchText(language.page))) ?? "null");
  if (!translated) return;
  const keys = new Map(Object.entries(boot.words).map(([key, english]) => [english, key]));
  Object.assign(boot, translated);
  Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
  for (const element of document.querySelectorAll("title, body :not(script)")) {
    const labels = ["aria-label", "title"].map((name) => element.getAttributeNode(name));
    for (const node of [...element.childNodes, ...labels]) {
      const english = node?.nodeValue?.trim() ?? ""; // the markup may put spaces around it
      const words = boot.words[keys.get(english) ?? ""];
      if (node?.nodeValue && words) node.nodeValue = node.nodeValue.replace(english, () => words);
    }
  }
}
