/** A ring, wider than a fingertip, that closes in while a finger holds and bursts when it acts. */

import { h } from "../dom.js";

/** @import { Finger } from "./fingers.js" */

/** @param {HTMLElement} parent */
export function holdCues(parent) {
  /** @type {Map<Finger, HTMLElement>} */
  const rings = new Map();

  /** @param {Finger[]} holding @param {boolean} [held] whether those that left have just acted */
  return (holding, held) => {
    for (const [finger, ring] of rings) {
      if (holding.includes(finger)) continue;
      rings.delete(finger);
      ring.onanimationend = ({ animationName }) => animationName === "hold-burst" && ring.remove();
      if (held) ring.classList.add("burst");
      else ring.remove();
    }
    for (const finger of holding.filter((finger) => !rings.has(finger))) {
      const ring = parent.appendChild(h("div", { class: "hold-cue" }));
      ring.style.cssText = `left:${finger.x}px;top:${finger.y}px;--hold:${finger.holdMs}ms`;
      rings.set(finger, ring);
    }
  };
}
