import { h } from "../dom.js";

/** @param {import("../contract.js").SaveFile} effect */
export default function saveFile({ name, content, type }) {
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  h("a", { href, download: name }).click();
  // Safari reads the blob well after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
