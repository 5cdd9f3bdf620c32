/** From the first paint to the first move: the early tap, the wait and a failure. */

import { find } from "../dom.js";
import { startEngine } from "../engine/page.js";
import { attachInput } from "../input/index.js";
import { storage } from "../storage/local.js";
import { say } from "../words.js";
import { announce } from "./notices.js";

/** @typedef {import("../types.js").Intent} Intent */

const BUTTONS = "#size, #new-game, #mode, #menu, #paused, #hint, #flag, #pause, #again";
const PATIENCE_MS = 300; // a shorter wait needs no progress bar

/** @param {unknown} error */
function showFailure(error) {
  document.documentElement.dataset.engine = "failed";
  find("#failure").hidden = false;
  find("#failure p").textContent = error instanceof Error ? error.message : String(error);
  find("#failure button").addEventListener("click", () => location.reload());
}

export function loadEngine() {
  /** @type {HTMLProgressElement} */
  const progress = find("#loading progress");
  const onProgress = (/** @type {number} */ fraction) => {
    progress.value = fraction;
  };
  const loading = Promise.all([
    startEngine({ storage, onProgress }),
    import("./run.js")
      .then((run) => run.styled.then(() => run))
      .catch(() => Promise.reject(new Error(say("page.files_missing")))),
  ]);
  return loading.catch(showFailure);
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

  const showWait = () =>
    setTimeout(() => find("#loading").toggleAttribute("hidden", Boolean(app)), PATIENCE_MS);
  if (linked) showWait();

  attachInput(view, {
    onIntent(intent) {
      if (app) app.intend(intent);
      else if (!early.action && intent.cell !== null) {
        early.action = intent;
        view.keepPressed(intent.cell);
        showWait();
      }
    },
    onPress: (pressing) => display.setPressing(pressing),
    announce: (text) => announce(text),
    options: () => display.screen.input,
    enabled() {
      const { phase, concealed } = display.screen;
      const waiting = !app && (linked || early.action);
      return (phase === "new" || phase === "playing") && !concealed && !waiting;
    },
  });

  const untilReady = new AbortController();
  for (const button of document.querySelectorAll(BUTTONS)) {
    const keep = () => {
      if (early.action) return;
      early.action = /** @type {HTMLElement} */ (button);
      button.classList.add("waiting");
      showWait();
    };
    button.addEventListener("click", keep, { signal: untilReady.signal });
  }

  const loaded = await loading;
  if (!loaded) return;
  untilReady.abort();
  try {
    app = loaded[1].run(loaded[0], display);
  } catch (error) {
    return showFailure(error);
  }
  find("#loading").hidden = true;
  view.keepPressed(null);
  document.documentElement.dataset.engine = "ready";
  if (early.action instanceof HTMLElement) {
    early.action.classList.remove("waiting");
    early.action.click();
  } else if (early.action && samePicture(painted.picture, app.screen.picture)) {
    app.intend({ ...early.action, at: performance.now() });
  }
}

/**
 * Another tab, or a damaged save, can make the game differ from the picture that was tapped.
 * @param {import("../types.js").Picture} one
 * @param {import("../types.js").Picture} other
 */
function samePicture(one, other) {
  return one.width === other.width && one.cells === other.cells;
}
