/** Guards what appears by itself under a finger that was aimed at something else. */

import { find } from "../dom.js";
import { guarded, ignoreKeyTails, ignoreTails } from "../input/tail.js";

const GUARD_MS = 300;
// Longer after a timer has taken a button away, but not much on the field, whose clock is running.
const RAN_OUT_MS = { dock: 1000, field: 450 };
const RESTARTS = ["#size", "#new-game", "#again", "#dock"];

/** Whether a fast player may not yet have seen that the game is over. @param {Event} event */
export const justEnded = ({ timeStamp }) => timeStamp < (guarded.get("#new-game") ?? 0);

/** @param {string} selector */
function guard(selector, ms = GUARD_MS) {
  const until = Math.max(guarded.get(selector) ?? 0, performance.now() + ms);
  guarded.set(selector, until);
  find(selector).ariaDisabled = "true";
  const free = () =>
    guarded.get(selector) === until && find(selector).removeAttribute("aria-disabled");
  setTimeout(free, until - performance.now() + 1);
}

/** @param {import("./app.js").App} app */
export function wireGuard(app) {
  ignoreTails();
  ignoreKeyTails();
  const timed = [find("#offer"), find("#notice")];
  let shown = timed.filter((part) => !part.hidden);

  app.onReply(({ screen: { phase } }, before) => {
    if (phase !== before.phase && phase !== "new") {
      // The ad has closed, or the offer is over.
      if (before.phase === "offer" && phase === "playing") guard("#field", RAN_OUT_MS.field);
      else if (before.phase === "offer") for (const part of ["#again", "#dock"]) guard(part);
      else if (phase !== "playing") for (const part of RESTARTS) guard(part);
    }
    const byPlayer = globalThis.event instanceof UIEvent;
    const ranOut = !byPlayer && phase !== "offer" && shown.some((part) => part.hidden);
    if (ranOut) guard("#dock", RAN_OUT_MS.dock);
    shown = timed.filter((part) => !part.hidden);
  });
}
