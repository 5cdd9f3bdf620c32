/** Shows a picture of a field. It knows no rules. */

import { CellGrid } from "./cell-grid.js";
import { Frame } from "./frame.js";
import { englishStateOf, labelOf } from "./labels.js";
import { Painter } from "./painter.js";
import { Viewport } from "./viewport.js";

/** @import { Marks, Picture, Cell } from "../types.js" */
/** @import { MarkLayer } from "./mark-layer.js" */
/** @import { Look } from "../looks/index.js" */

// On a huge field, new cells are made once a pan has rested this long.
const SETTLE_MS = 120;

export class FieldView {
  /** Called when the squares have a new size or place. */
  onLayout = () => {};
  /** Tells the input that the squares are no longer where they were. */
  onRearrange = () => {};
  /** What is on show: all covered while concealed. @type {Picture} */
  picture = { width: 0, height: 0, cells: "" };
  /** Null until there is both a picture and room for it. @type {Viewport | null} */
  viewport = null;

  #given = this.picture;
  #concealed = false;
  #flagMode = false;
  /** @type {number | null} */
  #asked = null;
  /** @type {Cell[]} */
  #closeUp = [];
  #arrangement = "";
  #settling = 0;
  #upright;
  #painter;
  /** @type {Cell[]} */
  #pressed = [];
  /** @type {Cell | null} */
  #kept = null;
  /** @type {Marks | null} */
  #marks = null;
  /** @type {MarkLayer | null} */
  #markLayer = null;

  /**
   * @param {HTMLElement} host
   * @param {object} options
   * @param {string} options.label
   * @param {boolean} [options.interactive] false gives a labelled picture that always fits
   * @param {boolean} [options.upright] never turn, as for a picture that a caption describes
   * @param {HTMLElement} [options.sizeOn] gets the drawn field's size as CSS variables
   */
  constructor(host, { label, interactive = true, upright = false, sizeOn }) {
    this.#upright = upright;
    this.frame = new Frame(host, () => this.#arrange(), sizeOn);
    const { root, pane } = this.frame;
    this.#painter = new Painter(pane, (cell) => this.#spriteOf(cell));
    this.grid = interactive ? new CellGrid(pane, label, (cell) => this.#describe(cell)) : null;
    root.classList.toggle("interactive", interactive);
    if (!interactive) {
      pane.setAttribute("role", "img");
      pane.setAttribute("aria-label", label);
    }
  }

  /** @param {Picture} picture */
  show(picture) {
    const { width, height } = picture;
    const before = this.picture;
    this.#given = picture;
    this.picture = this.#concealed ? { width, height, cells: "?".repeat(width * height) } : picture;
    const { cells, start } = this.picture;
    if (width !== before.width || height !== before.height) {
      this.#pressed = [];
      this.viewport = null;
      this.#painter.forget();
      this.#arrange();
      if (!this.viewport) this.frame.awaitRoom();
    } else if (cells !== before.cells) {
      forEachDifference(before.cells, cells, (cell) => this.#refresh(cell));
      if (this.#marks) this.#paintMarks();
    }
    if (start === before.start) return;
    if (typeof before.start === "number") this.#refresh(before.start);
    if (typeof start === "number") this.#refresh(start);
    this.#goToStart();
  }

  /** @param {Look} look */
  setLook(look) {
    this.#painter.setLook(look);
  }

  /** @param {boolean} flagMode */
  setFlagMode(flagMode) {
    if (flagMode === this.#flagMode) return;
    this.#flagMode = flagMode;
    this.#painter.refreshAll();
  }

  /** @param {number} side in CSS pixels; 0 fits the field */
  setSquareSize(side) {
    if (side === this.#asked) return;
    this.#asked = side;
    this.#arrange();
  }

  /** Zoom and pan, if need be, until these squares are legible. None zooms back out.
   * @param {Cell[]} cells
   */
  closeInOn(cells) {
    if (`${cells}` === `${this.#closeUp}`) return;
    this.#closeUp = cells;
    this.viewport?.closeInOn(cells);
    if (this.viewport) this.#lay(this.viewport);
  }

  /** @param {Marks | null} marks */
  async setMarks(marks) {
    if (marks === this.#marks) return;
    if (marks?.focus || this.#marks?.focus) this.closeInOn(marks?.focus ?? []);
    this.#marks = marks;
    if (!this.#markLayer) {
      const { MarkLayer } = await import("./mark-layer.js");
      this.#markLayer ??= new MarkLayer(this.frame.pane);
    }
    this.#applyMarks();
  }

  /** @param {boolean} concealed */
  setConcealed(concealed) {
    if (concealed === this.#concealed) return;
    this.#concealed = concealed;
    this.frame.root.classList.toggle("concealed", concealed);
    this.show(this.#given);
    this.#applyMarks();
  }

  /** Show a square pressed with no finger on it. @param {Cell | null} cell */
  keepPressed(cell) {
    const before = this.#kept;
    this.#kept = cell;
    for (const each of [before, cell]) if (each !== null) this.#painter.refresh(each);
  }

  /** @param {Cell[]} cells those under a finger or a mouse button */
  setPressed(cells) {
    const before = this.#pressed;
    this.#pressed = cells;
    for (const cell of [...before, ...cells]) this.#painter.refresh(cell);
  }

  /** @param {number} clientX @param {number} clientY */
  cellAt(clientX, clientY) {
    return this.viewport?.cellAt(...this.frame.toRoom(clientX, clientY)) ?? null;
  }

  /** Where a square is in the window. @param {Cell} cell */
  rectOf(cell) {
    if (!this.viewport) return new DOMRect();
    const { side, room } = this.viewport;
    const { left, top } = this.frame.pane.getBoundingClientRect();
    const [x, y] = this.viewport.corner(cell);
    const { ratio } = room;
    return new DOMRect(left + x / ratio, top + y / ratio, side / ratio, side / ratio);
  }

  /** @param {Cell} cell */
  scrollTo(cell) {
    this.moveViewport((viewport) => viewport.reveal(cell));
    if (this.viewport?.pannable) this.grid?.cover(this.viewport);
  }

  /** Pan or zoom. @param {(viewport: Viewport) => void} move @returns whether anything moved */
  moveViewport(move) {
    const { viewport } = this;
    if (!viewport?.pannable) return false;
    const { x, y, side } = viewport;
    move(viewport);
    if (x === viewport.x && y === viewport.y && side === viewport.side) return false;
    this.#redraw(viewport);
    this.grid?.follow(viewport);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.viewport && this.grid?.cover(this.viewport), SETTLE_MS);
    return true;
  }

  /** Give the keyboard to the field. @param {Cell} [cell] where to put its cursor */
  focus(cell = this.grid?.cursor ?? 0) {
    this.scrollTo(cell);
    this.grid?.setCursor(cell);
    this.grid?.focus();
  }

  destroy() {
    clearTimeout(this.#settling);
    this.frame.destroy();
  }

  #arrange() {
    const { width, height } = this.picture;
    const size = width ? this.frame.measure() : null;
    if (!size) return;
    const room = {
      ...size,
      touch: matchMedia("(pointer: coarse)").matches,
      interactive: this.grid !== null,
      upright: this.#upright,
      asked: this.#asked,
    };
    const before = this.viewport;
    const arrangement = JSON.stringify(room);
    if (before && arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    const viewport = new Viewport(width, height, room);
    this.viewport = viewport;
    if (before) viewport.middle = before.middle;
    viewport.closeInOn(this.#closeUp);
    this.#lay(viewport);
    if (!before && !this.#closeUp.length) this.#goToStart();
  }

  /** @param {Viewport} viewport */
  #lay(viewport) {
    this.#redraw(viewport);
    this.grid?.cover(viewport);
    this.onRearrange();
    this.onLayout();
  }

  /** @param {Viewport} viewport */
  #redraw(viewport) {
    this.frame.fit(viewport);
    this.#painter.paintAll(viewport);
    this.#paintMarks();
  }

  #goToStart() {
    const { start } = this.picture;
    if (typeof start !== "number") return;
    if (this.frame.root.contains(document.activeElement)) return this.focus(start);
    this.scrollTo(start);
    this.grid?.setCursor(start);
  }

  #applyMarks() {
    const changed = this.#markLayer?.set(this.#concealed ? null : this.#marks) ?? [];
    for (const cell of changed) this.grid?.relabel(cell);
    this.#paintMarks();
  }

  #paintMarks() {
    if (this.viewport) this.#markLayer?.paint(this.viewport, this.picture);
  }

  /** @param {Cell} cell */
  #refresh(cell) {
    this.#painter.refresh(cell);
    this.grid?.relabel(cell);
  }

  /** @param {Cell} cell */
  #spriteOf(cell) {
    const symbol = this.picture.cells.charAt(cell);
    if (symbol !== "?") return symbol;
    if (cell === this.#kept || this.#pressed.includes(cell)) return "pressed";
    if (cell === this.picture.start) return "start";
    return this.#flagMode ? "flag-mode" : symbol;
  }

  /** @param {Cell} cell */
  #describe(cell) {
    const label = labelOf(this.picture, cell) + (this.#markLayer?.describe(cell) ?? "");
    return { label, state: englishStateOf(this.picture.cells.charAt(cell)) };
  }
}

/** @param {string} before @param {string} after @param {(index: number) => void} visit */
function forEachDifference(before, after, visit) {
  // Comparing runs natively keeps a small move cheap on a huge field.
  const run = 128;
  for (let from = 0; from < after.length; from += run) {
    const to = Math.min(from + run, after.length);
    if (before.slice(from, to) === after.slice(from, to)) continue;
    for (let index = from; index < to; index++) if (before[index] !== after[index]) visit(index);
  }
}
