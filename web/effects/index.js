/** What Python may ask of the browser. They come with the shell, so none can be missing later. */

import { findAd, showAd } from "../ads/index.js";
import { progress } from "../engine/page.js";
import { install, persist, reload, share } from "./browser.js";
import { draftFile, openPicture, readFile, saveFile } from "./files.js";
import { history } from "./history.js";

/** @import { Asked, Effect } from "../contract.js" */
/** @import { App } from "../shell/app.js" */

/**
 * @template {Effect} One
 * @typedef {(effect: One, app: App, wait: number) =>
 *   Required<One>["answer"] | Promise<Required<One>["answer"]>} Perform
 */

/** @type {import("../contract.js").Performers} */
const PERFORMERS = {
  "draft-file": draftFile,
  "find-ad": findAd,
  history,
  install,
  "load-runtime"(_, app, wait) {
    progress.report = (fraction) => app.call("progressed", { wait, fraction });
    return app.engine.takeWhole();
  },
  "open-picture": openPicture,
  persist,
  "read-file": readFile,
  reload,
  "save-file": saveFile,
  share,
  "show-ad": showAd,
};

/** It begins at once, since some must be part of the player's gesture.
 * @param {Asked} asked @param {App} app */
export async function perform({ wait, effect }, app) {
  try {
    const answer = await /** @type {Perform<any>} */ (PERFORMERS[effect.do])(effect, app, wait);
    app.call("answered", { wait, answer: answer ?? null });
  } catch (error) {
    // The browser's own errors are not in the player's words. Ours are plain text.
    app.call("failed", { wait, reason: typeof error === "string" ? error : "" });
  }
}
