/** Where the squares lie on screen: their size, the turn and the pan. Lengths are device pixels. */

/** @import { Cell } from "../types.js" */
/** @typedef {[number, number]} Point */

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} ratio device pixels to a CSS pixel
 * @property {boolean} touch whether fingers are the main pointer
 * @property {boolean} interactive whether the field may pan
 * @property {boolean} [turned] whether to turn, if that is not left to the room
 * @property {boolean} overview whether the squares are only looked at
 * @property {number | null} asked the player's square size in CSS pixels: 0 fits the field in
 *   comfort, and null fills the room
 */

/**
 * A block of squares. `right` and `bottom` are just outside it.
 * @typedef {{left: number, top: number, right: number, bottom: number}} Block
 */

const CLEARLY_LARGER = 1.15;
// In CSS pixels. A field whose squares would be under `least` pans, with `roomy` ones. Under `snug`
// it fits but can be zoomed. Over `most`, a mouse would only have further to go.
const FINGER = { least: 16, snug: 18, roomy: 32, most: Infinity };
const MOUSE = { least: 14, snug: 14, roomy: 24, most: 40 };
const OVERVIEW = { least: 7, snug: 18, roomy: 16, most: Infinity };
const ZOOM = { least: 12, most: 96 };
const CLOSE_UP = { under: 24, most: 36 };

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** Small, Medium and Large fit any screen. @type {(width: number, height: number) => boolean} */
const alwaysFits = (width, height) => width <= 14 && height <= 20;

export class Viewport {
  // Kept unrounded, so that a slow pan or pinch still adds up.
  #zoom;
  #x = 0;
  #y = 0;
  #fit;
  /** How things were before a close-up. @type {{side: number, pannable: boolean} | null} */
  #afar = null;
  /** The field's top left corner in the room: negative where it is cut off. */
  x = 0;
  y = 0;

  /**
   * @param {number} width the field's, in squares
   * @param {number} height
   * @param {Room} room
   */
  constructor(width, height, room) {
    const upright = Math.min(room.width / width, room.height / height);
    const sideways = Math.min(room.width / height, room.height / width);
    const { least, snug, roomy, most } = room.overview ? OVERVIEW : room.touch ? FINGER : MOUSE;
    const { ratio, asked } = room;
    const exact = Math.round((asked ?? 0) * ratio);
    const worthTurning = sideways > upright * CLEARLY_LARGER && !(exact && exact <= upright);
    this.width = width;
    this.height = height;
    this.room = room;
    /** Turned a quarter clockwise: the field's first row runs down the right edge. */
    this.turned = room.turned ?? (room.touch && worthTurning);
    this.columns = this.turned ? height : width;
    this.rows = this.turned ? width : height;
    this.#fit = Math.max(1, Math.floor(this.turned ? sideways : upright));
    const mayPan = room.interactive && !exact && !alwaysFits(width, height);
    /** Whether the field should fit, but its squares would be too small to play on. */
    this.cramped = mayPan && this.#fit < least * ratio;
    const fitted = Math.min(this.#fit, asked === null ? Infinity : Math.floor(most * ratio));
    this.side = this.#zoom = exact || (this.cramped ? Math.round(roomy * ratio) : fitted);
    /** Stays true when pinched down to fit, or there would be no pinching back. */
    this.pannable = this.side > this.#fit || (mayPan && this.#fit < snug * ratio);
    this.centreOn(this.columns / 2, this.rows / 2);
  }

  /** The part of the room that shows squares. */
  get pane() {
    return {
      left: Math.max(0, this.x),
      top: Math.max(0, this.y),
      width: Math.min(this.room.width, this.columns * this.side),
      height: Math.min(this.room.height, this.rows * this.side),
    };
  }

  /** The squares that show at least in part, in field coordinates. @returns {Block} */
  get visible() {
    const { x, y, side, room } = this;
    const left = Math.max(0, Math.floor(-x / side));
    const top = Math.max(0, Math.floor(-y / side));
    const right = Math.min(this.columns, Math.ceil((room.width - x) / side));
    const bottom = Math.min(this.rows, Math.ceil((room.height - y) / side));
    return this.turned
      ? { left: top, right: bottom, top: this.height - right, bottom: this.height - left }
      : { left, top, right, bottom };
  }

  /** A square's column and row as seen. @param {Cell} cell @returns {[number, number]} */
  place(cell) {
    const x = cell % this.width;
    const y = (cell - x) / this.width;
    return this.turned ? [this.height - 1 - y, x] : [x, y];
  }

  /** The square seen at this column and row. @param {number} column @param {number} row */
  cellIn(column, row) {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return null;
    return this.turned ? (this.height - 1 - column) * this.width + row : row * this.width + column;
  }

  /** The 3 x 3 block round a square as seen, row by row; null off the field. @param {Cell} cell */
  around(cell) {
    const [column, row] = this.place(cell);
    return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => this.cellIn(column + dx, row + dy)));
  }

  /** A square's top left corner in the pane. @param {Cell} cell @returns {[number, number]} */
  corner(cell) {
    const [column, row] = this.place(cell);
    return [column * this.side + Math.min(0, this.x), row * this.side + Math.min(0, this.y)];
  }

  /** The square at a point of the room. @param {number} x @param {number} y */
  cellAt(x, y) {
    if (x < 0 || y < 0 || x >= this.room.width || y >= this.room.height) return null;
    const { side } = this;
    return this.cellIn(Math.floor((x - this.x) / side), Math.floor((y - this.y) / side));
  }

  /** @param {number} dx @param {number} dy */
  panBy(dx, dy) {
    /** @type {(at: number, spare: number) => number} */
    const limit = (at, spare) => (spare >= 0 ? spare / 2 : clamp(at, spare, 0));
    this.#x = limit(this.#x + dx, this.room.width - this.columns * this.side);
    this.#y = limit(this.#y + dy, this.room.height - this.rows * this.side);
    this.x = Math.floor(this.#x);
    this.y = Math.floor(this.#y);
  }

  /** Zoom about a point of the room. @param {number} factor @param {number} x @param {number} y */
  zoomBy(factor, x, y) {
    const { ratio } = this.room;
    const least = Math.max(this.#fit, (this.room.overview ? OVERVIEW : ZOOM).least * ratio);
    this.#zoomTo(clamp(this.#zoom * factor, least, ZOOM.most * ratio), x, y);
  }

  /** Make these squares legible and show them; with none, zoom back out. @param {Cell[]} cells */
  closeInOn(cells) {
    const { width, height, ratio, asked } = this.room;
    const afar = this.#afar ?? { side: this.side, pannable: this.pannable };
    if (!cells.length) {
      this.#afar = null;
      this.pannable = afar.pannable;
      return this.#zoomTo(afar.side);
    }
    const [left, right] = extent(cells.map((cell) => this.place(cell)[0]));
    const [top, bottom] = extent(cells.map((cell) => this.place(cell)[1]));
    // The game's own field keeps still if it can.
    const steady = asked !== null && alwaysFits(this.width, this.height);
    if (afar.side < CLOSE_UP.under * ratio && !steady) {
      // A square to spare on each side shows what lies round them.
      const most = Math.min(width / (right - left + 2), height / (bottom - top + 2));
      this.#afar = afar;
      this.#zoomTo(Math.floor(clamp(most, afar.side, CLOSE_UP.most * ratio)));
      this.pannable = afar.pannable || this.side > this.#fit;
    }
    const { x, y, side } = this;
    const cutOff = x + left * side < 0 || x + right * side > width;
    if (cutOff || y + top * side < 0 || y + bottom * side > height) {
      this.centreOn((left + right) / 2, (top + bottom) / 2);
    }
  }

  /** Whether a close-up has left the squares larger than they would be. */
  get close() {
    return this.#afar !== null && this.side > this.#afar.side;
  }

  /** Stay as close as a viewport for another room was. @param {Viewport} other */
  keepCloseUpOf(other) {
    const side = Math.round((other.side / other.room.ratio) * this.room.ratio);
    if (!other.close || side <= this.side) return;
    this.#afar = { side: this.side, pannable: this.pannable };
    this.#zoomTo(side);
    this.pannable ||= side > this.#fit;
  }

  /** It changes whenever a square changes its place in the room. */
  get layout() {
    return `${[this.x, this.y, this.side, this.turned]}`;
  }

  /** A point of the room, in squares of the field. @type {(x: number, y: number) => Point} */
  toField(x, y) {
    const [column, row] = [(x - this.#x) / this.side, (y - this.#y) / this.side];
    return this.turned ? [row, this.height - column] : [column, row];
  }

  /** A point of the field, in columns and rows as seen. @type {(point: number[]) => Point} */
  asSeen([x, y]) {
    return this.turned ? [this.height - y, x] : [x, y];
  }

  /** The point of the field that is in the middle of the room. */
  get middle() {
    return this.toField(this.room.width / 2, this.room.height / 2);
  }

  set middle(point) {
    this.centreOn(...this.asSeen(point));
  }

  /** @param {number} column @param {number} row */
  centreOn(column, row) {
    const { room, side } = this;
    this.panBy(room.width / 2 - column * side - this.#x, room.height / 2 - row * side - this.#y);
  }

  /** Pan no further than it takes to show a square and its neighbours. @param {Cell} cell */
  reveal(cell) {
    const { room, side } = this;
    const [column, row] = this.place(cell);
    /** @type {(at: number, length: number) => number} */
    const shift = (at, length) => {
      const margin = Math.min(side, (length - side) / 2);
      return clamp(at, margin, length - side - margin) - at;
    };
    this.panBy(shift(this.x + column * side, room.width), shift(this.y + row * side, room.height));
  }

  /** @param {number} zoom a square's side */
  #zoomTo(zoom, x = this.room.width / 2, y = this.room.height / 2) {
    const growth = Math.round(zoom) / this.side - 1;
    this.#zoom = zoom;
    this.side = Math.round(zoom);
    this.panBy((this.#x - x) * growth, (this.#y - y) * growth);
  }
}

/** The first, and one past the last. @type {(places: number[]) => [number, number]} */
const extent = (places) => [Math.min(...places), Math.max(...places) + 1];

/** @param {Block} block @param {number} width the field's @param {(cell: Cell) => void} visit */
export function forEachCell({ left, top, right, bottom }, width, visit) {
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(y * width + x);
}
