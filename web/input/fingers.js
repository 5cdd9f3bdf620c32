/**
 * Fingers and pens to taps, holds and drags, as a pure state machine. Each finger acts by itself,
 * on the square where it landed, and is judged by its events' timestamps.
 */

/** @import { Intent, Cell } from "../types.js" */

/** @typedef {{id: number, x: number, y: number, at: number}} Contact in CSS pixels */

/**
 * The terms on which a finger lands.
 * @typedef {object} Landing
 * @property {Cell | null} cell null where it can only pan
 * @property {number} holdMs 0 for no holding
 * @property {boolean} onContact
 * @property {boolean} pannable
 * @property {number} side a square's, in CSS pixels
 */

/**
 * `cell` turns null once the finger has acted or lost its chance to.
 * @typedef {Contact & Landing & {last: Contact, crowded: boolean, longPress: boolean}} Finger
 */

/** @typedef {{dx: number, dy: number, zoom: number, x: number, y: number, at: number}} Drag */

/**
 * @typedef {object} Listener
 * @property {(intent: Intent) => void} emit
 * @property {(drag: Drag) => void} drag
 * @property {(at: number) => void} dragEnd
 */

const PAN_SLOP_PX = 10;
const SLIDE_SLOP_PX = 32;
// Ticks this far apart mean that the page stalled, and that a lift may be waiting in the queue.
const STALL_MS = 80;
const AFTER_STALL_MS = 100;
// A hold that takes this long may open a square, so the system's long press must not cut it short.
const OPENING_HOLD_MS = 450;
const MENU_AFTER_CANCEL_MS = 200;

export class Fingers {
  /** @type {Map<number, Finger>} */
  #down = new Map();
  /** @type {{finger: Finger, at: number} | null} */
  #cancelled = null;
  #dragging = false;
  #lastTick = 0;
  #trustedFrom = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** The fingers that may yet act. */
  get pressing() {
    return /** @type {(Finger & {cell: Cell})[]} */ (
      [...this.#down.values()].filter(({ cell }) => cell !== null)
    );
  }

  /** The fingers that will hold if they stay. */
  get holding() {
    return this.pressing.filter(({ holdMs, crowded }) => holdMs && !crowded);
  }

  /** @param {number} id */
  has(id) {
    return this.#down.has(id);
  }

  /** @param {Contact} contact @param {Landing} landing */
  land(contact, landing) {
    if (!this.holding.length) this.#lastTick = contact.at;
    const finger = { ...contact, ...landing, last: contact, crowded: false, longPress: false };
    this.#down.set(contact.id, finger);
    this.#cancelled = null;
    if (this.#dragging) finger.cell = null;
    if (!landing.pannable) {
      if (landing.onContact) this.#act(finger, "tap", contact.at);
    } else if (this.#down.size > 1) {
      // Fingers that rest together here are about to pinch, not holding.
      for (const each of this.#down.values()) each.crowded = true;
    }
  }

  /** @param {Contact} contact */
  move(contact) {
    const finger = this.#down.get(contact.id);
    if (!finger) return;
    const travel = Math.hypot(contact.x - finger.x, contact.y - finger.y);
    if (!finger.pannable) {
      // A fast finger smears; one that slides well away has changed its mind.
      if (travel > Math.max(finger.side, SLIDE_SLOP_PX)) finger.cell = null;
      return;
    }
    if (travel > PAN_SLOP_PX && !this.#dragging) {
      this.#dragging = true;
      for (const each of this.#down.values()) each.cell = null;
    }
    const before = this.#grip();
    finger.last = contact;
    if (!this.#dragging) return;
    const { x, y, spread } = this.#grip();
    const zoom = before.spread && spread ? spread / before.spread : 1;
    this.#listener.drag({ dx: x - before.x, dy: y - before.y, zoom, x, y, at: contact.at });
  }

  /** @param {Contact} contact */
  lift(contact) {
    const finger = this.#down.get(contact.id);
    if (!finger) return;
    const { at } = contact;
    if (contact.x !== finger.last.x || contact.y !== finger.last.y) this.move(contact);
    this.#remove(finger, at);
    if (hasHeld(finger, at)) return this.#holdIfDue(finger, at);
    this.#act(finger, "tap", at);
    // That was a tap, not half of a pinch, so a finger left alone may hold after all.
    if (this.#down.size === 1) for (const other of this.#down.values()) other.crowded = false;
  }

  /** The browser took a finger away. @param {number} id @param {number} at */
  cancel(id, at) {
    const finger = this.#down.get(id);
    if (!finger) return;
    this.#remove(finger, at);
    this.#cancelled = { finger, at };
    if (finger.longPress) this.#holdIfDue(finger, at);
  }

  /** Android's `contextmenu`, which may come just before or after a cancel. @param {number} at */
  longPress(at) {
    const cancelled = this.#cancelled;
    if (cancelled && at - cancelled.at < MENU_AFTER_CANCEL_MS) {
      cancelled.finger.longPress = true;
      this.#holdIfDue(cancelled.finger, at);
    } else {
      const [oldest] = this.#down.values();
      if (oldest) oldest.longPress = true;
    }
  }

  /** Call this every frame or so while a finger is holding. @param {number} now */
  tick(now) {
    if (now - this.#lastTick > STALL_MS) this.#trustedFrom = now + AFTER_STALL_MS;
    this.#lastTick = now;
    if (now < this.#trustedFrom) return;
    for (const finger of this.holding) {
      if (now - finger.at >= finger.holdMs) this.#act(finger, "hold", now);
    }
  }

  /** Forget every finger, so that none acts. */
  reset() {
    this.#down.clear();
    this.#cancelled = null;
    this.#dragging = false;
  }

  /** @param {Finger} finger @param {number} at */
  #holdIfDue(finger, at) {
    if (hasHeld(finger, at) && !finger.crowded) this.#act(finger, "hold", at);
  }

  /** @param {Finger} finger @param {"tap" | "hold"} kind @param {number} at */
  #act(finger, kind, at) {
    const { cell } = finger;
    finger.cell = null;
    if (cell !== null) this.#listener.emit({ kind, cell, at });
  }

  /** @param {Finger} finger @param {number} at */
  #remove(finger, at) {
    this.#down.delete(finger.id);
    if (this.#down.size || !this.#dragging) return;
    this.#dragging = false;
    this.#listener.dragEnd(at);
  }

  /** The fingers' centre, and how far they are from it on average. */
  #grip() {
    const points = [...this.#down.values()].map(({ last }) => last);
    /** @type {(of: (point: Contact) => number) => number} */
    const mean = (of) => points.reduce((sum, point) => sum + of(point), 0) / points.length;
    const x = mean((point) => point.x);
    const y = mean((point) => point.y);
    return { x, y, spread: mean((point) => Math.hypot(point.x - x, point.y - y)) };
  }
}

/** @param {Finger} finger @param {number} now */
function hasHeld({ holdMs, at, longPress }, now) {
  if (!holdMs) return false;
  if (!longPress) return now - at >= holdMs;
  return holdMs < OPENING_HOLD_MS || now - at >= OPENING_HOLD_MS;
}
