/** Classic: grey bevels, a red flag, a horned mine and a yellow face, by day and by night. */

import { drawExpression, drawHornedMine, NIGHT_NUMBERS, TRADITIONAL_NUMBERS } from "./parts.js";
import { oval } from "./pen.js";
import { layer, path } from "./scenery.js";

/** @typedef {import("./index.js").Look} Look */
/** @typedef {import("./pen.js").Pen} Pen */

/** @param {Pen} pen @param {string} face @param {string} light @param {string} shade */
function drawBevel(pen, face, light, shade) {
  const rim = pen.whole(10);
  pen.box(shade);
  pen.fill(light, "M0 0H100L0 100z");
  pen.box(face, rim, rim, 100 - 2 * rim, 100 - 2 * rim);
}

/** @param {Pen} pen @param {string} cloth @param {string} fold @param {string} pole */
function drawFlag(pen, cloth, fold, pole) {
  const mast = pen.snap(52);
  const thick = pen.whole(7);
  const step = pen.whole(7);
  const foot = pen.snap(82) - step;
  pen.box(pole, mast, 20, thick, 58);
  pen.box(pole, mast - pen.snap(12), foot - step, 2 * pen.snap(12) + thick, step, [3, 3, 0, 0]);
  pen.box(pole, 26, foot, 52, step, [3, 3, 0, 0]);
  pen.fill(cloth, `M${mast + thick} 15V57L19 36z`);
  pen.fill(fold, `M${mast + thick} 42V57L19 36z`);
}

/** The desk under the window. It is sheer, so that the page's colour shows by day and by night. */
const TWILL = layer(8, 8, "repeat", path("#ffffff", "M0 0h4v4H0zM4 4h4v4H4z", 0.035));

/** @type {Look} */
export const light = {
  dark: false,
  still: true,
  page: {
    page: "#2f7f82",
    surface: "#c9cbcf",
    raised: "#d3d5d9",
    sunken: "#e4e5e8",
    "bevel-light": "#ffffff",
    "bevel-dark": "#7b7e85",
    text: "#15171a",
    muted: "#484c54",
    accent: "#123fb8",
    "on-accent": "#ffffff",
    good: "#075c1c",
    bad: "#a30f0f",
    focus: "#123fb8",
  },
  backdrop: [TWILL, "linear-gradient(#ffffff14, #00000030)"],
  squares: { open: "#d6d7da", grid: "#96999f", hit: "#f0281e", cross: "#15171a" },
  signs: { flagMode: "#7b7e85", start: "#04650c" },
  numbers: TRADITIONAL_NUMBERS,
  display: { back: "#140606", lit: "#ff3324", unlit: "#220908" },
  confetti: ["#e5231b", "#ffd21f", "#1f54e8", "#14a03a", "#ffffff"],
  drawCovered: (pen) => drawBevel(pen, "#c0c2c6", "#ffffff", "#7b7e85"),
  drawFlag: (pen) => drawFlag(pen, "#ee1c14", "#c20f0a", "#15171a"),
  drawMine: (pen) => drawHornedMine(pen, pen.glow("#4a4d55", "#000000"), "#0c0d0f", "#ffffff"),
  drawFace(pen, mood) {
    pen.shape(pen.glow("#fff45c", "#ffd000"), "#241c00", 4, oval(50, 50, 42));
    drawExpression(pen, mood, "#241c00");
  },
  drawConfetti: (pen, colour) => pen.box(colour, 20, 32, 60, 36),
};

/** @type {Look} */
export const dark = {
  ...light,
  dark: true,
  page: {
    page: "#10262b",
    surface: "#31353d",
    raised: "#3f444e",
    sunken: "#202329",
    "bevel-light": "#6b7280",
    "bevel-dark": "#16181c",
    text: "#f1f3f6",
    muted: "#bcc2cc",
    accent: "#9cc3ff",
    "on-accent": "#0c1a33",
    good: "#7fdf94",
    bad: "#ffa59c",
    focus: "#9cc3ff",
  },
  squares: { open: "#22252b", grid: "#3c414b", hit: "#ff4a3d", cross: "#ffd21f" },
  signs: { flagMode: "#c0c6d1", start: "#8cf0a2" },
  numbers: NIGHT_NUMBERS,
  drawCovered: (pen) => drawBevel(pen, "#494f5a", "#7d8594", "#2a2e35"),
  drawFlag: (pen) => drawFlag(pen, "#ff8072", "#ff695c", "#f1f3f6"),
  drawMine(pen, hit) {
    if (hit) light.drawMine(pen, hit);
    else drawHornedMine(pen, pen.glow("#b9c0cc", "#7d8594"), "#b0b7c3", "#ffffff");
  },
};
