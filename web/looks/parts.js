/** Drawings that several looks share. */

import { oval } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */

/** The traditional colours of 1 to 8, deep enough to read on a pale square. */
export const TRADITIONAL_NUMBERS = [
  "#0a24e0",
  "#04650c",
  "#b80a0a",
  "#0a0a70",
  "#740808",
  "#005f66",
  "#111111",
  "#565656",
];

/** The same, pale enough for a dark square. */
export const NIGHT_NUMBERS = [
  "#6fb1ff",
  "#63d072",
  "#ff756b",
  "#c0a2ff",
  "#f0ab4e",
  "#45d4d4",
  "#f4f4f4",
  "#a3a9b3",
];

/**
 * Eyes and a mouth, for a head of radius 42 at the centre.
 * @param {Pen} pen @param {import("./index.js").Mood} mood @param {string} ink
 */
export function drawExpression(pen, mood, ink) {
  if (mood === "ready") {
    pen.fill(ink, oval(36, 40, 5, 6.5) + oval(64, 40, 5, 6.5));
    pen.line(ink, 5.5, "M30 61Q50 82 70 61");
  } else if (mood === "pressing") {
    pen.fill(ink, oval(35, 38, 6.5, 8) + oval(65, 38, 6.5, 8) + oval(50, 68, 8.5, 10.5));
  } else if (mood === "won") {
    pen.shape(ink, ink, 2, "M22 35h24v6q0 11-12 11T22 41zM54 35h24v6q0 11-12 11T54 41z");
    pen.line(ink, 4.5, "M11 42l11-6h56l11 6");
    pen.line("#ffffffb0", 3, "M28 43l4-4M60 43l4-4");
    pen.line(ink, 5.5, "M33 66Q52 81 69 63");
  } else if (mood === "lost") {
    pen.line(ink, 5, "M29 33l13 13m0-13L29 46M58 33l13 13m0-13L58 46M33 72Q50 55 67 72");
  } else {
    pen.line(ink, 5, "M27 43q8 8 16 0M57 43q8 8 16 0M42 68h16");
  }
}

/**
 * A round mine with eight horns.
 * @param {Pen} pen @param {import("./pen.js").Paint} body @param {string} horns @param {string} glint
 */
export function drawHornedMine(pen, body, horns, glint) {
  // Centred on the upright horns, which sit on whole pixels.
  const thick = pen.whole(8);
  const edge = pen.snap(51 - thick / 2);
  const shift = edge + thick / 2 - 50;
  const reach = pen.snap(34);
  pen.box(horns, edge, edge - reach, thick, 2 * reach + thick, 3);
  pen.box(horns, edge - reach, edge, 2 * reach + thick, thick, 3);
  pen.moved(shift, shift, 1, 0, () => {
    pen.line(horns, 8, "M27 27L73 73M73 27L27 73");
    pen.fill(body, oval(50, 50, 27));
    pen.fill(glint, oval(41, 41, 7));
  });
}

/**
 * A raised tile with round corners, on the colour that shows between tiles.
 * @param {Pen} pen
 * @param {{gap: string, light: string, shade: string, top: string, bottom: string}} colours
 * @param {number | number[]} radius
 */
export function drawTile(pen, { gap, light, shade, top, bottom }, radius) {
  const edge = pen.hairline;
  const side = 100 - edge;
  const lip = pen.whole(6);
  pen.box(gap);
  pen.box(shade, edge, edge, side, side, radius);
  pen.box(light, edge, edge, side, side - lip, radius);
  pen.box(pen.fade(top, bottom), edge, 2 * edge, side, side - lip - edge, radius);
}
