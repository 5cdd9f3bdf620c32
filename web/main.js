/** Paints the game as it was left, while Python starts. */

import { HOLD_UP_MS, within } from "./arrival.js";
import { firstScreen } from "./boot.js";
import { framed } from "./dom.js";
import { speak } from "./language.js";
import { loadLook } from "./looks/index.js";
import { Display } from "./shell/display.js";
import { loadEngine, start } from "./shell/start.js";
import "./install.js";
import { storage } from "./storage/local.js";

document.documentElement.classList.toggle("framed", framed);
const stored = storage.get("screen");
const asked = new URLSearchParams(location.search);
const { scheme, ...own } = firstScreen(stored);
const look = asked.get("look") || own.look;
const inTime = within(loadLook(look, scheme), HOLD_UP_MS).catch(() => loadLook("modern", scheme));
const dressed = Promise.all([inTime, speak(stored, asked.get("lang") ?? "")]);
const loading = loadEngine();
const forPython = ["b", "m", "daily", "size", "kind"];
if (stored) forPython.push("lang"); // a stored screen has its words in the stored language
const linked = forPython.some((name) => asked.has(name));

dressed.then(([found]) => {
  // Again, since a first visit's screen is now in the player's language.
  const screen = { ...firstScreen(stored), look };
  const display = new Display(screen, found);
  if (!linked) display.show(screen);
  start(display, loading, linked);
});
