/** Shows a picture of a field. It knows no rules. */

import { CellGrid } from "./cell-grid.js";
import { Frame } from "./frame.js";
import { labelCell } from "./labels.js";
import { Painter } from "./painter.js";
import { comeBack, remember } from "./panned.js";
import { Viewport } from "./viewport.js";
import { zoomOutOffer } from "./zoom-out.js";

/** @import { Marks, Picture, Cell } from "../types.js" */
/** @import { MarkLayer } from "./mark-layer.js" */

// How long it takes to see that the squares have moved, and to stop a finger that is on its way.
const REACTION_MS = 500;
const REST_MS = 120;

/** It sends `layout` when the squares have a new size or place. */
export class FieldView extends EventTarget {
  /** The shell brings it, since the first paint has no marks. @type {typeof MarkLayer} */
  static MarkLayer;
  /** Once keys are used no field turns, so that columns, rows and "below" agree with the arrows. */
  static #keyed = false;

  /** Null until there is both a field and room for it. @type {Viewport | null} */
  viewport = null;
  /** @type {Picture} */
  picture = { width: 0, height: 0, cells: "" };
  /** @type {Marks | null} */
  marks = null;
  /** A press that began before this was aimed at squares that have since moved. */
  steadyFrom = 0;

  #flagMode = false;
  /** The id of the game on show, if it is one. */
  #game = "";
  /** The squares that the marks ask to have in view. @type {Cell[]} */
  #closeUp = [];
  /** @type {Cell[]} */
  #pressed = [];
  /** @type {Cell | null} */
  #kept = null;
  /** @type {MarkLayer | null} */
  #markLayer = null;
  #offerZoomOut;
  #terms;
  #resting = 0;
  #life = new AbortController();
  /** Aborts when the view is destroyed. */
  signal = this.#life.signal;

  /**
   * @param {HTMLElement} host
   * @param {object} options
   * @param {string} options.label
   * @param {boolean} [options.interactive] false gives a labelled picture that always fits
   * @param {() => boolean | undefined} [options.turned] whether to turn, whatever its own room
   * @param {boolean} [options.overview] nobody has to hit its squares, so they may be tiny
   */
  constructor(host, { label, interactive = true, turned, overview = false }) {
    super();
    this.#offerZoomOut = zoomOutOffer(host, this);
    this.#terms = { interactive, turned, overview, asked: /** @type {number | null} */ (null) };
    this.frame = new Frame(host, () => this.#arrange(), this.signal);
    const { root, pane } = this.frame;
    this.painter = new Painter(this, (cell) => this.#spriteOf(cell));
    this.grid = interactive ? new CellGrid(pane, label, this.#describe) : null;
    root.classList.toggle("interactive", interactive);
    if (!interactive) {
      pane.setAttribute("role", "img");
      pane.setAttribute("aria-label", label);
    }
  }

  /** @param {Picture} picture @param {string} [game] its id, to find where it was panned to */
  show(picture, game = this.#game) {
    const arrived = game !== this.#game;
    this.#game = game;
    const [before, { width, height, cells, start }] = [this.picture, picture];
    this.picture = picture;
    if (width !== before.width || height !== before.height) {
      this.#pressed = [];
      this.viewport = null;
      this.#arrange();
      if (!this.viewport) this.frame.awaitRoom();
    } else if (cells !== before.cells) {
      for (const cell of differences(before.cells, cells)) this.#refresh(cell);
      if (this.marks) this.#paintMarks();
    }
    if (arrived) {
      this.steadyFrom = 0;
      this.zoomOut();
    }
    if (start === before.start && !arrived) return;
    for (const cell of [before.start, start]) if (typeof cell === "number") this.#refresh(cell);
    if (arrived || typeof start === "number") this.#goToStart();
  }

  /** @param {import("../looks/index.js").Look} look */
  setLook(look) {
    this.painter.setLook(look);
  }

  /** @param {boolean} flagMode */
  setFlagMode(flagMode) {
    if (flagMode === this.#flagMode) return;
    this.#flagMode = flagMode;
    this.painter.refreshAll();
  }

  /** @param {number} side in CSS pixels; 0 fits the field */
  setSquareSize(side) {
    if (side === this.#terms.asked) return;
    this.#terms.asked = side;
    this.#arrange();
  }

  /** Whether it would turn a field of this size. @param {number} width @param {number} height */
  wouldTurn(width, height) {
    return this.viewport !== null && new Viewport(width, height, this.viewport.room).turned;
  }

  /** For the rest of the visit: turning back as a finger lands would spoil its aim. */
  standUpright() {
    FieldView.#keyed = true;
    if (this.viewport?.turned) this.#arrange();
  }

  /** Leave a close-up. */
  zoomOut() {
    this.#closeInOn([]);
  }

  /** @param {Marks | null} marks */
  setMarks(marks) {
    if (marks === this.marks) return;
    const focus = marks?.focus ?? [];
    if (`${focus}` !== `${this.marks?.focus ?? []}`) {
      // A game stays close when the marks go: its player is about to tap what they have seen.
      if (this.#game && !focus.length) this.#closeUp = [];
      else if (this.#closeInOn(focus)) this.#jolt();
    }
    this.marks = marks;
    this.#markLayer ??= new FieldView.MarkLayer(this.frame.pane);
    for (const cell of this.#markLayer.set(marks)) this.grid?.relabel(cell);
    this.#paintMarks();
  }

  /** Show a square pressed with no finger on it. @param {Cell | null} cell */
  keepPressed(cell) {
    const before = this.#kept;
    this.#kept = cell;
    for (const each of [before, cell]) if (each !== null) this.painter.refresh(each);
  }

  /** @param {Cell[]} cells those under a finger or a mouse button */
  setPressed(cells) {
    const before = this.#pressed;
    this.#pressed = cells;
    for (const cell of [...before, ...cells]) this.painter.refresh(cell);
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
    const { layout } = viewport;
    move(viewport);
    if (layout === viewport.layout) return false;
    this.#redraw(viewport);
    this.grid?.follow(viewport);
    if (this.#game) this.#offerZoomOut([]);
    const game = this.#game;
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => {
      // On a huge field, new cells are made once a pan has come to rest.
      if (this.viewport) this.grid?.cover(this.viewport);
      if (game && !viewport.close && !this.#closeUp.length) remember(game, viewport);
    }, REST_MS);
    return true;
  }

  /** Give the keyboard to the field. @param {Cell} [cell] where to put its cursor */
  focus(cell = this.grid?.cursor ?? 0) {
    // Nobody who plays by pointer wants the field to move for a cursor that they cannot see.
    if (document.documentElement.dataset.input !== "pointer") this.scrollTo(cell);
    this.grid?.setCursor(cell, true);
  }

  destroy() {
    this.painter.destroy();
    this.#life.abort();
    this.frame.root.remove();
  }

  /** Keeps a viewport that suits the room. */
  #arrange() {
    const { viewport: before, picture } = this;
    const size = picture.width ? this.frame.measure() : null;
    if (!size) return;
    const turned = FieldView.#keyed ? false : this.#terms.turned?.();
    const touch = matchMedia("(pointer: coarse)").matches;
    const room = { ...size, ...this.#terms, turned, touch };
    if (JSON.stringify(room) === JSON.stringify(before?.room)) return;
    const viewport = new Viewport(picture.width, picture.height, room);
    if (this.#game && before?.room.asked === room.asked) viewport.keepCloseUpOf(before);
    if (before) viewport.middle = before.middle;
    if (this.#closeUp.length) viewport.closeInOn(this.#closeUp);
    this.viewport = viewport;
    this.#lay(viewport);
    if (!before && !this.#closeUp.length) this.#goToStart();
    // A phone turns, or its toolbar slides away, with a finger on its way. A window does not.
    if (before && touch && before.layout !== viewport.layout) this.#jolt();
    if (this.#game) this.#offerZoomOut(this.#closeUp);
  }

  /** Zoom and pan until these squares are legible. @param {Cell[]} cells @returns whether it had to */
  #closeInOn(cells) {
    const { viewport } = this;
    this.#closeUp = cells;
    if (!viewport) return false;
    const { layout } = viewport;
    viewport.closeInOn(cells);
    if (layout !== viewport.layout) this.#lay(viewport);
    if (this.#game) this.#offerZoomOut(cells);
    return layout !== viewport.layout;
  }

  /** The squares have moved by themselves. Only in a game can that cost anything. */
  #jolt() {
    if (this.#game) this.steadyFrom = performance.now() + REACTION_MS;
  }

  /** @param {Viewport} viewport */
  #lay(viewport) {
    this.frame.root.parentElement?.toggleAttribute("data-turned", viewport.turned);
    this.#redraw(viewport);
    this.grid?.cover(viewport);
    this.dispatchEvent(new Event("layout"));
  }

  /** @param {Viewport} viewport */
  #redraw(viewport) {
    this.frame.fit(viewport);
    this.painter.paintAll();
    this.#paintMarks();
  }

  /** To where the game was left, or else to its start square. */
  #goToStart() {
    const { viewport } = this;
    let { start } = this.picture;
    if (viewport && comeBack(this.#game, viewport)) {
      this.#lay(viewport);
      start = viewport.cellAt(viewport.room.width / 2, viewport.room.height / 2);
    }
    if (typeof start !== "number") return;
    this.scrollTo(start);
    this.grid?.setCursor(start, this.frame.root.contains(document.activeElement));
  }

  #paintMarks() {
    if (this.viewport) this.#markLayer?.paint(this.viewport, this.picture);
  }

  /** @param {Cell} cell */
  #refresh(cell) {
    this.painter.refresh(cell);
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

  /** @type {(box: HTMLElement, cell: Cell) => void} */
  #describe = (box, cell) => {
    labelCell(box, this.picture, cell, this.#markLayer?.words.get(cell) ?? "");
    box.toggleAttribute("data-unsure", this.marks?.unsure?.includes(cell) ?? false);
  };
}

/** The cells that differ. @param {string} before @param {string} after */
export function differences(before, after) {
  const found = [];
  // Comparing runs natively keeps a small move cheap on a huge field.
  const run = 128;
  for (let from = 0; from < after.length; from += run) {
    const to = Math.min(from + run, after.length);
    if (before.slice(from, to) === after.slice(from, to)) continue;
    for (let cell = from; cell < to; cell++) if (before[cell] !== after[cell]) found.push(cell);
  }
  return found;
}
