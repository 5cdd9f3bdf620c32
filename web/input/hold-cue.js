/** A ring, wider than a fingertip, that closes in while a finger holds and bursts when it acts. */

import { add } from "../view/elements.js";

/** @import { Finger } from "./fingers.js" */

// A quick tap is over before its ring would show.
const QUIET_SHARE = 0.4;
const BURST_MS = 220;

export class HoldCues {
  /** @type {Map<Finger, HTMLElement>} */
  #rings = new Map();
  #parent;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /** @param {Finger[]} fingers those that are holding */
  show(fingers) {
    for (const [finger, ring] of this.#rings) {
      if (fingers.includes(finger)) continue;
      ring.remove();
      this.#rings.delete(finger);
    }
    for (const finger of fingers) {
      if (this.#rings.has(finger)) continue;
      const ring = this.#ring(finger.x, finger.y, "closing");
      ring.style.animationDelay = `${finger.holdMs * QUIET_SHARE}ms`;
      ring.style.animationDuration = `${finger.holdMs * (1 - QUIET_SHARE)}ms`;
      this.#rings.set(finger, ring);
    }
  }

  /** Burst the ring of a finger that has just held. */
  burst() {
    for (const { cell, x, y } of this.#rings.keys()) {
      if (cell !== null) continue;
      const ring = this.#ring(x, y, "burst");
      ring.style.animationDuration = `${BURST_MS}ms`;
      setTimeout(() => ring.remove(), BURST_MS);
    }
  }

  /** @param {number} x @param {number} y @param {string} phase */
  #ring(x, y, phase) {
    const ring = add(this.#parent, "div", `hold-cue ${phase}`);
    ring.style.left = `${x}px`;
    ring.style.top = `${y}px`;
    return ring;
  }
}
