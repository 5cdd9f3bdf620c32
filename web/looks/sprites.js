/** A look's squares. Each is opaque. */

import { drawNumeral } from "./numerals.js";
import { oval, Pen } from "./pen.js";
import { sheetOf } from "./sheet.js";

/** @typedef {import("./index.js").Look} Look */

const SPRITES = [..."012345678?F*XW", "pressed", "start", "flag-mode"];
const LEAST_PLAIN = 22; // in fewer pixels a plain 3 is too like an 8

/** @param {Look} look @param {number} side in device pixels @param {HTMLCanvasElement} canvas */
export const spriteSheet = (look, side, canvas) =>
  sheetOf(canvas, SPRITES, { width: side, height: side }, (brush, sprite) =>
    drawSprite(new Pen(brush, side), look, sprite),
  );

/** @param {Pen} pen @param {Look} look @param {string} sprite */
function drawSprite(pen, look, sprite) {
  const { open, grid, hit, cross } = look.squares;
  if (["?", "F", "start", "flag-mode"].includes(sprite)) {
    ((sprite === "F" && look.drawUnderFlag) || look.drawCovered)(pen);
    if (sprite === "F") look.drawFlag(pen);
    else if (sprite === "start") drawTarget(pen, look.signs.start);
    else if (sprite === "flag-mode") drawSmallFlag(pen, look.signs.flagMode);
    else look.drawOrnament?.(pen);
    return;
  }
  const ground = sprite === "X" ? hit : open;
  if (look.drawOpen) look.drawOpen(pen, sprite === "pressed" ? look.page["bevel-dark"] : ground);
  else {
    pen.box(grid);
    pen.box(ground, pen.hairline, pen.hairline);
  }
  const colour = look.numbers[Number(sprite) - 1];
  const plain = look.plainNumerals && pen.size >= LEAST_PLAIN;
  if (colour) drawNumeral(pen, Number(sprite), colour, plain);
  if (sprite === "*" || sprite === "X") look.drawMine(pen, sprite === "X");
  if (sprite === "W") {
    look.drawFlag(pen);
    pen.box(`${open}50`, 12, 12, 76, 76);
    pen.line(cross, 8, "M21 21L81 81M81 21L21 81");
  }
}

/** @param {Pen} pen @param {string} ink */
function drawTarget(pen, ink) {
  pen.line(ink, 8, oval(50, 50, 24));
  pen.fill(ink, oval(50, 50, 10));
}

/** Too small and faint to be taken for a real flag. @param {Pen} pen @param {string} ink */
function drawSmallFlag(pen, ink) {
  pen.box(ink, 39, 34, 5, 34);
  pen.fill(ink, `M${pen.snap(39)} 30V55L65 43z`);
}
