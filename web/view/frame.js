/** The sunken frame: it measures the room, and sets the pane in it on whole device pixels. */

import { h } from "../dom.js";

/** @import { Viewport } from "./viewport.js" */

const FRAME_PX = 3;
const SIDES = ["left", "top", "right", "bottom"];

/** Moving the window to another monitor changes only the pixel ratio, and that counts as a resize. */
function watchPixelRatio() {
  const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  present.addEventListener("change", () => dispatchEvent(new Event("resize")), { once: true });
  present.addEventListener("change", watchPixelRatio, { once: true });
}
watchPixelRatio();

export class Frame {
  #edge = 0;
  #ratio = 1;
  #more = SIDES.map((side) => h("div", { class: `field-more ${side}` }));
  #border = h("div", { class: "field-frame" });
  pane = h("div", { class: "field-pane" }, ...this.#more);
  root = h("div", { class: "field" }, this.#border, this.pane);
  #observer;

  /**
   * @param {HTMLElement} host
   * @param {() => void} onChange called when the room may differ
   * @param {AbortSignal} signal ends the watching
   */
  constructor(host, onChange, signal) {
    this.#observer = new ResizeObserver(onChange);
    this.#observer.observe(host.appendChild(this.root));
    addEventListener("resize", () => devicePixelRatio !== this.#ratio && onChange(), { signal });
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** The room inside the frame, in device pixels; null while there is none. */
  measure() {
    // Unlike a bounding box, the computed size ignores a dialog's opening animation.
    const style = getComputedStyle(this.root);
    const ratio = devicePixelRatio;
    this.#ratio = ratio;
    this.#edge = Math.round(FRAME_PX * ratio);
    const width = Math.floor(Number.parseFloat(style.width) * ratio) - 2 * this.#edge;
    const height = Math.floor(Number.parseFloat(style.height) * ratio) - 2 * this.#edge;
    return this.root.offsetWidth && width > 0 && height > 0 ? { width, height, ratio } : null;
  }

  /** A point of the window as a point of the room.
   * @param {number} clientX
   * @param {number} clientY
   * @returns {[number, number]}
   */
  toRoom(clientX, clientY) {
    const { left, top } = this.root.getBoundingClientRect();
    /** @type {(at: number, origin: number) => number} */
    const convert = (at, origin) =>
      at * this.#ratio - Math.round(origin * this.#ratio) - this.#edge;
    return [convert(clientX, left), convert(clientY, top)];
  }

  /** @param {Viewport} viewport */
  fit({ pane, x, y, side, columns, rows }) {
    const { left, top } = this.root.getBoundingClientRect();
    const [rootX, rootY] = this.toRoom(left, top);
    const lengths = { ...pane, left: pane.left - rootX, top: pane.top - rootY };
    for (const [name, length] of Object.entries(lengths)) {
      for (const { style } of [this.pane, this.#border]) {
        style.setProperty(name, `${length / this.#ratio}px`);
      }
    }
    this.#border.style.setProperty("--edge", `${this.#edge / this.#ratio}px`);
    const cut = [x < 0, y < 0, x + columns * side > pane.left + pane.width];
    cut.push(y + rows * side > pane.top + pane.height);
    for (const [index, element] of this.#more.entries()) element.hidden = !cut[index];
  }

  /** Be told of the next room there is, even if it is the size that the observer last saw. */
  awaitRoom() {
    this.#observer.unobserve(this.root);
    this.#observer.observe(this.root);
  }
}
