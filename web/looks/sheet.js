/** Pictures of one size, each drawn once at its exact size in device pixels and then copied. */

import { contextOf } from "../canvas.js";

/** @typedef {ReturnType<typeof sheetOf>} Sheet */

const COLUMNS = 5;

/**
 * @param {HTMLCanvasElement} canvas drawn over, since iOS counts dropped canvases against a cap
 * @param {string[]} names
 * @param {{width: number, height: number}} size
 * @param {(context: CanvasRenderingContext2D, name: string) => void} paint
 */
export function sheetOf(canvas, names, { width, height }, paint) {
  canvas.width = COLUMNS * width;
  canvas.height = Math.ceil(names.length / COLUMNS) * height;
  const brush = contextOf(canvas);
  const drawn = new Set();

  /** Each is drawn when it is first wanted. @param {string} name */
  function placeOf(name) {
    const index = names.indexOf(name);
    if (index < 0) throw new RangeError(`No picture is called ${name}`);
    const [left, top] = [(index % COLUMNS) * width, Math.floor(index / COLUMNS) * height];
    if (drawn.has(name)) return [left, top];
    drawn.add(name);
    brush.save();
    brush.translate(left, top);
    brush.beginPath();
    brush.rect(0, 0, width, height);
    brush.clip();
    paint(brush, name);
    brush.restore();
    return [left, top];
  }

  return {
    width,
    /** Draws them all, so that no move has to. */
    prepare: () => names.map(placeOf),
    /** @param {CanvasRenderingContext2D} context @param {string} name @param {number} x @param {number} y */
    draw(context, name, x, y, scale = 1) {
      const [left, top] = placeOf(name);
      context.drawImage(canvas, left, top, width, height, x, y, width * scale, height * scale);
    },
  };
}
