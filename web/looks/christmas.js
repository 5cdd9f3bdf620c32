/** Christmas: evergreen tiles over snow, candy-cane flags, baubles and a snowman, under a night sky. */

import { drawExpression, drawTile, NIGHT_NUMBERS, TRADITIONAL_NUMBERS } from "./parts.js";
import { oval } from "./pen.js";
import { inSky, layer, path, placed, scattered } from "./scenery.js";

/** @typedef {import("./pen.js").Pen} Pen */

const RED = "#d6202f";
const WINE = "#6e0c18";
const GOLD = "#f4c44e";
const SNOW = "#ffffff";
const COAL = "#1d2733";
const EVERGREEN = {
  gap: "#0f4534",
  light: "#5cb38c",
  shade: "#175c44",
  top: "#2c8a63",
  bottom: "#237855",
};
/** A red flag on green is lost on many eyes, so a flagged tile turns to gold. */
const GILDED = {
  ...EVERGREEN,
  light: "#fff0b8",
  shade: "#b9851f",
  top: "#f8d673",
  bottom: "#efbd4a",
};

/** @param {Pen} pen @param {string} colour @param {number} width */
function drawSnowflake(pen, colour, width) {
  pen.around(6, () => pen.line(colour, width, "M50 50V10M38 17l12 11 12-11"));
}

/** @param {Pen} pen */
function drawCandyFlag(pen) {
  pen.shape(RED, WINE, 2, "M38 18Q60 21 83 37Q60 53 38 56z");
  pen.fill(SNOW, "M55 29l2.5 5.5 6 2.5-6 2.5L55 45l-2.5-5.5-6-2.5 6-2.5z");
  const left = pen.snap(27);
  const thick = pen.whole(11);
  const edge = pen.hairline;
  pen.box(WINE, left - edge, 13, thick + 2 * edge, pen.snap(85) - pen.snap(13), 7);
  pen.box(SNOW, left, pen.snap(13) + edge, thick, pen.snap(85) - pen.snap(13) - 2 * edge, 5);
  for (const y of [26, 42, 58, 73]) pen.fill(RED, `M${left} ${y}l${thick}-6v7l${-thick} 6z`);
}

/** @param {Pen} pen @param {boolean} hit */
function drawBauble(pen, hit) {
  const ball = oval(51, 58, 31);
  const edge = hit ? "#3a050c" : WINE;
  pen.line(hit ? GOLD : "#96690e", 4, oval(51, 14, 6));
  pen.shape(GOLD, "#7a530a", 2, "M43 19h16v10H43z");
  pen.shape(hit ? pen.glow(SNOW, "#b9cde0") : pen.glow("#ff5a60", "#a80f20"), edge, 2, ball);
  if (hit) {
    pen.line(edge, 4.5, "M55 28L44 46l15 9-13 14 7 19M59 55l21-5M46 69l-19 6");
    return;
  }
  pen.line("#ffe9a8", 4.5, "M23 59l9 8 9-7 10 9 10-9 9 7 9-8");
  pen.line("#ffffffd0", 5, "M32 47q3-7 11-10");
}

/** @param {Pen} pen @param {import("./index.js").Mood} mood */
function drawSnowman(pen, mood) {
  const frozen = mood === "lost";
  const outline = "#3d5873";
  pen.shape(pen.glow(SNOW, frozen ? "#a9d3f5" : "#e6f0f9"), outline, 3, oval(48, 58, 42, 39));
  if (!frozen) pen.fill("#ffb9b9", oval(18, 65, 7, 5) + oval(78, 65, 7, 5));
  pen.moved(-2, 11, 1.02, 0, () => drawExpression(pen, mood, COAL));
  if (!frozen) pen.fill("#f0740a", "M47 59l17 5-17 4q-5-4 0-9z");
  pen.shape(RED, WINE, 2.5, "M19 27Q27 3 52 3Q78 3 90 26L84 29Q80 22 74 19L77 27z");
  pen.shape(SNOW, outline, 2.5, "M17 24Q48 14 79 24a5 5 0 0 1-2 9Q48 25 19 33a5 5 0 0 1-2-9z");
  pen.shape(SNOW, outline, 2.5, oval(90, 32, 6.5));
}

/** A fir standing on the origin. @param {string} needles @param {string} snow */
function fir(needles, snow) {
  return (
    path(needles, "M0-104L20-70H12L31-40H20L42-8H5V6H-5V-8H-42L-20-40H-31L-12-70H-20z") +
    path(snow, "M0-105L13-82Q7-77 3-83Q-3-75-7-82Q-10-79-14-81z") +
    path(snow, "M12-70L21-56Q13-52 8-60Q0-54-6-61Q-13-53-21-56L-12-70Q0-65 12-70z") +
    path(snow, "M20-40L30-26Q20-21 13-30Q3-22-6-30Q-18-20-30-26L-20-40Q0-34 20-40z")
  );
}

function cottage() {
  return (
    path("#8e2a30", "M-30 6V-30L0-54L30-30V6zM13-40V-60H23V-34z") +
    path("#f4f8fc", "M-39-27L0-62L39-27Q35-22 30-25L0-50L-30-25Q-35-22-39-27zM11-64H25V-58H11z") +
    path("#ffd873", `M-21-24h14v14h-14z${oval(0, -36, 4)}`) +
    path("#4a161c", "M5 6V-18q7-9 14 0V6z")
  );
}

function fairyLights() {
  const bulbs = [GOLD, "#ff6b6b", "#8fe3b0", "#9fd0ff"].map((colour, index) => {
    const x = 20 + 40 * index;
    const y = index % 3 ? 23 : 15;
    return path(colour, oval(x, y, 12), 0.16) + path(colour, oval(x, y, 4, 6));
  });
  const wire = '<path d="M0 0Q80 36 160 0" fill="none" stroke="#47627f" stroke-width="1.5"/>';
  return wire + bulbs.join("");
}

function winterNight() {
  const far = fir("#27506f", "#5c83a6");
  const near = fir("#12483f", "#e6f0f8");
  const snowfall = scattered(70, 560, (x, y, index) =>
    path(SNOW, oval(x, y, 1 + (index % 4) * 0.6), 0.25 + (index % 3) * 0.2),
  );
  const hills =
    path("#6f95b8", "M0 150Q170 100 380 150T760 150V240H0z") +
    placed(far, [150, 134, 0.55], [196, 136, 0.75]) +
    placed(far, [520, 180, 0.7], [566, 182, 0.9], [690, 172, 0.6]);
  const village =
    path("#b9d1e6", "M0 84Q240 130 520 92T1040 84V160H0z") +
    placed(cottage(), [290, 120, 0.9]) +
    placed(near, [52, 120, 1], [112, 126, 0.7], [352, 122, 0.8]) +
    placed(near, [700, 122, 0.75], [930, 124, 1.1], [862, 124, 0.65]) +
    path("#eef5fb", "M0 122Q260 110 520 122T1040 122V160H0z");
  const moon =
    path("#fff3c9", oval(0, 0, 52), 0.06) +
    path("#fff3c9", "M8-27A28 28 0 1 0 27 9A24 24 0 0 1 8-27z");
  return [
    layer(160, 40, "repeat-x", fairyLights()),
    layer(1040, 160, "left bottom repeat-x", village),
    layer(560, 560, "repeat", snowfall),
    layer(760, 240, "left bottom repeat-x", hills),
    inSky(84, 78, moon),
    "linear-gradient(#0c1d38, #2b5580)",
  ];
}

/** @type {import("./index.js").Look} */
export const light = {
  dark: false,
  page: {
    page: "#0c1d38",
    surface: "#f5ecd9",
    raised: "#fffaf0",
    sunken: "#eadfc6",
    "bevel-light": "#ffffff",
    "bevel-dark": "#b79a5e",
    text: "#1e2a26",
    muted: "#57544a",
    accent: "#ab1424",
    "on-accent": "#ffffff",
    good: "#11613c",
    bad: "#ab1424",
    focus: "#1257c9",
  },
  backdrop: winterNight(),
  squares: { open: "#f7fafd", grid: "#cbd9e6", hit: RED, cross: "#1d2733" },
  signs: { flagMode: "#93d4b4", start: "#ffe08a" },
  numbers: ["#1447d6", "#0b7a2f", "#cf1526", ...TRADITIONAL_NUMBERS.slice(3)],
  display: { back: "#08221a", lit: "#ffd465", unlit: "#0b271e" },
  confetti: [GOLD, RED, "#3fb983", "#6db4f7"],
  drawCovered: (pen) => drawTile(pen, EVERGREEN, 12),
  drawUnderFlag: (pen) => drawTile(pen, GILDED, 12),
  drawOrnament: (pen) => pen.moved(1, -1, 0.52, 0, () => drawSnowflake(pen, "#3d9771", 8)),
  drawFlag: drawCandyFlag,
  drawMine: drawBauble,
  drawFace: drawSnowman,
  drawConfetti: (pen, colour) => drawSnowflake(pen, colour, 9),
};

/** @type {import("./index.js").Look} */
export const dark = {
  ...light,
  dark: true,
  page: {
    ...light.page,
    surface: "#142642",
    raised: "#203759",
    sunken: "#0c1a30",
    "bevel-light": "#3d5a86",
    "bevel-dark": "#081223",
    text: "#f7f1e1",
    muted: "#b7c4d9",
    accent: GOLD,
    "on-accent": "#2b1d00",
    good: "#86e0ae",
    bad: "#ffa0a0",
    focus: "#a8d1ff",
  },
  squares: { open: "#0f1e36", grid: "#263c5e", hit: RED, cross: SNOW },
  numbers: NIGHT_NUMBERS,
  display: { back: "#061a14", lit: "#ffd465", unlit: "#091f18" },
};
