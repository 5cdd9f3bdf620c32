/** Halloween: gravestones in the dark, ghosts for flags, skulls for mines and a jack-o'-lantern. */

import { drawTile } from "./parts.js";
import { oval } from "./pen.js";
import { inSky, layer, path, placed, scattered } from "./scenery.js";

/** @typedef {import("./pen.js").Pen} Pen */

const NIGHT = "#150d22";
const BONE = "#f6f1e4";
const STONE = {
  gap: "#1d1330",
  light: "#9a82c6",
  shade: "#3d2c61",
  top: "#6c549e",
  bottom: "#59438a",
};
const BAT =
  "M50 42l5-8 3 11Q72 30 98 36Q87 44 88 56Q77 50 71 61Q59 56 50 70" +
  "Q41 56 29 61Q23 50 12 56Q13 44 2 36Q28 30 42 45l3-11z";

/** A ghost flown from a pole, like a sheet in the wind. @param {Pen} pen */
function drawGhostFlag(pen) {
  const sheet =
    "M32 22Q44 13 60 17Q78 22 88 17Q87 28 78 32Q85 37 90 42Q80 48 73 47Q77 55 83 61Q68 66 56 60T32 60z";
  pen.shape(BONE, NIGHT, 2.5, sheet);
  pen.fill(NIGHT, oval(45, 33, 4, 5.5) + oval(60, 33, 4, 5.5) + oval(53, 47, 4, 5));
  const left = pen.snap(25);
  const thick = pen.whole(8);
  pen.box(NIGHT, left - pen.hairline, 14, thick + 2 * pen.hairline, 73, 5);
  pen.box("#ff9a2e", left, 16.5, thick, 68, 3);
}

/** @param {Pen} pen */
function drawPumpkin(pen) {
  pen.shape("#62a83c", NIGHT, 2, "M44 26Q44 12 53 6l8 6Q55 17 56 26z");
  pen.line("#5c2400", 5, oval(33, 58, 27, 34) + oval(67, 58, 27, 34) + oval(50, 58, 22, 36));
  pen.fill("#f5821a", oval(33, 58, 27, 34) + oval(67, 58, 27, 34));
  pen.fill("#ffa22e", oval(50, 58, 24, 36));
}

/** What is carved for each mood. @type {Record<import("./index.js").Mood, string>} */
const CARVINGS = {
  ready:
    "M23 54l11-17 11 17zM55 54l11-17 11 17zM20 62l17 5v6h8v-5h10v5h8v-6l17-5Q74 85 50 85T20 62z",
  pressing: oval(33, 46, 9, 10) + oval(67, 46, 9, 10) + oval(50, 73, 10, 12),
  won: "M21 53l13-17 13 17-13-6zM53 53l13-17 13 17-13-6zM17 59Q50 68 83 59Q76 88 50 88T17 59z",
  lost:
    "M23 40l5-5 6 6 6-6 5 5-6 6 6 6-5 5-6-6-6 6-5-5 6-6zM55 40l5-5 6 6 6-6 5 5-6 6 6 6-5 5-6-6-6 6-5-5 6-6z" +
    "M26 82Q32 65 50 65T74 82l-12-6-6 5-6-6-6 6-6-5z",
  paused: "M22 47h23q-11 14-23 0zM55 47h23q-11 14-23 0zM40 71h20v6H40z",
};

/** @param {Pen} pen @param {boolean} hit */
function drawSkull(pen, hit) {
  const skull =
    "M51 14C71 14 83 27 83 45Q83 60 70 66V80Q70 87 63 87H39Q32 87 32 80V66Q19 60 19 45C19 27 31 14 51 14z";
  pen.shape(pen.glow("#f3ffd9", hit ? BONE : "#a9dc6e"), NIGHT, 2.5, skull);
  pen.fill(NIGHT, `${oval(38, 47, 9, 10)}${oval(64, 47, 9, 10)}M51 57l6 11H45z`);
  pen.line(NIGHT, 3.5, hit ? "M44 77v10M58 77v10M56 14l-6 9 7 5-4 7" : "M44 77v10M58 77v10");
}

function graveyard() {
  const stars = scattered(30, 520, (x, y, index) =>
    path("#e9dcff", oval(x, y, 0.8 + (index % 3) * 0.4), 0.25 + (index % 4) * 0.15),
  );
  const moon =
    path("#ffd98a", oval(0, 0, 92), 0.06) +
    path("#ffd98a", oval(0, 0, 70), 0.1) +
    path("#ffe3a3", oval(0, 0, 52)) +
    path("#f2cb7e", oval(-18, -16, 10) + oval(20, 16, 13) + oval(16, -26, 5)) +
    placed(path(NIGHT, BAT), [-62, -14, 0.7], [4, -52, 0.4]);
  const tree = path(
    NIGHT,
    "M-16 8Q-4-30-9-66Q-34-76-52-108Q-34-92-26-89Q-32-108-28-126Q-22-98-6-86Q-6-122 12-152" +
      "Q2-120 7-98Q30-104 42-130Q40-112 33-102Q46-100 62-108Q42-86 9-78Q8-30 20 8z",
  );
  const stone = path(NIGHT, "M-14 8V-24a14 14 0 0 1 28 0V8z");
  const lantern =
    path("#ff9a2e", oval(0, -12, 30), 0.12) +
    path("#e8730f", oval(0, -12, 17, 13)) +
    path("#4d7f2e", "M-2-24v-7h5v7z") +
    path("#ffe9a0", "M-10-13l4-6 4 6zM2-13l4-6 4 6zM-10-9H10Q0 1-10-9z");
  const ground =
    path("#33184a", "M0 150Q220 100 450 150T900 150V220H0z") +
    placed(tree, [80, 186, 1.1], [700, 190, 0.8]) +
    placed(stone, [190, 184, 1], [330, 184, 0.75], [560, 184, 1], [800, 184, 0.75]) +
    path(NIGHT, "M0 184Q225 168 450 184T900 184V220H0z") +
    placed(lantern, [256, 198, 1], [850, 204, 0.8]);
  return [
    layer(900, 220, "left bottom repeat-x", ground),
    inSky(82, 68, moon),
    layer(520, 520, "repeat", stars),
    "linear-gradient(#120a20, #5a2559)",
  ];
}

/** @type {import("./index.js").Look} */
export const look = {
  dark: true,
  page: {
    page: "#120a20",
    surface: "#2b1d45",
    raised: "#3d2c61",
    sunken: "#1b122d",
    "bevel-light": "#6c549e",
    "bevel-dark": "#0e0819",
    text: "#f6f1e4",
    muted: "#c6b9de",
    accent: "#ffa53d",
    "on-accent": "#241200",
    good: "#a4e56b",
    bad: "#ff9d9d",
    focus: "#ffd98a",
  },
  backdrop: graveyard(),
  squares: { open: "#1b122d", grid: "#33264f", hit: "#d92b18", cross: "#ff5c50" },
  signs: { flagMode: "#b9a6dd", start: "#b8f57f" },
  numbers: ["#74b9ff", "#8fe05a", "#ff7a66", "#cfa6ff", "#ffb53d", "#4fdcd4", BONE, "#aaa2ba"],
  display: { back: "#0e0819", lit: "#ff9a2e", unlit: "#180e1c" },
  confetti: ["#ff9a2e", "#b98cff", "#8fe05a", BONE],
  drawCovered: (pen) => drawTile(pen, STONE, [34, 34, 6, 6]),
  drawOrnament: (pen) => pen.moved(1, -1, 0.56, 0, () => pen.fill("#523d80", BAT)),
  drawFlag: drawGhostFlag,
  drawMine: drawSkull,
  drawFace(pen, mood) {
    drawPumpkin(pen);
    pen.fill("#2b1000", CARVINGS[mood]);
  },
  drawConfetti: (pen, colour) => pen.fill(colour, BAT),
};
