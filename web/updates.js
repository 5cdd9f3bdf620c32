// Registers the service worker, and moves to a new build when the game allows.

import { build } from "./build-info.js";
import { downloadsKept } from "./engine/download.js";
import { wholeArrived } from "./engine/page.js";
import { hasUnsaved } from "./storage/local.js";

/** Call once the engine is ready, so that caching never competes with the first move.
 * @param {import("./shell/app.js").App} app */
export function wireUpdates(app) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let current = build.id;

  function greet() {
    const { connection } = /** @type {{connection?: {saveData?: boolean}}} */ (navigator);
    workers.controller?.postMessage({ build: build.id, saveData: connection?.saveData });
  }

  /** @param {boolean} lookAgain the browser looks by itself only when the page is opened */
  async function register(lookAgain) {
    await wholeArrived;
    await downloadsKept();
    greet();
    try {
      const registration = await workers.register("service-worker.js");
      if (lookAgain) await registration.update();
    } catch {
      // Offline, or the browser forbids workers. The game plays on, and we try again later.
    }
  }

  workers.addEventListener("controllerchange", greet);
  workers.addEventListener("message", ({ data }) => {
    current = data.build ?? current;
  });
  addEventListener("online", () => register(true));
  document.addEventListener("visibilitychange", () => document.hidden || register(true));
  register(false);
  app.onReply(({ betweenGames }) => {
    if (betweenGames && current !== build.id && !hasUnsaved()) location.reload();
  });
}
