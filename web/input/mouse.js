/**
 * Mouse buttons to intents, as a pure state machine. It gives one intent for each click that speed
 * players count, so a two-button chord is one click, and flagging into a chord is two.
 */

/** @import { Intent, Cell } from "../types.js" */

// The bits of a pointer event's `buttons`.
export const LEFT = 1;
export const RIGHT = 2;
export const MIDDLE = 4;
const BOTH = LEFT | RIGHT;

export class Mouse {
  buttons = 0;
  /** @type {Cell | null} */
  #cell = null;
  /** After a chord, letting go of the other button does nothing. */
  #spent = false;
  /** A right press that flagged nothing waits here, as it may be the start of a chord.
   * @type {{cell: Cell | null} | null} */
  #waiting = null;
  #emit;
  #isOpen;

  /** @param {(intent: Intent) => void} emit @param {(cell: Cell) => boolean} isOpen */
  constructor(emit, isOpen) {
    this.#emit = emit;
    this.#isOpen = isOpen;
  }

  /** What to show pressed: one square, or the block round it for a chord. */
  get press() {
    const cell = this.#cell;
    const block = (this.buttons & BOTH) === BOTH || (this.buttons & MIDDLE) !== 0;
    const single = this.buttons & LEFT && !this.#spent;
    return cell !== null && (block || single) ? { cell, block } : null;
  }

  /** @param {number} buttons those now down @param {Cell | null} cell @param {number} at */
  update(buttons, cell, at) {
    this.#cell = cell;
    for (const button of [LEFT, RIGHT, MIDDLE]) {
      if (!((buttons ^ this.buttons) & button)) continue;
      this.buttons ^= button;
      if (buttons & button) this.#down(button, cell, at);
      else this.#up(button, cell, at);
    }
  }

  cancel() {
    this.buttons = 0;
    this.#spent = false;
    this.#waiting = null;
  }

  /** @param {number} button @param {Cell | null} cell @param {number} at */
  #down(button, cell, at) {
    if (button !== RIGHT || this.buttons & LEFT) return;
    if (cell === null || this.#isOpen(cell)) this.#waiting = { cell };
    else this.#emit({ kind: "secondary", cell, at });
  }

  /** @param {number} button @param {Cell | null} cell @param {number} at */
  #up(button, cell, at) {
    if (button === MIDDLE) return this.#emit({ kind: "chord", cell, at });
    const spent = this.#spent;
    const waiting = this.#waiting;
    this.#spent = (this.buttons & BOTH) !== 0;
    this.#waiting = null;
    if (this.#spent) {
      if (cell !== null) this.#emit({ kind: "chord", cell, at });
    } else if (waiting) this.#emit({ kind: "secondary", cell: waiting.cell, at });
    else if (button === LEFT && !spent) this.#emit({ kind: "click", cell, at });
  }
}
