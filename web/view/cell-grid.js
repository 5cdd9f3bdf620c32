/** The labelled cells that lie over the drawn squares, and the keyboard's cursor among them. */

import { h } from "../dom.js";
import { clamp } from "./viewport.js";

/** @import { Cell } from "../types.js" */
/** @import { Block, Viewport } from "./viewport.js" */

// Cells keep the size that field.css gives them. One transform pans, zooms and turns them all,
// which needs no layout and lets no rounding add up along a row.
const CELL_PX = 32;
const WHOLE_FIELD_LIMIT = 2500;
const SPARE_SQUARES = 3;

export class CellGrid {
  /** @type {Map<Cell, HTMLElement>} */
  #boxes = new Map();
  /** @type {Block} */
  #block = { left: 0, top: 0, right: 0, bottom: 0 };
  #width = 0;
  #height = 0;
  #describe;
  /** @type {HTMLElement | undefined} */
  #tabStop;
  /** Where the keys act. A click moves only this, and spares the page a change of style. */
  cursor = 0;
  /** The first cell's x and y. */
  origin = [0, 0];

  /**
   * @param {HTMLElement} parent
   * @param {string} label
   * @param {(box: HTMLElement, cell: Cell) => void} describe
   */
  constructor(parent, label, describe) {
    this.#describe = describe;
    this.element = h("div", { class: "field-grid", role: "grid", "aria-label": label });
    parent.append(this.element);
  }

  /** Make sure that every visible square has a cell. @param {Viewport} viewport */
  cover(viewport) {
    const { width, height, visible } = viewport;
    const resized = width !== this.#width || height !== this.#height;
    const { left, top, right, bottom } = this.#block;
    const covered =
      left <= visible.left &&
      top <= visible.top &&
      right >= visible.right &&
      bottom >= visible.bottom;
    if (resized || !covered) {
      const spare = width * height > WHOLE_FIELD_LIMIT ? SPARE_SQUARES : Infinity;
      if (resized) this.cursor = 0;
      this.#width = width;
      this.#height = height;
      this.#build({
        left: Math.max(0, visible.left - spare),
        top: Math.max(0, visible.top - spare),
        right: Math.min(width, visible.right + spare),
        bottom: Math.min(height, visible.bottom + spare),
      });
    }
    this.follow(viewport);
  }

  /** Lay the cells that exist over their squares. @param {Viewport} viewport */
  follow(viewport) {
    const { side, turned, room } = viewport;
    const [x, y] = viewport.corner(this.#block.top * this.#width + this.#block.left);
    const scale = side / room.ratio / CELL_PX;
    const axes = turned ? [0, scale, -scale, 0] : [scale, 0, 0, scale];
    const origin = [(turned ? x + side : x) / room.ratio, y / room.ratio];
    this.element.style.transform = `matrix(${axes},${origin})`;
  }

  /** @param {Cell} cell */
  relabel(cell) {
    const box = this.#boxes.get(cell);
    if (box) this.#describe(box, cell);
  }

  /** The square of the cell that an event came from. @param {Event} event */
  cellOf({ target }) {
    const { x, y } = /** @type {HTMLElement} */ (target).dataset;
    return x ? (Number(y) - this.origin[1]) * this.#width + Number(x) - this.origin[0] : null;
  }

  /** @param {Cell} cell */
  setCursor(cell, focus = false) {
    this.cursor = cell;
    if (this.#tabStop) Object.assign(this.#tabStop, { tabIndex: -1, className: "" });
    this.#tabStop = this.#boxes.get(cell);
    if (this.#tabStop) Object.assign(this.#tabStop, { tabIndex: 0, className: "field-cursor" });
    if (focus) this.#tabStop?.focus({ preventScroll: true });
  }

  /** @param {Block} block */
  #build(block) {
    const { element } = this;
    const { activeElement } = document;
    // A panel may have given its focus to the field's host before there were any cells.
    const focused =
      element.contains(activeElement) || element.closest("[autofocus]") === activeElement;
    const rows = document.createDocumentFragment();
    const model = h("div", { role: "gridcell", tabindex: -1 });
    this.#block = block;
    this.#boxes.clear();
    for (let y = block.top; y < block.bottom; y++) {
      const row = rows.appendChild(h("div", { role: "row", "aria-rowindex": y + 1 }));
      for (let x = block.left; x < block.right; x++) {
        const box = row.appendChild(/** @type {HTMLElement} */ (model.cloneNode()));
        box.setAttribute("aria-colindex", `${x + 1}`);
        box.setAttribute("data-x", `${x + this.origin[0]}`);
        box.setAttribute("data-y", `${y + this.origin[1]}`);
        this.#boxes.set(y * this.#width + x, box);
      }
    }
    for (const cell of this.#boxes.keys()) this.relabel(cell);
    element.setAttribute("aria-rowcount", `${this.#height}`);
    element.setAttribute("aria-colcount", `${this.#width}`);
    element.replaceChildren(rows);
    const x = clamp(this.cursor % this.#width, block.left, block.right - 1);
    const y = clamp(Math.floor(this.cursor / this.#width), block.top, block.bottom - 1);
    this.setCursor(y * this.#width + x, focused);
  }
}
