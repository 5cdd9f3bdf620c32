/** Tells Python of passing time, a hidden page and other tabs, and gives it the moments it asks for. */

import { afterPaint, whenIdle } from "../dom.js";
import { isOurs } from "../storage/local.js";

/** @param {import("./app.js").App} app */
export function wireAttention(app) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let wakeAt = 0;
  const booked = { paint: false, idle: false };
  const waits = { paint: afterPaint, idle: whenIdle };

  app.onReply(({ wakeMs, workAfter }) => {
    const wanted = wakeMs === null ? 0 : performance.now() + wakeMs;
    // Most replies name the very moment that is booked already.
    if (Math.abs(wanted - wakeAt) > 30) {
      clearTimeout(timer);
      wakeAt = wanted;
      if (wakeMs !== null) timer = setTimeout(tick, wakeMs);
    }
    if (!workAfter || booked[workAfter]) return;
    booked[workAfter] = true;
    waits[workAfter](() => {
      booked[workAfter] = false;
      app.call("work", {});
    });
  });
  function tick() {
    wakeAt = 0;
    app.call("tick", {});
  }

  /** @param {boolean} hidden */
  const report = (hidden) => app.call("visibility", { hidden });
  document.addEventListener("visibilitychange", () => report(document.hidden));
  addEventListener("pagehide", () => {
    report(true);
    // Another tab on this game would otherwise be left waiting on the offer.
    if (app.display.screen.phase === "offer") app.call("press", { control: "decline-undo" });
  });
  addEventListener("pageshow", (event) => event.persisted && report(document.hidden));

  let due = false;
  addEventListener("storage", (event) => {
    // A hidden tab catches up when it is shown, and one move writes several keys.
    if (due || document.hidden || !isOurs(event.key)) return;
    due = true;
    setTimeout(() => {
      due = false;
      app.call("other_tab", {});
    });
  });
}
