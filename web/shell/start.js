/** From the first paint to the first move: the early tap, the wait and a failure. */

import { unlessSilent } from "../arrival.js";
import { controls, find } from "../dom.js";
import { isServed } from "../engine/download.js";
import { explain, whyMissing } from "../engine/failure.js";
import { firstPython, firstSize, progress } from "../engine/page.js";
import { attachInput } from "../input/index.js";
import { announce } from "../notices.js";
import { showFailure, showProgress, showWait } from "../trouble.js";
import { say } from "../words.js";

/** @typedef {import("../types.js").Intent} Intent */

export function loadEngine() {
  /** @type {(value?: unknown) => void} */
  let begin;
  // Once Python's bytes are flowing, the rest of the shell no longer holds up the first paint.
  const shell = new Promise((resolve) => {
    begin = resolve;
    if (isServed()) resolve(null); // from the cache it costs no bandwidth
  })
    .then(() => import("./run.js"))
    .then((run) => run.styled.then(() => run));
  progress.report = (fraction) => begin(showProgress(fraction));
  const python = firstPython();
  // Python's files are a hundred times the size, so a shell that is later still is not coming.
  const awaited = python.then(
    () => unlessSilent(shell),
    () => shell,
  );
  return Promise.all([
    python.catch(async (error) => Promise.reject(await explain(error))),
    Promise.race([shell, awaited]).catch(async () => Promise.reject(await whyMissing())),
  ]).catch(showFailure);
}

/**
 * @param {import("./display.js").Display} display
 * @param {ReturnType<typeof loadEngine>} loading
 * @param {boolean} linked whether the address names a game, which only Python can read
 */
export async function start(display, loading, linked) {
  const { view, screen: painted } = display;
  /** @type {import("./app.js").App | undefined} */
  let app;
  /** The one thing done before the engine is up. A second would be done blind. */
  const early = /** @type {{action: Intent | HTMLElement | null}} */ ({ action: null });

  /** @param {Intent | HTMLElement} action */
  function keep(action) {
    if (!early.action) showWait(true);
    early.action ??= action;
    return early.action === action;
  }

  if (linked || firstSize === "small") showWait(true);
  if (linked) find("#intro").hidden = !painted.intro;

  attachInput(view, {
    onIntent(intent) {
      if (app) app.intend(intent);
      else if (intent.cell !== null && keep(intent)) view.keepPressed(intent.cell);
    },
    onPress: (pressing) => display.setPressing(pressing),
    read: (asked) => (app ? app.call("read", asked) : announce(say("page.loading"))),
    options: () => display.screen.input,
    enabled() {
      const { phase, concealed } = display.screen;
      const waiting = !app && (linked || early.action);
      return (phase === "new" || phase === "playing") && !concealed && !waiting;
    },
  });

  for (const button of controls()) {
    button.addEventListener("click", (event) => {
      if (app) return;
      event.stopImmediatePropagation();
      if (keep(button)) button.classList.add("waiting");
    });
  }

  const loaded = await loading;
  if (!loaded) return;
  try {
    app = await loaded[1].run(loaded[0], display);
  } catch (error) {
    return showFailure(await explain(/** @type {Error} */ (error)));
  }
  showWait(false);
  view.keepPressed(null);
  document.documentElement.dataset.engine = "ready";
  if (early.action instanceof HTMLElement) {
    early.action.classList.remove("waiting");
    early.action.click();
  } else if (early.action) {
    // Another tab, or a damaged save, can make the game differ from the picture that was tapped.
    const [tapped, { width, cells }] = [painted.picture, app.display.screen.picture];
    const same = width === tapped.width && cells === tapped.cells;
    if (same) app.intend({ ...early.action, at: performance.now() });
  }
}
