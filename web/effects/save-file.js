import { h } from "../dom.js";
import { draft } from "./draft-file.js";

/** @param {import("../contract.js").SaveFile} effect */
export default function saveFile({ name, content, type, answer }) {
  const bytes = Uint8Array.from(atob(content ?? ""), (character) => character.charCodeAt(0));
  const files = [new File(content === null ? draft : [bytes], name, { type })];
  // In an iOS Home Screen app a download does nothing, or traps the player in a preview.
  if (Reflect.get(navigator, "standalone") && navigator.canShare?.({ files })) {
    return navigator.share({ files }).then(
      () => answer("shared"),
      (error) => answer(error.name === "NotAllowedError" ? "needs-a-tap" : "cancelled"),
    );
  }
  const href = URL.createObjectURL(files[0]);
  h("a", { href, download: name }).click();
  // Safari reads the blob well after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  answer("downloading");
}
