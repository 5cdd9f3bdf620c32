/**
 * An opening's ripple and a flag's drop. The field and its labels are already up to date: these
 * only lie over them for a moment, take no input, and give way to the next change.
 */

import { addCanvas, NOTHING, resize } from "../canvas.js";
import { differences } from "../view/field-view.js";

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
  #context;
  #lastMoves = [-Infinity, -Infinity];
  /** @type {Animation | undefined} the canvas shows only while it runs */
  #showing;

  /** @param {FieldView} view */
  constructor(view) {
    this.#view = view;
    this.#context = addCanvas(view.frame.pane, "motion");
  }

  /**
   * @param {string} before the cells
   * @param {string} after
   * @param {import("../looks/index.js").Look | null} look null when the change is no move
   */
  show(before, after, look) {
    if (before === after) return;
    this.#showing?.finish();
    const { viewport } = this.#view;
    if (!look || look.still || reducedMotion.matches || !viewport) return;
    this.#lastMoves.push(performance.now());
    if (performance.now() - (this.#lastMoves.shift() ?? 0) < HURRY_MS) return;
    const changed = differences(before, after);
    if (changed.length === 1 && after[changed[0]] === "F") this.#drop(changed[0], viewport);
    else if (changed.length <= MOST_SQUARES && changed.some((cell) => after[cell] === "0")) {
      const opened = changed.filter((cell) => /\d/.test(after[cell]));
      this.#ripple(opened, viewport);
    }
  }

  /** @param {number} cell @param {Viewport} viewport */
  #drop(cell, viewport) {
    const [x, y] = viewport.corner(cell);
    const fall = { transform: ["translateY(-35%) scale(1.7)", "none"], opacity: [0.6, 1] };
    this.#playOver([[x, y]], viewport, { ...fall, easing: "ease-in" }, DROP_MS);
    this.#context.canvas.style.borderRadius = "calc(var(--radius) / 2)";
    this.#view.painter.sheet?.draw(this.#context, "F", x, y);
  }

  /** @param {number[]} cells @param {Viewport} viewport */
  #ripple(cells, viewport) {
    const [context, { side, pane }] = [this.#context, viewport];
    const corners = cells.map((cell) => viewport.corner(cell));
    // A press puts the cursor on its square.
    const [fromX, fromY] = viewport.corner(this.#view.grid?.cursor ?? cells[0]);
    const distances = corners.map(([x, y]) => Math.hypot(x - fromX, y - fromY));
    const farthest = Math.max(side, ...distances);
    const showing = this.#playOver(corners, viewport, { opacity: [1, 1] }, SPREAD_MS + FADE_MS);
    const draw = () => {
      if (showing.playState !== "running") return;
      context.clearRect(0, 0, pane.width, pane.height);
      corners.forEach(([x, y], index) => {
        const late = Number(showing.currentTime) - (SPREAD_MS * distances[index]) / farthest;
        const gone = Math.max(0, late / FADE_MS);
        // The square under the finger shows at once.
        if (gone >= 1 || !distances[index]) return;
        const inset = side * gone * 0.3;
        context.globalAlpha = 1 - gone;
        this.#view.painter.sheet?.draw(context, "?", x + inset, y + inset, 1 - 0.6 * gone);
      });
      requestAnimationFrame(draw);
    };
    requestAnimationFrame(draw);
  }

  /** Shows the canvas, cleared, over these squares and no more: making it costs by its area.
   * @param {number[][]} corners @param {Viewport} viewport
   * @param {PropertyIndexedKeyframes} frames @param {number} ms */
  #playOver(corners, { side, pane, room }, frames, ms) {
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [left, top] = [Math.max(0, Math.min(...xs)), Math.max(0, Math.min(...ys))];
    const width = Math.max(1, Math.min(pane.width, Math.max(...xs) + side) - left);
    const height = Math.max(1, Math.min(pane.height, Math.max(...ys) + side) - top);
    const canvas = Object.assign(this.#context.canvas, { width, height });
    const [x, y, across] = [left, top, width].map((length) => `${length / room.ratio}px`);
    canvas.style.cssText = `left:${x};top:${y};width:${across}`;
    this.#context.translate(-left, -top);
    this.#showing = canvas.animate(frames, ms);
    this.#showing.onfinish = ({ target }) => target === this.#showing && resize(canvas, NOTHING);
    return this.#showing;
  }
}
