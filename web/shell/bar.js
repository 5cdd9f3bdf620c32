/** The instruments around the field: size, counter, face, clock, mode, score and best. */

import { find, h, setText } from "../dom.js";
import { paintDigits, paintFace } from "../looks/instruments.js";
import { say } from "../words.js";

/** @import { Screen } from "../contract.js" */

/** @param {string} id @returns {HTMLCanvasElement} */
const canvasOf = (id) => find(`#${id} canvas`);

/** @param {number} value as a display shows it: three places, or four when it must */
function digits(value) {
  const shown = Math.max(-999, Math.min(9999, value));
  return shown < 0 ? `-${String(-shown).padStart(2, "0")}` : String(shown).padStart(3, "0");
}

/** @param {Screen} screen @param {boolean} pressing */
function moodOf({ phase, concealed }, pressing) {
  if (phase === "won") return "won";
  if (phase === "lost" || phase === "offer") return "lost";
  if (concealed) return "paused";
  return pressing ? "pressing" : "ready";
}

/** @type {Record<string, unknown>} */
let shown = {};

/**
 * @param {Screen} screen
 * @param {import("../looks/index.js").Look} look
 * @param {boolean} pressing whether a square is held down, which worries the face
 * @param {boolean} [afresh] paint even what has not changed, as a new look or size needs
 */
export function showBar(screen, look, pressing, afresh) {
  const clock = Math.floor(screen.clockMs / 1000);
  const mood = moodOf(screen, pressing);
  const [before, now] = [shown, { ...screen, clock, mood, today: JSON.stringify(screen.today) }];
  const changed = (/** @type {keyof typeof now} */ part) => afresh || now[part] !== before[part];
  shown = now;

  for (const id of /** @type {const} */ (["counter", "clock"])) {
    if (!changed(id)) continue;
    paintDigits(canvasOf(id), look, digits(now[id]));
    setText(find(`#${id} span`), String(now[id]));
  }
  if (changed("mood")) paintFace(canvasOf("new-game"), look, mood);
  if (changed("flagMode")) {
    for (const id of ["#mode", "#flag"]) find(id).setAttribute("aria-pressed", `${now.flagMode}`);
  }
  if (changed("paused")) {
    find("#pause").setAttribute("aria-pressed", String(screen.paused));
    find("#paused").hidden = !screen.paused;
  }
  for (const id of /** @type {const} */ (["score", "best", "size", "kind", "goal"])) {
    if (changed(id)) setText(find(`#${id}`), String(screen[id]));
  }
  if (changed("bestTime")) {
    find("#best-time").textContent = screen.bestTime;
    find("#best-label").textContent = say(screen.bestTime ? "page.best_time" : "page.best");
    find("#best").hidden = Boolean(screen.bestTime);
  }
  if (changed("scored")) find("#best").title = screen.scored ? "" : say("page.best_out_of_reach");
  if (changed("daily") || changed("size")) {
    const size = find("#size");
    size.ariaLabel = say("page.size", { size: `${screen.daily} ${screen.size}`.trim() });
    size.dataset.daily = screen.daily;
    size.classList.toggle("long", screen.size.length > 6);
  }
  if (changed("today")) {
    const { offered, about, week } = screen.today;
    find("#today").hidden = !offered;
    find("#today small").textContent = about;
    find(".week").replaceChildren(...week.map(([day, state]) => h("i", { class: state }, day)));
  }
}
