// The page's Python. A first visit starts on the small runtime, and later ones on the whole.

import { build } from "../build-info.js";
import { attempt, storage } from "../storage/local.js";
import { isServed } from "./download.js";
import { fetchPython } from "./runtime.js";

/**
 * One call. Once it is answered, another Python can be taken through it again.
 * @typedef {import("../contract.js").Call & Noted} Step
 *
 * @typedef {object} Noted
 * @property {number[]} moment the page's clocks, as Python's `Moment` has them
 * @property {boolean} [retried]
 * @property {unknown[]} [stored] what storage answered, in order
 * @property {string} [reply]
 *
 * @typedef {(step: Step) => string} Python answers a step, or throws having changed nothing
 */

// Where there is no service worker, this says that the browser's own cache has the whole runtime.
const HAS_WHOLE = "minesweeper has the whole runtime";

/** @type {{small?: ReturnType<typeof fetchPython>, whole?: ReturnType<typeof fetchPython>}} */
const fetched = {};
/** Hears of every download of a runtime. */
export const progress = { report(/** @type {number} */ _fraction) {} };
/** @type {(value?: unknown) => void} */
let announceWhole;
export const wholeArrived = new Promise((resolve) => {
  announceWhole = resolve;
});

// Where storage is blocked, each visit is a first one.
const hadWhole = isServed() || attempt(() => localStorage.getItem(HAS_WHOLE), null);
wholeArrived.then(() => attempt(() => localStorage.setItem(HAS_WHOLE, "1"), undefined));
/** @type {"small" | "whole"} */
export let firstSize = hadWhole ? "whole" : "small";

/** Downloads a runtime once, or again after a failure. @param {"small" | "whole"} size */
export async function fetchRuntime(size) {
  try {
    const onProgress = (/** @type {number} */ fraction) => progress.report(fraction);
    fetched[size] ??= fetchPython(build.runtime, size, { onProgress });
    const start = await fetched[size];
    if (size === "whole") announceWhole();
    return start;
  } catch (error) {
    delete fetched[size];
    throw error;
  }
}

/** @returns {Promise<Python>} */
export async function firstPython() {
  return connect(await fetchRuntime(firstSize), firstSize).catch((error) => {
    if (firstSize === "whole") throw error;
    firstSize = "whole";
    return firstPython();
  });
}

/** @param {import("./runtime.js").Starter} start @param {string} size @returns {Promise<Python>} */
export async function connect(start, size) {
  let aborted = false;
  const onAbort = () => {
    aborted = true;
  };
  /** @type {(name: keyof typeof storage, args: string[]) => unknown} */
  let useStorage;
  const names = /** @type {(keyof typeof storage)[]} */ (Object.keys(storage));
  const watched = names.map((name) => [
    name,
    (/** @type {string[]} */ ...args) => useStorage(name, args),
  ]);
  const python = await start({ onAbort });
  // What the engine imports stays for good, so no collection need go through it, now or in a move.
  const gc = python.pyimport("gc");
  gc.disable();
  const call = python.pyimport("minesweeper.app.page").connect(Object.fromEntries(watched));
  gc.freeze();
  // A collection runs a function for each type that is alive just then, which no profile can list.
  if (size === "whole") gc.enable();

  return (step) => {
    const [earlier, stored] = [step.stored?.values(), /** @type {unknown[]} */ ([])];
    /** @type {[string, string | null][]} */
    const overwritten = [];
    useStorage = (name, [key, text]) => {
      if (earlier) return earlier.next().value;
      if (name === "set" || name === "remove") overwritten.unshift([key, storage.get(key)]);
      stored.push(storage[name](key, text));
      return stored.at(-1);
    };
    try {
      const reply = call(step.name, JSON.stringify({ ...step.args, moment: step.moment }));
      // On its way out through JavaScript, an abort can become an exception that Python catches.
      if (aborted) throw new Error("Python aborted.");
      if (!earlier) Object.assign(step, { stored, reply });
      return reply;
    } catch (error) {
      for (const [key, text] of overwritten)
        text === null ? storage.remove(key) : storage.set(key, text);
      throw error;
    }
  };
}
