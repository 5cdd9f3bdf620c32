/** Wires the page to a running engine. None of this is needed for the first paint. */

import { wireAds } from "../ads/index.js";
import { missing, optional } from "../arrival.js";
import { build } from "../build-info.js";
import { h } from "../dom.js";
import { newSeed } from "../engine/engine.js";
import { wireWorker } from "../engine/jobs.js";
import { firstSize } from "../engine/page.js";
import { clearEffect } from "../feedback/effects.js";
import { feedback } from "../feedback/index.js";
import { installation } from "../install.js";
import { browserLanguage, catalogue } from "../language.js";
import { wireUpdates } from "../updates.js";
import { FieldView } from "../view/field-view.js";
import { MarkLayer } from "../view/mark-layer.js";
import { App } from "./app.js";
import { wireAttention } from "./attention.js";
import { wireControls } from "./controls.js";
import { wireDrop } from "./drop.js";
import { wireGuard } from "./guard.js";

FieldView.MarkLayer = MarkLayer;

/** Settles when the panels' styles have arrived. */
export const styled = new Promise((onload, onerror) => {
  document.head.append(h("link", { rel: "stylesheet", href: build.panelsCss, onload, onerror }));
});

/** Every browser on an iPhone or iPad is Safari underneath. */
function host() {
  if (!navigator.vendor.startsWith("Apple")) return "other";
  if (Reflect.get(navigator, "standalone")) return "app";
  return navigator.maxTouchPoints ? "ios" : "safari";
}

/** @returns {Promise<import("../contract.js").Surroundings>} */
async function surroundings() {
  const words = (await optional("language", catalogue)) ?? "";
  return {
    seed: newSeed(),
    ads: build.ads.provider,
    address: new URL("./", location.href).href,
    hidden: document.hidden,
    gameBeforeReload: history.state?.game ?? "",
    wholeRuntime: firstSize === "whole",
    canVibrate: "vibrate" in navigator,
    touch: matchMedia("(pointer: coarse)").matches,
    host: host(),
    calm: matchMedia("(prefers-reduced-motion: reduce)").matches,
    surveys: build.surveys,
    languages: build.languages,
    browserLanguage: browserLanguage(),
    browserTags: [...navigator.languages],
    catalogue: words,
    // The bundler writes it in. Intl would take 30 ms, and a file of its own a request.
    regions: /** @type {any} */ (globalThis).REGIONS,
  };
}

/**
 * @param {import("../engine/page.js").Python} python
 * @param {import("./display.js").Display} display
 */
export async function run(python, display) {
  const first = { surroundings: await surroundings(), query: location.search, restart: null };
  const app = new App(python, display);
  for (const wire of [wireControls, wireGuard, wireAttention, wireAds, wireWorker, wireDrop]) {
    wire(app);
  }
  app.onReply(({ event, screen }, before) => {
    if (screen.game !== before.game) clearEffect();
    if (event) feedback(event, screen, app.display.look, app.view);
  });
  // A link may need the whole runtime, and then the first reply takes a while.
  const started = new Promise((resolve) => app.onReply(resolve));
  app.call("start", first);
  await started;

  missing.changed = () => {
    for (const part of missing.parts) app.call("part_missing", { part, reason: "" });
    missing.parts.clear();
  };
  missing.changed();

  installation.changed = () => app.call("installable", { possible: Boolean(installation.offer) });
  if (installation.offer) installation.changed();

  wireUpdates(app);
  return app;
}
