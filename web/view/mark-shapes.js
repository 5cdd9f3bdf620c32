/**
 * How each mark looks. Each has a shape or texture of its own, so none depends on colour, and a
 * bright body with a dark edge, so one or the other stands out in any look.
 */

/** @import { MarkedGroup, MarkedOdds } from "../contract.js" */
/** @import { Cell, Picture } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const INK = "#14161a";
const WHITE = "#ffffff";
const GREEN = "#4be07f";
const AMBER = "#ffd23c";
const BLUE = "#4cc9ff";
const WAITING = 0.4;
const VEIL = 0.66;

// Paths in a unit square.
const DISC = "M.14 .5a.36 .36 0 1 0 .72 0a.36 .36 0 1 0-.72 0";
const TICK = "M.32 .52L.45 .65L.69 .37";
const MINE = "M.5 .27V.73M.27 .5H.73M.34 .34L.66 .66M.66 .34L.34 .66M.4 .5a.1 .1 0 1 0 0-.001Z";
const DIAMOND = "M.5 .06L.94 .5L.5 .94L.06 .5Z";
const QUESTION = "M.39 .41C.39 .27 .62 .27 .62 .41C.62 .49 .5 .48 .5 .57M.5 .71v.001";
const CROSS = "M.2 .2L.8 .8M.8 .2L.2 .8";
const RING = new Path2D("M.03 .5a.47 .47 0 1 0 .94 0a.47 .47 0 1 0-.94 0");
const FRAME = "M.06 .06H.94V.94H.06Z";
const STRIPES = "M0 .33L.33 0M0 .67L.67 0M0 1L1 0M.33 1L1 .33M.67 1L1 .67";
const DOTS = [0.17, 0.5, 0.83].map((y) => `M.17 ${y}h.001m.33 0h.001m.33 0h.001`).join("");
const WAVES = [0.17, 0.5, 0.83].map((y) => `M0 ${y}q.125-.14 .25 0t.25 0t.25 0t.25 0`).join("");

const TEXTURES = {
  striped: { path: new Path2D(STRIPES), width: 0.07, pale: "#cfe8ff", deep: "#0a58b8" },
  dotted: { path: new Path2D(DOTS), width: 0.15, pale: "#ffe3c2", deep: "#a84a00" },
  wavy: { path: new Path2D(WAVES), width: 0.06, pale: "#eedcff", deep: "#7226c4" },
};

/** @type {(context: Context, path: Path2D | string, colour: string, width: number) => void} */
export function stroke(context, path, colour, width) {
  context.lineCap = context.lineJoin = "round";
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(typeof path === "string" ? new Path2D(path) : path);
}

/** A bright line with dark edges. @param {string} outline @param {string} colour @param {number} width */
function line(outline, colour, width) {
  const path = new Path2D(outline);
  return (/** @type {Context} */ context) => {
    stroke(context, path, INK, width + 0.07);
    stroke(context, path, colour, width);
  };
}

/** A filled shape with a sign on it. By a percentage or a flag, it frames and steps aside.
 * @param {string} outline @param {string} colour @param {string} sign @param {string} signColour
 */
function token(outline, colour, sign, signColour) {
  const [body, mark] = [new Path2D(outline), new Path2D(sign)];
  // Round a mine, a frame or a thick pale rim would be taken for those that the words speak of.
  const [frame, rim] = colour === INK ? [null, 0.03] : [line(FRAME, colour, 0.05), 0.1];
  return (/** @type {Context} */ context, /** @type {boolean} */ small) => {
    if (small) {
      frame?.(context);
      context.transform(0.55, 0, 0, 0.55, 0.52, -0.07);
    }
    stroke(context, body, signColour, rim);
    context.fillStyle = colour;
    context.fill(body);
    stroke(context, mark, signColour, 0.08);
  };
}

/** @type {(context: Context, name: string) => string} */
const pageColour = ({ canvas }, name) => getComputedStyle(canvas).getPropertyValue(name);

/** @param {Context} context */
function drawRing(context) {
  stroke(context, RING, pageColour(context, "--surface"), 0.14);
  stroke(context, RING, pageColour(context, "--text"), 0.08);
}

/** Small and faint, since it is the squares in doubt that matter. @param {Context} context */
function drawKnownMine(context) {
  context.transform(0.6, 0, 0, 0.6, 0.2, 0.2);
  context.globalAlpha = 0.5;
  SHAPES.mines(context, false);
}

/** @param {Context} context @param {number} alpha @param {{width: number, height: number}} size */
function veil(context, alpha, { width, height }) {
  context.fillStyle = pageColour(context, "--surface");
  context.globalAlpha = alpha;
  context.fillRect(0, 0, width, height);
  context.globalAlpha = 1;
}

/** @param {Context} context */
function drawOutside(context) {
  veil(context, WAITING, { width: 1, height: 1 });
  context.setLineDash([0.12]);
  stroke(context, "M.08 .08H.92V.92H.08Z", pageColour(context, "--text"), 0.04);
}

const drawDoubt = token(DISC, AMBER, QUESTION, INK);

/** From the bottom up. */
export const SHAPES = {
  beyond: drawOutside,
  unsure: (/** @type {Context} */ context) => drawDoubt(context, true),
  click: line(FRAME, BLUE, 0.08),
  clues: drawRing,
  safe: token(DISC, GREEN, TICK, INK),
  mines: token(DISC, INK, MINE, WHITE),
  ifSafe: line(TICK, WHITE, 0.1),
  ifMines: line(MINE, WHITE, 0.08),
  guess: token(DIAMOND, AMBER, QUESTION, INK),
  wrong: line(CROSS, WHITE, 0.1),
};

/** @type {(context: Context, viewport: Viewport, cell: Cell, draw: (context: Context) => void) => void} */
export function inSquare(context, viewport, cell, draw) {
  context.save();
  context.setTransform(viewport.side, 0, 0, viewport.side, ...viewport.corner(cell));
  draw(context);
  context.restore();
}

/** @param {Viewport} viewport @param {Cell[]} cells */
function outlineOf(viewport, cells) {
  const { side } = viewport;
  const [inside, outline] = [new Set(cells), new Path2D()];
  for (const cell of cells) {
    const [x, y] = viewport.corner(cell);
    const [, up, , left, , right, , down] = viewport.around(cell);
    if (!inside.has(up ?? -1)) outline.rect(x, y, side, 0);
    if (!inside.has(down ?? -1)) outline.rect(x, y + side, side, 0);
    if (!inside.has(left ?? -1)) outline.rect(x, y, 0, side);
    if (!inside.has(right ?? -1)) outline.rect(x + side, y, 0, side);
  }
  return outline;
}

/** Fade everything else. @param {Context} context @param {Viewport} viewport @param {Cell[]} area */
export function drawArea(context, viewport, area) {
  const { side, pane } = viewport;
  veil(context, VEIL, pane);
  for (const cell of area) context.clearRect(...viewport.corner(cell), side, side);
  stroke(context, outlineOf(viewport, area), pageColour(context, "--accent"), side * 0.07);
}

/** @param {Context} context @param {Viewport} viewport @param {MarkedGroup} group */
export function drawGroup(context, viewport, { cells, texture, waiting }) {
  const { path, width, pale, deep } = TEXTURES[texture];
  context.globalAlpha = waiting ? WAITING : 1;
  context.fillStyle = pale;
  for (const cell of cells) {
    inSquare(context, viewport, cell, () => {
      context.fillRect(0, 0, 1, 1);
      stroke(context, path, deep, width);
    });
  }
  stroke(context, outlineOf(viewport, cells), deep, viewport.side * 0.1);
  context.globalAlpha = 1;
}

/** On the group's first cell. @param {Context} context @param {Viewport} viewport @param {MarkedGroup} group */
export function drawBadge(context, viewport, { cells: [cell = 0], texture, waiting, badge }) {
  const { pale, deep } = TEXTURES[texture];
  const [[x, y], { side }] = [viewport.corner(cell), viewport];
  const plate = new Path2D();
  plate.roundRect(x + side * 0.08, y + side * 0.2, side * 0.84, side * 0.6, side * 0.2);
  stroke(context, plate, deep, waiting ? 1 : side * 0.08);
  context.fillStyle = waiting ? pale : WHITE;
  context.fill(plate);
  write(context, badge, waiting ? deep : INK, side * 0.52, [x + side / 2, y + side / 2], side);
}

/** A percentage on a tile that darkens with the danger. On a flag it covers only the foot.
 * Far from any number it is greyish, so that the squares worth comparing stand out.
 * @type {(context: Context, viewport: Viewport, picture: Picture, cell: Cell, odds: MarkedOdds) => void}
 */
export function drawChance(context, viewport, { cells }, cell, { chance, figure }) {
  const [[x, y], { side, pane }] = [viewport.corner(cell), viewport];
  const flagged = cells[cell] === "F";
  const unseen = x < -side || y < -side || x > pane.width || y > pane.height;
  if (unseen || (flagged && chance === 1)) return;
  if (chance === 1) return inSquare(context, viewport, cell, drawKnownMine);
  const far = !viewport.around(cell).some((near) => /\d/.test(cells[near ?? -1] ?? ""));
  const inset = Math.round(side * 0.03);
  const width = side - 2 * inset;
  const height = flagged ? Math.round(side * 0.48) : width;
  const top = y + side - inset - height;
  const risky = `hsl(${28 - 24 * chance} ${far ? 15 : 100}% ${(far ? 80 : 92) - 26 * chance}%)`;
  context.fillStyle = chance === 0 ? GREEN : risky;
  const tile = new Path2D();
  tile.roundRect(x + inset, top, width, height, side * 0.15);
  context.fill(tile);
  stroke(context, tile, `${INK}55`, 1);
  const size = side * (flagged ? 0.46 : 0.54);
  write(context, figure, INK, size, [x + side / 2, top + height / 2], side);
}

/** @type {(context: Context, text: string, colour: string, size: number, middle: [number, number], side: number) => void} */
export function write(context, text, colour, size, [x, y], side) {
  context.fillStyle = colour;
  context.font = `600 ${Math.round(size)}px system-ui, sans-serif`;
  context.textAlign = "center";
  // In a right-to-left page, ≥ would be mirrored.
  context.direction = "ltr";
  context.fillText(text, x, y + size * 0.36, side * 0.8);
}
