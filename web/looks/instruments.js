/** The top bar's pictures: the face and the segment digits. */

import { contextOf } from "../canvas.js";
import { afterPaint, h, whenIdle } from "../dom.js";
import { Pen } from "./pen.js";
import { sheetOf } from "./sheet.js";

/** @import { Look, Mood } from "./index.js" */
/** @import { Sheet } from "./sheet.js" */

const MOODS = ["ready", "pressing", "won", "lost", "paused"];

/** Which segments each character lights: a to f clockwise from the top, and g across the middle. */
const LIT = /** @type {Record<string, string>} */ ({
  0: "abcdef",
  1: "bc",
  2: "abdeg",
  3: "abcdg",
  4: "bcfg",
  5: "acdfg",
  6: "acdefg",
  7: "abc",
  8: "abcdefg",
  9: "abcdfg",
  "-": "g",
});

/**
 * Each canvas's pictures. Measuring and drawing are too slow to do on every move.
 * @type {Map<HTMLCanvasElement, {store: HTMLCanvasElement, sheet: Sheet, look: Look, places: number}>}
 */
const sheets = new Map();
addEventListener("resize", () => {
  for (const known of sheets.values()) known.places = 0;
});

/** @param {HTMLCanvasElement} canvas @param {Look} look @param {Mood} mood */
export function paintFace(canvas, look, mood) {
  const faces = sheetFor(canvas, look, 1, (store) =>
    sheetOf(store, MOODS, canvas, (brush, name) =>
      look.drawFace(new Pen(brush, canvas.width), /** @type {Mood} */ (name)),
    ),
  );
  contextOf(canvas).clearRect(0, 0, canvas.width, canvas.height);
  faces.draw(contextOf(canvas), mood, 0, 0);
}

/** @param {HTMLCanvasElement} canvas @param {Look} look @param {string} text of 0-9 and - */
export function paintDigits(canvas, look, text) {
  const { display } = look;
  if (!display) return;
  const digits = sheetFor(canvas, look, text.length, (store) => {
    const { pitch, gap } = spacingOf(canvas, text);
    return sheetOf(
      store,
      Object.keys(LIT),
      { width: pitch, height: canvas.height },
      (brush, name) => drawDigit(brush, display, name, pitch - gap, canvas.height),
    );
  });
  const [context, { pitch, left }] = [contextOf(canvas), spacingOf(canvas, text)];
  context.fillStyle = display.back;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const [place, name] of [...text].entries())
    digits.draw(context, name, left + place * pitch, 0);
}

/** @param {HTMLCanvasElement} canvas @param {string} text */
function spacingOf({ width, height }, { length }) {
  const pitch = Math.max(1, Math.floor(Math.min(width / (length + 0.3), height * 0.58)));
  const gap = Math.round(pitch * 0.17);
  return { pitch, gap, left: Math.round((width - pitch * length + gap) / 2) };
}

/**
 * @param {CanvasRenderingContext2D} context @param {NonNullable<Look["display"]>} display
 * @param {string} character @param {number} width @param {number} height
 */
function drawDigit(context, display, character, width, height) {
  const thick = Math.max(1, Math.round(width * 0.24));
  const half = Math.round(Math.min(height * 0.78 - thick, width * 2) / 2);
  context.translate(thick / 2, Math.round((height - thick) / 2) - half + thick / 2);
  // A 1 stands in the middle and alone, or 010 would read as 0 10.
  const alone = character === "1";
  if (alone) context.translate(-Math.round((width - thick) * 0.4), 0);
  for (const [name, outline] of Object.entries(segmentsOf(width - thick, half, thick))) {
    const lit = LIT[character]?.includes(name);
    context.fillStyle = lit ? display.lit : display.unlit;
    if (lit || !alone) context.fill(new Path2D(outline));
  }
}

/**
 * The outlines of the seven segments, whose centre lines make two boxes, one above the other.
 * @param {number} width @param {number} half one box's height @param {number} thick
 */
function segmentsOf(width, half, thick) {
  const tip = thick / 2;
  const gap = Math.max(0.4, thick / 8);
  const flat = width - thick - 2 * gap;
  const tall = half - thick - 2 * gap;
  /** @param {number} y */
  const bar = (y) => `M${gap} ${y}l${tip} ${-tip}h${flat}l${tip} ${tip} ${-tip} ${tip}h${-flat}z`;
  /** @param {number} x @param {number} y */
  const post = (x, y) =>
    `M${x} ${y + gap}l${tip} ${tip}v${tall}l${-tip} ${tip} ${-tip} ${-tip}v${-tall}z`;
  return {
    a: bar(0),
    b: post(width, 0),
    c: post(width, half),
    d: bar(2 * half),
    e: post(0, half),
    f: post(0, 0),
    g: bar(half),
  };
}

/**
 * Gives the canvas one pixel for each device pixel, and a sheet of pictures to suit.
 * @param {HTMLCanvasElement} canvas @param {Look} look @param {number} places side by side
 * @param {(store: HTMLCanvasElement) => Sheet} make
 */
function sheetFor(canvas, look, places, make) {
  const known = sheets.get(canvas);
  if (known?.look === look && known.places === places) return known.sheet;
  // Without its border, which would stretch the picture.
  const { width, height } = getComputedStyle(canvas);
  canvas.width = Math.round(Number.parseFloat(width) * devicePixelRatio) || 1;
  canvas.height = Math.round(Number.parseFloat(height) * devicePixelRatio) || 1;
  const store = known?.store ?? h("canvas");
  const sheet = make(store);
  sheets.set(canvas, { store, sheet, look, places });
  afterPaint(() => whenIdle(() => sheets.get(canvas)?.sheet === sheet && sheet.prepare()));
  return sheet;
}
