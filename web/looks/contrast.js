/** High contrast: flat, heavy shapes in black, white and yellow that need no sense of colour. */

import { drawExpression, drawHornedMine } from "./parts.js";
import { oval } from "./pen.js";

const BLACK = "#000000";
const WHITE = "#ffffff";
const YELLOW = "#ffe600";

/** @param {import("./pen.js").Pen} pen */
function drawPlate(pen) {
  pen.box(BLACK);
  pen.box("#d0d0d0", pen.hairline, pen.hairline);
}

/** @type {import("./index.js").Look} */
export const look = {
  dark: true,
  page: {
    page: BLACK,
    surface: BLACK,
    raised: BLACK,
    sunken: BLACK,
    "bevel-light": WHITE,
    "bevel-dark": WHITE,
    text: WHITE,
    muted: "#e0e0e0",
    accent: YELLOW,
    "on-accent": BLACK,
    good: "#5cff7a",
    bad: "#ff9c9c",
    focus: "#ff2bd6",
  },
  squares: { open: BLACK, grid: "#6b6b6b", hit: YELLOW, cross: WHITE },
  signs: { flagMode: BLACK, start: BLACK },
  numbers: ["#6fd2ff", "#5cff7a", "#ff8f8f", YELLOW, "#ff9cff", "#4dffe8", WHITE, "#ffb85c"],
  display: { back: BLACK, lit: WHITE, unlit: BLACK },
  confetti: [WHITE, YELLOW, "#6fd2ff"],
  drawCovered: drawPlate,
  drawUnderFlag(pen) {
    const frame = pen.whole(8);
    const side = 100 - pen.hairline - 2 * frame;
    drawPlate(pen);
    pen.box(BLACK, pen.hairline + frame, pen.hairline + frame, side, side);
  },
  drawFlag(pen) {
    pen.box(YELLOW, 29, 21, 10, 60);
    pen.fill(YELLOW, "M36 20L82 40L36 60z");
  },
  drawMine(pen, hit) {
    const ink = hit ? BLACK : WHITE;
    drawHornedMine(pen, ink, ink, hit ? YELLOW : BLACK);
  },
  drawFace(pen, mood) {
    pen.fill(YELLOW, oval(50, 50, 48));
    pen.moved(0, 0, 1.1, 0, () => drawExpression(pen, mood, BLACK));
  },
  drawConfetti: (pen, colour) => pen.fill(colour, "M50 10L90 50L50 90L10 50z"),
};
