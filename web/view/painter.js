/** The canvas. It remembers the sprite on each square, and paints only those that differ. */

import { addCanvas, resize } from "../canvas.js";
import { afterPaint } from "../dom.js";
import { spriteSheet } from "../looks/sprites.js";
import { forEachCell } from "./viewport.js";

/** @import { Look } from "../looks/index.js" */
/** @import { Cell } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */

export class Painter {
  #context;
  #spriteOf;
  /** @type {Look | null} */
  #look = null;
  /** @type {import("../looks/sheet.js").Sheet | null} */
  sheet = null;
  #sheetCanvas = document.createElement("canvas");
  #side = 0;
  /** @type {Viewport | null} */
  #viewport = null;
  /** What each visible square shows. @type {Map<Cell, string>} */
  #painted = new Map();

  /** @param {HTMLElement} parent @param {(cell: Cell) => string} spriteOf */
  constructor(parent, spriteOf) {
    this.#context = addCanvas(parent, "field-canvas");
    this.#spriteOf = spriteOf;
    // A phone short of memory throws away the canvases of a page in the background.
    this.#context.canvas.oncontextrestored = () => this.#look && this.setLook(this.#look);
  }

  /** @param {Look} look */
  setLook(look) {
    this.#look = look;
    this.sheet = null;
    if (this.#viewport) this.paintAll(this.#viewport);
  }

  /** Paint nothing more until there is a new viewport. */
  forget() {
    this.#viewport = null;
  }

  /** Gives the memory back now. iOS counts it until the canvases are collected. */
  destroy() {
    this.forget();
    this.#sheetCanvas.width = this.#context.canvas.width = 0;
  }

  /** @param {Viewport} viewport */
  paintAll(viewport) {
    this.#viewport = viewport;
    if (!this.#look) return;
    if (!this.sheet || this.#side !== viewport.side) {
      this.#side = viewport.side;
      const sheet = spriteSheet(this.#look, viewport.side, this.#sheetCanvas);
      this.sheet = sheet;
      afterPaint(() => sheet === this.sheet && this.#viewport && sheet.prepare());
    }
    resize(this.#context.canvas, viewport.pane);
    this.#painted.clear();
    forEachCell(viewport.visible, viewport.width, (cell) => {
      this.#painted.set(cell, "");
      this.refresh(cell);
    });
  }

  /** @param {Cell} cell */
  refresh(cell) {
    const painted = this.#painted.get(cell);
    if (painted === undefined || !this.#viewport) return;
    const sprite = this.#spriteOf(cell);
    if (sprite === painted) return;
    this.#painted.set(cell, sprite);
    this.sheet?.draw(this.#context, sprite, ...this.#viewport.corner(cell));
  }

  refreshAll() {
    for (const cell of this.#painted.keys()) this.refresh(cell);
  }
}
