/** Waiting for a file that may never come. */

export const SILENCE_LIMIT_MS = 30_000;
/** How long something that the game can do without may keep the player waiting. */
export const HOLD_UP_MS = 5000;

/** The parts that the page has gone on without, for Python to tell of.
 * @type {{parts: Set<import("./contract.js").OptionalPart>, changed(): void}} */
export const missing = { parts: new Set(), changed() {} };

/** Those that wait for a silence, and begin again at each sign of life. @type {Set<() => void>} */
const listening = new Set();

/** Some bytes have come, so the link is alive. */
export function heard() {
  for (const restart of listening) restart();
}

/**
 * Rejects once the time is up.
 * @template Result
 * @param {Promise<Result>} coming
 * @param {number} ms
 * @param {Set<() => void>} [restarts] it puts here a function that begins the time again
 * @returns {Promise<Result>}
 */
export function within(coming, ms, restarts) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let restart = () => {};
  return new Promise((resolve, reject) => {
    restart = () => {
      clearTimeout(timer);
      timer = setTimeout(reject, ms, new DOMException("", "TimeoutError"));
    };
    restart();
    restarts?.add(restart);
    coming.then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    restarts?.delete(restart);
  });
}

/** It rejects only when nothing at all has come for so long: on a slow link, files wait their turn.
 * @type {<Result>(coming: Promise<Result>, ms?: number) => Promise<Result>} */
export const unlessSilent = (coming, ms = SILENCE_LIMIT_MS) => within(coming, ms, listening);

/** @param {import("./contract.js").OptionalPart} part */
export function goWithout(part) {
  missing.parts.add(part);
  missing.changed();
  return null;
}

/**
 * Null, and noted as missing, if it fails or is late.
 * @template Result
 * @param {import("./contract.js").OptionalPart} part
 * @param {Promise<Result>} coming
 */
export const optional = (part, coming) => within(coming, HOLD_UP_MS).catch(() => goWithout(part));
