/** Modern: flat, rounded tiles in quiet colours, by day and by night. */

import { oval } from "./pen.js";

/** @typedef {import("./index.js").Look} Look */
/** @typedef {import("./pen.js").Pen} Pen */

const INK = "#1b2333";
const SUN = "#ffcf4d";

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

/** @param {Pen} pen @param {string} cloth @param {string} pole */
function drawFlag(pen, cloth, pole) {
  pen.shape(cloth, cloth, 3, "M38 24L75 40L38 56z");
  pen.box(pole, 30, 19, 7, 62, 4);
}

/** @param {Pen} pen @param {string} body @param {string} glint */
function drawMine(pen, body, glint) {
  pen.line(body, 5.5, "M50 17V83M17 50H83M29 29L71 71M71 29L29 71");
  pen.fill(body, oval(50, 50, 21));
  pen.fill(glint, oval(43, 43, 5));
}

/** @param {Pen} pen @param {import("./index.js").Mood} mood */
function drawFace(pen, mood) {
  pen.fill(mood === "lost" ? "#ff9a85" : SUN, oval(50, 50, 48));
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

/**
 * @param {Look["page"]} page
 * @param {Record<"covered" | "rim" | "flagged" | "cloth" | "pole" | "mine", string>} colours
 */
function drawings(page, { covered, rim, flagged, cloth, pole, mine }) {
  return /** @satisfies {Partial<Look>} */ ({
    page,
    backdrop: "none",
    plainNumerals: true,
    confetti: ["#4f7df3", SUN, "#ff6b5c", "#35c08e", "#a98bff"],
    drawOpen: (pen, colour) => drawTile(pen, page.surface, colour, rim),
    drawCovered: (pen) => drawTile(pen, page.surface, covered),
    drawUnderFlag: (pen) => drawTile(pen, page.surface, flagged),
    drawFlag: (pen) => drawFlag(pen, cloth, pole),
    drawMine: (pen, hit) => drawMine(pen, hit ? "#ffffff" : mine, hit ? "#e5392c" : page.raised),
    drawFace,
    drawConfetti: (pen, colour) => pen.box(colour, 28, 28, 44, 44, 10),
  });
}

/** @type {Look} */
export const light = {
  ...drawings(
    {
      page: "#dfe6f4",
      surface: "#f2f4f9",
      raised: "#ffffff",
      sunken: "#e3e8f3",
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
    {
      covered: "#93b1ee",
      rim: "#e0e5f0",
      flagged: "#ffdfa0",
      cloth: "#e5392c",
      pole: INK,
      mine: "#39445c",
    },
  ),
  dark: false,
  squares: { open: "#ffffff", grid: "#f2f4f9", hit: "#e5392c", cross: INK },
  signs: { flagMode: "#4f74c9", start: "#10307f" },
  numbers: ["#2463e0", "#12834f", "#d5332a", "#6a3fd0", "#a85400", "#0a7c8a", INK, "#667085"],
};

/** @type {Look} */
export const dark = {
  ...drawings(
    {
      page: "#0a0d13",
      surface: "#12161f",
      raised: "#232a39",
      sunken: "#1a202c",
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
    {
      covered: "#3d5a9e",
      rim: "#222939",
      flagged: "#212e52",
      cloth: "#ffc24d",
      pole: "#fff4dc",
      mine: "#c5cde0",
    },
  ),
  dark: true,
  squares: { open: "#1d2330", grid: "#12161f", hit: "#e5392c", cross: "#ff7b6e" },
  signs: { flagMode: "#8aa5e3", start: "#ffffff" },
  numbers: ["#7fb0ff", "#62d49a", "#ff8578", "#bba1ff", "#ffbd5c", "#55d3e0", "#eef1f7", "#a3adc2"],
};
