/**
 * An opening's ripple and a flag's drop. The field and its labels are already up to date: these
 * only lie over them for a moment, take no input, and give way to the next change.
 */

import { Pen } from "../looks/pen.js";
import { add } from "../view/elements.js";

/** @import { Look } from "../looks/index.js" */
/** @import { FieldView } from "../view/field-view.js" */
/** @import { Viewport } from "../view/viewport.js" */

const SPREAD_MS = 110;
const FADE_MS = 90;
const DROP_MS = 150;
const HURRY_MS = 900; // three moves within this are speed play, which motion would only slow
const MOST_SQUARES = 1000; // more could not be drawn within a frame

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  #view;
  #parts;
  /** @type {{look?: Look, side?: number}} what the small canvases were drawn for */
  #drawn = {};
  #pointer = { clientX: -1, clientY: -1 };
  #lastMoves = [-Infinity, -Infinity];
  #stop = () => {};

  /** @param {FieldView} view */
  constructor(view) {
    this.#view = view;
    const [wave, cover, flag] = [0, 1, 2].map(() => {
      const canvas = add(view.frame.pane, "canvas", "motion");
      canvas.ariaHidden = "true";
      canvas.width = 0;
      return canvas;
    });
    this.#parts = { wave, cover, flag };
    addEventListener("pointerdown", (event) => (this.#pointer = event), true);
  }

  /**
   * @param {string} before the cells
   * @param {string} after
   * @param {Look | null} look null when the change is no move, as when a paused field comes back
   */
  show(before, after, look) {
    if (before === after) return;
    this.#stop();
    this.#stop = () => {};
    const { viewport } = this.#view;
    if (!look || look.still || reducedMotion.matches || !viewport) return;
    this.#lastMoves.push(performance.now());
    if (performance.now() - (this.#lastMoves.shift() ?? 0) < HURRY_MS) return;
    const changed = [];
    for (let cell = 0; cell < after.length; cell++) {
      if (before[cell] !== after[cell]) changed.push(cell);
    }
    if (changed.length === 1 && after[changed[0]] === "F") this.#drop(changed[0], viewport, look);
    else if (changed.length <= MOST_SQUARES && changed.some((cell) => after[cell] === "0")) {
      const opened = changed.filter((cell) => /\d/.test(after[cell]));
      this.#ripple(opened, viewport, look);
    }
  }

  /** Draws ahead what the first move would have to. @param {Look} look */
  warmUp(look) {
    if (this.#view.viewport && !look.still) this.#prepare(this.#view.viewport, look);
  }

  /** @param {number} cell @param {Viewport} viewport @param {Look} look */
  #drop(cell, viewport, look) {
    const { flag } = this.#prepare(viewport, look);
    const [x, y] = viewport.corner(cell).map((length) => length / viewport.room.ratio);
    const at = (lift = 0, scale = 1) =>
      `translate(${x}px, calc(${y}px - ${lift}%)) scale(${scale})`;
    const fall = { transform: [at(35, 1.7), at()], opacity: [0.6, 1] };
    const animation = flag.animate(fall, { duration: DROP_MS, easing: "ease-in" });
    this.#stop = () => animation.finish();
  }

  /** @param {number[]} cells @param {Viewport} viewport @param {Look} look */
  #ripple(cells, viewport, look) {
    const { wave, cover } = this.#prepare(viewport, look);
    const { side, pane, room } = viewport;
    const corners = cells.map((cell) => viewport.corner(cell));
    const pressed = this.#view.cellAt(this.#pointer.clientX, this.#pointer.clientY);
    const origin = [pressed, this.#view.grid?.cursor].find((cell) => cells.includes(cell ?? -1));
    const [fromX, fromY] = viewport.corner(origin ?? pressed ?? cells[cells.length >> 1]);
    const distances = corners.map(([x, y]) => Math.hypot(x - fromX, y - fromY));
    const farthest = Math.max(side, ...distances);
    // Only as large as the opening: making and dropping a canvas costs by its area.
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [left, top] = [Math.max(0, Math.min(...xs)), Math.max(0, Math.min(...ys))];
    const width = Math.max(1, Math.min(pane.width, Math.max(...xs) + side) - left);
    const height = Math.max(1, Math.min(pane.height, Math.max(...ys) + side) - top);
    Object.assign(wave, { width, height });
    const [x, y, across] = [left, top, width].map((length) => `${length / room.ratio}px`);
    wave.style.cssText = `left:${x};top:${y};width:${across};border-radius:0;opacity:1`;
    const context = /** @type {CanvasRenderingContext2D} */ (wave.getContext("2d"));
    context.translate(-left, -top);
    const began = performance.now();
    const draw = () => {
      const elapsed = performance.now() - began;
      if (elapsed > SPREAD_MS + FADE_MS) return this.#stop();
      context.clearRect(left, top, width, height);
      corners.forEach(([x, y], index) => {
        const gone = Math.max(0, (elapsed - (SPREAD_MS * distances[index]) / farthest) / FADE_MS);
        // The square under the finger shows at once.
        if (gone >= 1 || !distances[index]) return;
        const inset = side * gone * 0.3;
        context.globalAlpha = 1 - gone;
        context.drawImage(cover, x + inset, y + inset, side - 2 * inset, side - 2 * inset);
      });
      frame = requestAnimationFrame(draw);
    };
    let frame = requestAnimationFrame(draw);
    this.#stop = () => {
      cancelAnimationFrame(frame);
      wave.width = 0;
      wave.style.cssText = "";
    };
  }

  /** @param {Viewport} viewport @param {Look} look */
  #prepare({ side, room }, look) {
    const parts = this.#parts;
    if (this.#drawn.look === look && this.#drawn.side === side) return parts;
    this.#drawn = { look, side };
    const { drawCovered, drawUnderFlag = drawCovered, drawFlag } = look;
    drawCovered(Pen.on(parts.cover, side));
    const pen = Pen.on(parts.flag, side);
    drawUnderFlag(pen);
    drawFlag(pen);
    parts.flag.style.width = `${side / room.ratio}px`;
    return parts;
  }
}
