/** Rewarded ads from Google's Ad Placement API for H5 games. No other file names a third party. */

/**
 * @typedef {object} Ad
 * @property {() => Promise<boolean>} show true if it was watched to the end; call it in the gesture
 * @property {() => void} discard the offer is over, whether or not the ad was shown
 */

const SCRIPT = "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js";
/** The loss waits on this answer, so silence soon counts as no. */
const ANSWER_MS = 700;
/** An accepted ad that has not begun by then has failed. */
const BEGIN_MS = 4000;

/** @type {"absent" | "loading" | "loaded"} */
let script = "absent";
/** @type {"on" | "off" | null} what Google was last told, so that it picks ads to suit */
let sound = null;

/** @param {boolean} on */
export function setSound(on) {
  const now = on ? "on" : "off";
  if (now !== sound) push({ sound: now });
  sound = now;
}

/** The documented `adBreak` and `adConfig` both just push to this queue. @param {object} call */
function push(call) {
  const page = /** @type {{adsbygoogle?: {push(call: object): unknown}}} */ (globalThis);
  page.adsbygoogle ??= /** @type {object[]} */ ([]);
  page.adsbygoogle.push(call);
}

/** Add the script once, or again if it failed to arrive. @param {string} client the publisher id */
export function load(client) {
  if (script !== "absent" || !navigator.onLine) return;
  script = "loading";
  const tag = document.createElement("script");
  tag.src = `${SCRIPT}?${new URLSearchParams({ client })}`;
  tag.crossOrigin = "anonymous";
  tag.onload = () => {
    script = "loaded";
    push({ preloadAdBreaks: "on" });
  };
  tag.onerror = () => {
    script = "absent";
    tag.remove();
  };
  document.head.append(tag);
}

/** Null, promptly, when there is no ad. @param {string} client @returns {Promise<Ad | null>} */
export function request(client) {
  load(client);
  return new Promise((answer) => {
    if (script !== "loaded" || !navigator.onLine) return answer(null);
    let viewed = false;
    let over = false;
    let silence = 0;
    /** @type {((watched: boolean) => void) | undefined} */
    let report;

    function end() {
      over = true;
      clearTimeout(silence);
      answer(null);
      report?.(viewed);
    }

    /** @param {() => void} call into Google's script, whose failure is only "no ad" @param {number} ms */
    function attempt(call, ms) {
      silence = setTimeout(end, ms);
      try {
        call();
      } catch {
        end();
      }
    }

    /** An offer is declined by never calling it. @param {() => void} showAd */
    function beforeReward(showAd) {
      clearTimeout(silence);
      const show = () =>
        new Promise((resolve) => {
          report = resolve;
          over ? resolve(false) : attempt(showAd, BEGIN_MS);
        });
      answer({ show, discard: end });
    }

    const adBreak = {
      type: "reward",
      name: "undo",
      beforeReward,
      beforeAd: () => clearTimeout(silence),
      adViewed: () => (viewed = true),
      adDismissed: end,
      afterAd: end,
      adBreakDone: end,
    };
    attempt(() => push(adBreak), ANSWER_MS);
  });
}
