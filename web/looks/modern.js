/** Modern: glossy keys over a flat board, by day and by night. */

import { oval } from "./pen.js";

/** @typedef {import("./index.js").Look} Look */
/** @typedef {import("./pen.js").Pen} Pen */

const INK = "#1b2333";
const [DAY, NIGHT] = ["#e9eefb", "#0f1526"]; // the board's colour

/**
 * @param {Pen} pen @param {string} ground what shows between the tiles @param {string} colour
 * @param {string} rim
 */
function drawTile(pen, ground, colour, rim = colour) {
  const gap = pen.whole(6);
  const edge = pen.snap(gap / 2);
  pen.box(ground);
  pen.box(rim, edge, edge, 100 - gap, 100 - gap, 17);
  const [inside, side] = [edge + pen.pixel, 100 - gap - 2 * pen.pixel];
  pen.box(colour, inside, inside, side, side, Math.max(0, 17 - pen.pixel));
}

/** @param {Pen} pen @param {string} ground @param {string[]} colours */
function drawKey(pen, ground, [shine, top, bottom, lip]) {
  const gap = pen.whole(6);
  const [edge, side, depth, glint] = [pen.snap(gap / 2), 100 - gap, pen.whole(8), pen.whole(3)];
  drawTile(pen, ground, lip);
  pen.box(shine, edge, edge, side, side - depth, 17);
  pen.box(pen.fade(top, bottom), edge, edge + glint, side, side - depth - glint, 17);
}

/** @param {Pen} pen @param {string} cloth @param {string} pole */
function drawFlag(pen, cloth, pole) {
  pen.shape(cloth, cloth, 3, "M38 22L75 37L38 53z");
  pen.box(pole, 30, 17, 7, 60, 4);
}

/** @param {Pen} pen @param {boolean} hit @param {string} colour @param {string} glint */
function drawMine(pen, hit, colour, glint) {
  const body = hit ? "#ffffff" : colour;
  pen.line(body, 5.5, "M50 17V83M17 50H83M29 29L71 71M71 29L29 71");
  pen.fill(body, oval(50, 50, 21));
  pen.fill(hit ? "#e5392c" : glint, oval(43, 43, 5));
}

/** @param {Pen} pen @param {import("./index.js").Mood} mood */
function drawFace(pen, mood) {
  const skin = mood === "lost" ? pen.fade("#ffb5a3", "#ff7d66") : pen.fade("#ffe27a", "#ffb72e");
  pen.fill(skin, oval(50, 50, 48));
  const [filled, lines] = {
    ready: [oval(35, 42, 5.5) + oval(65, 42, 5.5), "M34 62Q50 77 66 62"],
    pressing: [oval(35, 39, 7) + oval(65, 39, 7) + oval(50, 68, 9, 10), ""],
    won: ["M29 56h42a21 22 0 0 1-42 0z", "M26 42q8-11 16 0M58 42q8-11 16 0"],
    lost: ["", "M29 35l12 12m0-12L29 47M59 35l12 12m0-12L59 47M36 72Q50 60 64 72"],
    paused: ["", "M26 45q8 8 16 0M58 45q8 8 16 0M43 68h14"],
  }[mood];
  pen.fill(INK, filled);
  pen.line(INK, 6, lines);
}

/** @type {Look} */
export const light = {
  dark: false,
  page: {
    page: "#c9d7f5",
    surface: DAY,
    raised: "#ffffff",
    sunken: "#dde5f6",
    "bevel-light": "#d5dbe8",
    "bevel-dark": "#d5dbe8",
    text: INK,
    muted: "#566075",
    accent: "#2f5bd3",
    "on-accent": "#ffffff",
    good: "#0d7147",
    bad: "#bb2a20",
    focus: "#1b3fa6",
  },
  squares: { open: "#ffffff", grid: "#e9eefb", hit: "#e5392c", cross: INK },
  signs: { flagMode: "#dce8ff", start: "#0a2060" },
  numbers: ["#2463e0", "#12834f", "#d5332a", "#6a3fd0", "#a85400", "#0a7c8a", INK, "#667085"],
  plainNumerals: true,
  confetti: ["#4f7df3", "#ffcf4d", "#ff6b5c", "#35c08e", "#a98bff"],
  drawOpen: (pen, colour) => drawTile(pen, DAY, colour, "#d3dbee"),
  drawCovered: (pen) => drawKey(pen, DAY, ["#a9c8ff", "#6f9ffb", "#4f82f0", "#2f58bd"]),
  drawUnderFlag: (pen) => drawKey(pen, DAY, ["#fff3cf", "#ffe39a", "#ffcd62", "#d99a23"]),
  drawFlag: (pen) => drawFlag(pen, "#e5392c", INK),
  drawMine: (pen, hit) => drawMine(pen, hit, "#39445c", "#ffffff"),
  drawFace,
  drawConfetti: (pen, colour) => pen.box(colour, 28, 28, 44, 44, 10),
};

/** @type {Look} */
export const dark = {
  ...light,
  dark: true,
  page: {
    page: "#070b16",
    surface: NIGHT,
    raised: "#202a45",
    sunken: "#172036",
    "bevel-light": "#2e374a",
    "bevel-dark": "#2e374a",
    text: "#eef1f7",
    muted: "#a3adc2",
    accent: "#8fb2ff",
    "on-accent": "#0d1a38",
    good: "#6fd9a3",
    bad: "#ff9488",
    focus: "#c3d6ff",
  },
  squares: { open: "#1a2238", grid: "#0f1526", hit: "#e5392c", cross: "#ff7b6e" },
  signs: { flagMode: "#a9c0f5", start: "#ffffff" },
  numbers: ["#7fb0ff", "#62d49a", "#ff8578", "#bba1ff", "#ffbd5c", "#55d3e0", "#eef1f7", "#a3adc2"],
  drawOpen: (pen, colour) => drawTile(pen, NIGHT, colour, "#232d49"),
  drawCovered: (pen) => drawKey(pen, NIGHT, ["#7a9cf0", "#4a70d0", "#3858ad", "#1f3470"]),
  drawUnderFlag: (pen) => drawKey(pen, NIGHT, ["#44568c", "#2b3a68", "#222e55", "#141c38"]),
  drawFlag: (pen) => drawFlag(pen, "#ffc24d", "#fff4dc"),
  drawMine: (pen, hit) => drawMine(pen, hit, "#c5cde0", "#202a45"),
};
