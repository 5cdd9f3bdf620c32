/** A file or text dropped or pasted anywhere on the page goes to the panel that opens things. */

import { choose, droppedFiles } from "../ui/files.js";

const MIDDLE_BUTTON = 1;
const MIDDLE_PASTE_MS = 200;

/** @param {import("./app.js").App} app */
export function wireDrop(app) {
  const { classList } = document.documentElement;

  /** Text is left to a box that takes text. @param {Event} event @param {DataTransfer | null} data */
  function isOurs({ target }, data) {
    const typing = target instanceof Element && target.matches("input:read-write, textarea");
    const types = data?.types ?? [];
    return types.includes("Files") || (!typing && types.includes("text/plain"));
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  async function take(event, data) {
    if (!data || !isOurs(event, data)) return;
    event.preventDefault();
    const [text, top] = [data.getData("text/plain"), [...data.files]];
    // A folder that cannot be listed goes to Python as a file that cannot be read.
    const files = await droppedFiles(data).catch(() => top);
    app.call("receive", { files: choose(files), text });
  }

  let draggingOurOwn = false;
  for (const type of ["dragstart", "dragend"]) {
    addEventListener(type, () => (draggingOurOwn = type === "dragstart"));
  }
  addEventListener("dragover", (event) => {
    if (draggingOurOwn || !isOurs(event, event.dataTransfer)) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    take(event, event.dataTransfer);
  });

  // The service worker has kept a picture that was shared to the installed app.
  async function takeShared() {
    history.replaceState(null, "", location.pathname);
    const cacheName = `minesweeper shared ${location.href}`;
    const form = await (await caches.match("share", { cacheName }))?.formData();
    await caches.delete(cacheName);
    const pictures = /** @type {File[]} */ (form?.getAll("picture") ?? []);
    app.call("receive", { files: choose(pictures), text: "" });
  }
  if (location.search === "?shared") takeShared().catch(() => {});

  // On Linux the middle button pastes, but here it chords.
  let middleAt = -Infinity;
  for (const type of /** @type {const} */ (["pointerup", "pointermove", "mouseup"])) {
    addEventListener(type, ({ button, timeStamp }) => {
      if (button === MIDDLE_BUTTON) middleAt = timeStamp;
    });
  }
  addEventListener("paste", (event) => {
    if (event.timeStamp - middleAt > MIDDLE_PASTE_MS) take(event, event.clipboardData);
  });
}
