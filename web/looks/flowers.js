/** Flowers: a lawn to mow without cutting the flowers hidden in it. Nothing here explodes. */

import { drawExpression, drawTile, NIGHT_NUMBERS, TRADITIONAL_NUMBERS } from "./parts.js";
import { oval } from "./pen.js";
import { inSky, layer, path, placed, scattered } from "./scenery.js";

/** @typedef {import("./pen.js").Pen} Pen */

const BARK = "#4d2f12";
const POLLEN = "#ffd23a";
const TURF = {
  gap: "#4f8f35",
  light: "#c0e88f",
  shade: "#65a843",
  top: "#96d165",
  bottom: "#85c456",
};

/** @param {Pen} pen @param {string} petals @param {string} edge */
function drawBlossom(pen, petals, edge) {
  pen.around(5, () => pen.shape(petals, edge, 2, "M50 50C26 34 34 11 50 11S74 34 50 50z"));
  pen.shape(POLLEN, "#9c6500", 2, oval(50, 50, 11));
}

/** A gardener's marker: a swallow-tailed ribbon on a stake. @param {Pen} pen */
function drawMarker(pen) {
  pen.fill("#5c9c3c", oval(35, 81, 16, 5));
  pen.shape("#e0263c", "#7d0c1c", 2, "M36 20Q48 14 60 20T84 21L73 37L84 53Q72 58 60 52T36 52z");
  pen.fill("#ffffff", oval(54, 35, 6));
  pen.box(BARK, 30, 14, 8, 68, 4);
}

/** @param {Pen} pen @param {import("./index.js").Mood} mood */
function drawSunflower(pen, mood) {
  const petals = mood === "lost" ? "#c98f3c" : "#ffab14";
  pen.around(12, () => pen.shape(petals, "#9c5a00", 1.5, "M40 20Q41 7 50 2Q59 7 60 20z"));
  pen.moved(0, 0, 0.78, 0, () => {
    pen.shape(pen.glow("#fff3a0", "#ffdb4d"), "#9c5a00", 2.5, oval(50, 50, 42));
    drawExpression(pen, mood, "#3d2208");
  });
}

/** A flower growing from the origin. @param {string} petals */
function stalk(petals) {
  const head = [0, 1, 2, 3, 4].map((petal) => {
    const angle = (petal * 2 * Math.PI) / 5;
    return oval(Math.round(9 * Math.sin(angle)), Math.round(-48 - 9 * Math.cos(angle)), 7);
  });
  return (
    path("#3c8232", "M-1.5 0V-44h3V-16Q6-28 18-28Q16-12 1.5-9V0z") +
    path(petals, head.join("")) +
    path("#f5b000", oval(0, -48, 5))
  );
}

function meadow(night = false) {
  const cloud = "M-22 12a11 11 0 0 1 1-21a16 16 0 0 1 30-4a13 13 0 0 1 13 25z";
  const clouds = scattered(4, 380, (x, y, index) =>
    placed(path("#ffffff", cloud, 0.8), [x + 16, y, 0.6 + index * 0.15]),
  );
  const sun = path("#fff3b0", oval(0, 0, 72), 0.4) + path("#ffe470", oval(0, 0, 46));
  const colours = ["#ffffff", "#f2609e", "#a07bf0", "#ff7a4d", "#ffffff", "#f2609e", "#6aa5ff"];
  const flowers = colours.map((colour, index) => {
    const [x, y] = [34 + index * 62 + (index % 3) * 9, 98 + (index % 2) * 8];
    return placed(stalk(colour), [x, y, 0.7 + (index % 3) * 0.2]);
  });
  const bed = path("#7dbf50", "M0 64Q115 84 230 64T460 64V120H0z") + flowers.join("");
  const hills = path("#b5e08e", "M0 60Q275-20 550 60T1100 60V200H0z");
  const moon = path("#f4f1dc", "M0-34a34 34 0 1 0 30 50A30 30 0 0 1 0-34z");
  return [
    ...(night ? [inSky(16, 66, moon), "linear-gradient(#0b1630b8, #0b1630b8)"] : []),
    layer(460, 120, "left bottom repeat-x", bed),
    layer(1100, 200, "left bottom repeat-x", hills),
    layer(760, 760, "repeat", placed(clouds, [0, 0, 1.9])),
    ...(night ? [] : [inSky(16, 66, sun)]),
    "linear-gradient(#8fd0f5, #eaf8ff)",
  ];
}

/** @type {import("./index.js").Look} */
export const light = {
  dark: false,
  page: {
    page: "#8fd0f5",
    surface: "#f3f6e3",
    raised: "#fdfef6",
    sunken: "#e3ebcb",
    "bevel-light": "#ffffff",
    "bevel-dark": "#8ba565",
    text: "#22301a",
    muted: "#4f5d42",
    accent: "#a81c5f",
    "on-accent": "#ffffff",
    good: "#1f6418",
    bad: "#ab1a1a",
    focus: "#5531c4",
  },
  backdrop: meadow(),
  squares: { open: "#fbf3dc", grid: "#e0d0a6", hit: "#8a4a1c", cross: "#3d2208" },
  signs: { flagMode: "#47822f", start: "#173d8f" },
  numbers: ["#1447d6", "#17731c", "#c81a26", ...TRADITIONAL_NUMBERS.slice(3)],
  display: { back: "#26381b", lit: "#ffe470", unlit: "#293c1d" },
  confetti: ["#f2609e", "#ffffff", "#a07bf0", "#ff7a4d"],
  drawCovered: (pen) => drawTile(pen, TURF, 16),
  drawOrnament: (pen) =>
    pen.fill(
      "#77b84b",
      "M42 66Q41 55 33 48Q44 51 48 60Q47 46 53 35Q56 48 55 60Q60 52 69 50Q61 57 60 66z",
    ),
  drawFlag: drawMarker,
  drawMine(pen, hit) {
    if (hit) pen.moved(1, 1, 1, 18, () => drawBlossom(pen, "#ffffff", "#3d2208"));
    else pen.moved(1, 3, 1, 0, () => drawBlossom(pen, "#f2609e", "#94154f"));
  },
  drawFace: drawSunflower,
  drawConfetti: (pen, colour) => drawBlossom(pen, colour, "#00000030"),
};

/** @type {import("./index.js").Look} */
export const dark = {
  ...light,
  dark: true,
  page: {
    page: "#30486a",
    surface: "#1b281d",
    raised: "#2a3b2c",
    sunken: "#121c14",
    "bevel-light": "#4b6549",
    "bevel-dark": "#0c130d",
    text: "#f0f4e4",
    muted: "#b9c7ad",
    accent: "#ffa3cb",
    "on-accent": "#3a0620",
    good: "#a4e56b",
    bad: "#ffa59c",
    focus: "#ffe470",
  },
  backdrop: meadow(true),
  squares: { open: "#211d16", grid: "#3b3527", hit: "#8a4a1c", cross: "#ffffff" },
  numbers: NIGHT_NUMBERS,
  display: { back: "#0f170c", lit: "#ffe470", unlit: "#141d10" },
};
