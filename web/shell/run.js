/** Wires the page to a running engine. None of this is needed for the first paint. */

import { build } from "../build-info.js";
import { find, h } from "../dom.js";
import { wireWorker } from "../engine/jobs.js";
import { feedback } from "../feedback/index.js";
import { hasUnsaved } from "../storage/local.js";
import { watchForUpdates } from "../updates.js";
import { App } from "./app.js";
import { wireAttention } from "./attention.js";
import { wireControls } from "./controls.js";
import { wireDrop } from "./drop.js";
import { wireGuard } from "./guard.js";
import { installation } from "./install.js";
import { wireOffer } from "./offer.js";

/** Settles when the panels' styles have arrived. */
export const styled = new Promise((onload, onerror) => {
  document.head.append(h("link", { rel: "stylesheet", href: build.panelsCss, onload, onerror }));
});

/** @returns {import("../contract.js").Surroundings} */
function surroundings() {
  const locale = /** @type {any} */ (
    new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale)
  );
  return {
    seed: [...crypto.getRandomValues(new BigUint64Array(1))].map((n) => n.toString(16)).join(""),
    ads: build.ads.provider,
    address: new URL("./", location.href).href,
    hidden: document.hidden,
    firstWeekday: (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1,
    canVibrate: "vibrate" in navigator,
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
    surveys: build.surveys,
  };
}

/**
 * @param {import("../engine/page.js").Engine} engine
 * @param {import("./display.js").Display} display
 */
export function run(engine, display) {
  const app = new App(engine, display);
  for (const wire of [wireControls, wireGuard, wireAttention, wireOffer, wireWorker, wireDrop]) {
    wire(app);
  }
  app.onReply((reply) => giveFeedback(app, reply));
  app.call("start", { surroundings: surroundings(), query: location.search, resume: "" });

  const reportInstall = () => app.call("installable", { possible: Boolean(installation.offer) });
  if (installation.offer) reportInstall();
  for (const type of ["beforeinstallprompt", "appinstalled"]) addEventListener(type, reportInstall);

  const updates = watchForUpdates();
  app.onReply(({ betweenGames }) => betweenGames && !hasUnsaved() && updates.applyIfWaiting());
  (globalThis.requestIdleCallback ?? setTimeout)(() => display.rehearse());
  return app;
}

/**
 * @param {App} app
 * @param {import("../contract.js").Reply} reply
 */
function giveFeedback(app, { event, screen: { sound, vibration, picture } }) {
  if (!event) return;
  const origin = () =>
    event === "loss"
      ? app.view.rectOf(picture.cells.indexOf("X"))
      : find("#field").getBoundingClientRect();
  feedback(event, { sound, vibration, look: app.look, origin });
}
