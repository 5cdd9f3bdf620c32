/** The canvas. It remembers the sprite on each square, and paints only those that differ. */

import { addCanvas, resize } from "../canvas.js";
import { afterPaint } from "../dom.js";
import { spriteSheet } from "../looks/sprites.js";
import { forEachCell } from "./viewport.js";

/** @import { Look } from "../looks/index.js" */
/** @import { Cell } from "../types.js" */

export class Painter {
  #view;
  #context;
  #spriteOf;
  /** @type {Look | null} */
  #look = null;
  /** @type {import("../looks/sheet.js").Sheet | null} */
  sheet = null;
  #sheetCanvas = document.createElement("canvas");
  /** What each visible square shows. @type {Map<Cell, string>} */
  #painted = new Map();

  /** @param {import("./field-view.js").FieldView} view @param {(cell: Cell) => string} spriteOf */
  constructor(view, spriteOf) {
    this.#view = view;
    this.#context = addCanvas(view.frame.pane, "field-canvas");
    this.#spriteOf = spriteOf;
    // A phone short of memory throws away the canvases of a page in the background.
    this.#context.canvas.oncontextrestored = () => this.#look && this.setLook(this.#look);
  }

  /** @param {Look} look */
  setLook(look) {
    this.#look = look;
    this.sheet = null;
    this.paintAll();
  }

  /** Gives the memory back now. iOS counts it until the canvases are collected. */
  destroy() {
    this.#look = this.sheet = null;
    this.#sheetCanvas.width = this.#context.canvas.width = 0;
  }

  paintAll() {
    const { viewport } = this.#view;
    if (!this.#look || !viewport) return;
    if (this.sheet?.width !== viewport.side) {
      const sheet = spriteSheet(this.#look, viewport.side, this.#sheetCanvas);
      this.sheet = sheet;
      afterPaint(() => sheet === this.sheet && sheet.prepare());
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
    if (painted === undefined || !this.#view.viewport) return;
    const sprite = this.#spriteOf(cell);
    if (sprite === painted) return;
    this.#painted.set(cell, sprite);
    this.sheet?.draw(this.#context, sprite, ...this.#view.viewport.corner(cell));
  }

  refreshAll() {
    for (const cell of this.#painted.keys()) this.refresh(cell);
  }
}
