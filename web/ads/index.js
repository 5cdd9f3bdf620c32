/** The ad that buys an undo. Only a build with a publisher id has google.js. */

import { build } from "../build-info.js";

/** @type {typeof import("./google.js") | null} */
let provider = null;
/** @type {import("./google.js").Ad | null | undefined} */
let found;

/** @param {import("../shell/app.js").App} app */
export async function wireAds(app) {
  if (!build.ads.client) return;
  app.onReply(({ screen }) => {
    provider?.setSound(screen.sound);
    if (screen.phase === "offer") return;
    found?.discard();
    found = null;
  });
  // Fetched now, so that an ad can be ready by the fatal move.
  provider = await import("./google.js").catch(() => null);
  provider?.load(build.ads.client);
}

export async function findAd() {
  found?.discard();
  found = await provider?.request(build.ads.client ?? "");
  return Boolean(found);
}

export const showAd = () => found?.show() ?? false;
