/** The coach's marks, on a canvas of their own over the squares. */

import { addCanvas, NOTHING, resize } from "../canvas.js";
import { say } from "../words.js";
import { drawArea, drawBadge, drawChance, drawGroup, inSquare, SHAPES } from "./mark-shapes.js";
import { drawTag, drawTrack } from "./track.js";

/** @import { Cell, Marks, Picture } from "../types.js" */
/** @import { Viewport } from "./viewport.js" */

const KINDS = /** @type {(keyof typeof SHAPES)[]} */ (Object.keys(SHAPES));

export class MarkLayer {
  #context;
  /** @type {Marks | null} */
  #marks = null;
  /** What to add to each cell's label. @type {Map<Cell, string>} */
  words = new Map();

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#context = addCanvas(parent, "field-marks");
  }

  /** @param {Marks | null} marks @returns {Cell[]} the cells whose description changed */
  set(marks) {
    const before = this.words;
    this.#marks = marks;
    this.words = new Map();
    const plain = KINDS.map((kind) => ({ cells: marks?.[kind] ?? [], label: say(`mark.${kind}`) }));
    for (const { cells, label } of [...(marks?.odds ?? []), ...plain, ...(marks?.groups ?? [])]) {
      for (const cell of cells) this.words.set(cell, `${this.words.get(cell) ?? ""}, ${label}`);
    }
    const touched = new Set([...before.keys(), ...this.words.keys()]);
    return [...touched].filter((cell) => before.get(cell) !== this.words.get(cell));
  }

  /** @param {Viewport} viewport @param {Picture} picture */
  paint(viewport, picture) {
    const context = this.#context;
    const marks = this.#marks;
    context.canvas.hidden = !marks;
    // An emptied canvas leaves nothing to read during a pause.
    resize(context.canvas, marks ? viewport.pane : NOTHING);
    if (!marks) return;
    context.clearRect(0, 0, viewport.pane.width, viewport.pane.height);
    if (marks.area?.length) drawArea(context, viewport, marks.area);
    const written = marks.odds?.filter(({ figure }) => figure) ?? [];
    for (const odds of written) {
      for (const cell of odds.cells) drawChance(context, viewport, picture, cell, odds);
    }
    /** Those with something to read on them, which a sign must not cover. */
    const taken = new Set(written.flatMap(({ chance, cells }) => (chance < 1 ? cells : [])));
    for (const group of marks.groups ?? []) drawGroup(context, viewport, group);
    for (const kind of KINDS) {
      for (const cell of marks[kind] ?? []) {
        const small = taken.has(cell) || picture.cells[cell] === "F";
        inSquare(context, viewport, cell, () => SHAPES[kind](context, small));
      }
    }
    for (const group of marks.groups ?? []) drawBadge(context, viewport, group);
    for (const tag of marks.tags ?? []) drawTag(context, viewport, tag);
    if (marks.track?.trail.length) drawTrack(context, viewport, marks.track);
  }
}
