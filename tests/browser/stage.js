/** The real view and input with no engine behind them. Tests set the picture and read the intents. */

import { boot } from "../../web/boot.js";
import { attachInput } from "../../web/input/index.js";
import { applyLook, loadLook } from "../../web/looks/index.js";
import { spriteSheet } from "../../web/looks/sprites.js";
import { FieldView } from "../../web/view/field-view.js";
import { MarkLayer } from "../../web/view/mark-layer.js";

FieldView.MarkLayer = MarkLayer;

// A sprite's edge can be 254/255 opaque, which lets a trace of the last one through.
const alike = (one, other) => one.every((value, index) => Math.abs(value - other[index]) <= 2);

const look = await loadLook("classic");
const view = new FieldView(document.querySelector("main"), { label: "Field" });
const stage = {
  view,
  look,
  learnWords: (words) => Object.assign(boot.words, words),
  intents: [],
  pressing: false,
  enabled: true,
  options: { holdMs: 250, holdCoveredMs: 250, onContact: false, pointerKeys: false },

  /** The sprite painted on each square, found by its pixels; "none" if no sprite matches. */
  sprites(squares) {
    const { side } = view.viewport;
    const sheet = spriteSheet(look, side, document.createElement("canvas"));
    const scratch = new OffscreenCanvas(side, side).getContext("2d");
    const pixels = (context, x, y) => context.getImageData(x, y, side, side).data;
    const drawn = new Map();
    for (const name of ["pressed", "start", "flag-mode", ..."012345678?F*XW"]) {
      sheet.draw(scratch, name, 0, 0);
      drawn.set(name, pixels(scratch, 0, 0));
    }
    const canvas = document.querySelector(".field-canvas");
    const origin = canvas.getBoundingClientRect();
    return squares.map(([x, y]) => {
      const box = document.querySelector(`[data-x="${x}"][data-y="${y}"]`).getBoundingClientRect();
      const corner = [box.x - origin.x, box.y - origin.y].map((at) => at * devicePixelRatio);
      const found = pixels(canvas.getContext("2d"), ...corner.map(Math.round));
      // A pressed square may look just like an empty one.
      const names = [view.picture.cells[y * view.picture.width + x], ...drawn.keys()];
      return names.find((name) => alike(drawn.get(name), found)) ?? "none";
    });
  },
};

applyLook(look);
view.setLook(look);
attachInput(view, {
  onIntent({ kind, cell }) {
    const { width } = view.picture;
    const place = cell === null ? "off" : `${cell % width},${Math.floor(cell / width)}`;
    stage.intents.push(`${kind} ${place}`);
  },
  onPress(pressing) {
    stage.pressing = pressing;
  },
  read() {},
  options: () => stage.options,
  enabled: () => stage.enabled,
});
globalThis.stage = stage;
