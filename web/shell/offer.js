/** The offer of an undo: finding an ad, the countdown, and showing the ad. */

import { build } from "../build-info.js";
import { find } from "../dom.js";
import { announce } from "../notices.js";
import { say } from "../words.js";
import { onShortcut } from "./controls.js";

/** @param {import("./app.js").App} app */
export function wireOffer(app) {
  const { provider, client } = build.ads;
  /** @type {import("../ads/index.js").AdProvider | undefined} */
  let ads;
  // Fetched now, so that an ad can be ready by the fatal move. Only such a build has the file.
  if (provider === "google" && client) {
    import("../ads/google.js").then(
      ({ googleProvider }) => {
        ads = googleProvider(client);
      },
      () => {},
    );
  }
  /** @type {((accepted: boolean) => void) | null} answers the offer that stands */
  let answer = null;

  /**
   * @param {number} ms
   * @returns {Promise<boolean>} whether the player accepted in time
   */
  function ask(ms) {
    const bar = find("#offer");
    const deadline = performance.now() + ms;
    return new Promise((resolve) => {
      /** @type {ReturnType<typeof setTimeout>} */
      let timer;
      answer = (accepted) => {
        answer = null;
        clearTimeout(timer);
        if (bar.contains(document.activeElement)) app.view.focus();
        bar.hidden = true;
        resolve(accepted);
      };
      const count = () => {
        const left = deadline - performance.now();
        if (left <= 0) return answer?.(false);
        find("#undo b").textContent = String(Math.ceil(left / 1000));
        timer = setTimeout(count, left % 1000 || 1000);
      };
      bar.style.setProperty("--offer-time", `${ms}ms`);
      bar.hidden = false;
      count();
    });
  }

  /** @param {import("../contract.js").Reply} reply @param {number} ms */
  async function offer({ screen, said }, ms) {
    const stands = () => app.screen.game === screen.game && app.screen.phase === "offer";
    const house = provider === "house";
    /** @type {import("../contract.js").Control} */
    let control = "decline-undo";
    try {
      const ad = await ads?.request();
      if ((ad || house) && stands()) {
        // The key comes first, since hearing it all takes most of the five seconds.
        announce(`${say(house ? "offer.said" : "offer.said_ad")} ${said}`);
        if (await ask(ms))
          control = !ad ? "watch-tip" : (await ad.show()) ? "accept-undo" : control;
      }
      ad?.discard();
    } finally {
      if (stands()) app.call("press", { control });
    }
  }

  app.onReply((reply) => {
    ads?.setSound?.(reply.screen.sound);
    if (reply.offerMs) offer(reply, reply.offerMs);
    else if (reply.screen.phase !== "offer") answer?.(false);
  });
  const accept = () => answer?.(true);
  const decline = () => answer?.(false);
  find("#undo").addEventListener("click", accept);
  find("#no-undo").addEventListener("click", decline);
  // Another tab on this game would otherwise wait on the offer for ever.
  addEventListener("pagehide", () => app.call("press", { control: "decline-undo" }));
  onShortcut({ u: accept, escape: decline });
}
