/** Rewarded ads from Google's Ad Placement API for H5 games. No other file names a third party. */

/** @typedef {import("./index.js").Ad} Ad */

const SCRIPT = "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js";
/** The loss waits on this answer, so silence soon counts as no. */
const ANSWER_MS = 700;
/** An accepted ad that has not begun by then has failed. */
const BEGIN_MS = 4000;

/** @type {"absent" | "loading" | "loaded"} */
let script = "absent";
/** @type {"on" | "off" | null} what Google was last told, so that it picks ads to suit */
let sound = null;

/** @param {string} client the publisher id @returns {import("./index.js").AdProvider} */
export function googleProvider(client) {
  load(client);
  return {
    async request() {
      load(client);
      return script === "loaded" && navigator.onLine ? requestReward() : null;
    },
    setSound(on) {
      const now = on ? "on" : "off";
      if (now !== sound) push({ sound: now });
      sound = now;
    },
  };
}

/** The documented `adBreak` and `adConfig` both just push to this queue. @param {object} call */
function push(call) {
  const page = /** @type {{adsbygoogle?: {push(call: object): unknown}}} */ (globalThis);
  page.adsbygoogle ??= /** @type {object[]} */ ([]);
  page.adsbygoogle.push(call);
}

/** Add the script once, or again if it failed to arrive. @param {string} client */
function load(client) {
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

/** @returns {Promise<Ad | null>} */
function requestReward() {
  return new Promise((answer) => {
    let viewed = false;
    let over = false;
    let silence = setTimeout(end, ANSWER_MS);
    /** @type {((watched: boolean) => void) | undefined} */
    let report;

    function end() {
      over = true;
      clearTimeout(silence);
      answer(null);
      report?.(viewed);
    }

    /** @param {() => void} call into Google's script, whose failure is only "no ad" */
    function attempt(call) {
      try {
        call();
      } catch {
        end();
      }
    }

    /** @param {() => void} showAd @returns {Promise<boolean>} */
    function show(showAd) {
      return new Promise((resolve) => {
        if (over) return resolve(false);
        report = resolve;
        silence = setTimeout(end, BEGIN_MS);
        attempt(showAd);
      });
    }

    attempt(() =>
      push({
        type: "reward",
        name: "undo",
        /** @param {() => void} showAd */
        beforeReward(showAd) {
          clearTimeout(silence);
          // An offer is declined by never calling showAd.
          answer({ show: () => show(showAd), discard: end });
        },
        beforeAd: () => clearTimeout(silence),
        adViewed() {
          viewed = true;
        },
        adDismissed: end,
        afterAd: end,
        adBreakDone: end,
      }),
    );
  });
}
