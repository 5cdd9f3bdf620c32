/** Paints the game as it was left, while Python starts. */

import { firstScreen } from "./boot.js";
import { loadLook } from "./looks/index.js";
import { Display } from "./shell/display.js";
import { loadEngine, start } from "./shell/start.js";
import "./shell/install.js";
import { storage } from "./storage/local.js";

const screen = firstScreen(storage.get("screen"));
const look = loadLook(screen.look);
const loading = loadEngine();
const linked = /[?&](b|m|daily)(=|&|$)/.test(location.search);

look.then((found) => {
  const display = new Display(screen, found);
  if (!linked) display.show(screen);
  start(display, loading, linked);
});
