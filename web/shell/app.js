/** The one way to Python, and the showing of what comes back. */

import { framed, nextTask } from "../dom.js";
import { perform } from "../effects/index.js";
import { Engine } from "../engine/engine.js";
import { pointerPath } from "../input/path.js";
import { announce } from "../notices.js";
import { steppedBack } from "../ui/dialog.js";
import { draw, drawNothing, opensPanel } from "../ui/places.js";

/** @import { Call, Commands, Reply, Screen } from "../contract.js" */

export class App {
  #path;
  #query = location.search;
  /** Shows at once what is waiting for a task of its own. @type {(value?: unknown) => void} */
  #hurry = () => {};
  /** @type {Set<(reply: Reply, before: Screen) => void>} */
  #listeners = new Set();

  /**
   * @param {import("../engine/page.js").Python} python
   * @param {import("./display.js").Display} display
   */
  constructor(python, display) {
    this.engine = new Engine(python, (reply) => this.#show(reply));
    this.display = display;
    this.view = display.view;
    this.#path = pointerPath(this.view);
    // A key, a press or Back must meet the panel that is on its way, not the one that it will cover.
    for (const type of ["keydown", "pointerdown", "popstate"])
      addEventListener(type, () => this.#hurry(), true);
    // A step back, as when a panel closes, brings back the address as it was.
    addEventListener("popstate", () => this.#writeAddress(this.display.screen.game));
    addEventListener("popstate", steppedBack); // last: Chromium calls these in this order
  }

  /**
   * @template {keyof Commands} Name
   * @param {Name} name
   * @param {Commands[Name]} args
   * @param {number} [at] when the player acted, if not now
   */
  call(name, args, at) {
    this.engine.call(/** @type {Call} */ ({ name, args }), at);
  }

  /** @param {import("../types.js").Intent} intent */
  intend({ kind, cell, at }) {
    this.call("intend", { kind, cell, path: this.#path.take(at) }, at);
  }

  /** @param {(reply: Reply, before: Screen) => void} listener called after each reply is shown */
  onReply(listener) {
    this.#listeners.add(listener);
  }

  /** @param {Reply} reply @returns {Promise<void> | void} a promise if it is not all shown yet */
  #show(reply) {
    const before = this.display.screen;
    const { game } = reply.screen;
    // With the link gone from the address, a reload resumes the game instead of restarting it.
    this.#query = reply.query ?? location.search;
    if (this.#query !== location.search || (this.#query && history.state?.game !== game)) {
      this.#writeAddress(game);
    }
    if (reply.result && framed) parent.postMessage(reply.result, "*");
    this.#path.follow(reply.screen, before);
    this.display.show(reply.screen);
    if (reply.fresh) drawNothing();
    if (reply.fresh || reply.marks !== undefined) {
      this.view.setMarks(reply.marks ?? null);
      this.view.keepPressed(reply.marks?.waiting ?? null);
    }
    // A panel that opens, or leaves a new field behind, makes the browser restyle the whole page.
    const heavy = reply.drawings?.some(
      (one) => opensPanel(one) || (one.place === "panel" && game !== before.game),
    );
    if (!heavy || reply.fresh) return this.#showViews(reply, before);
    return new Promise((due) => {
      this.#hurry = due;
      nextTask().then(due);
    }).then(() => this.#showViews(reply, before));
  }

  /** @param {string} game */
  #writeAddress(game) {
    history.replaceState({ game }, "", location.pathname + this.#query);
  }

  /** @param {Reply} reply @param {Screen} before */
  #showViews(reply, before) {
    if (reply.drawings) draw(this.#revived(reply.drawings), this);
    if ("cursor" in reply) dispatchEvent(new CustomEvent("cursor", { detail: reply.cursor }));
    if (reply.said) announce(reply.said);
    for (const asked of reply.effects ?? []) perform(asked, this);
    for (const listener of this.#listeners) listener(reply, before);
  }

  /**
   * Turns each of Python's references to a handler into a function that calls it.
   * @param {any} value
   */
  #revived(value) {
    if (value?.handler) {
      const [owner, index] = value.handler;
      return (/** @type {unknown[]} */ ...values) => this.call("handle", { owner, index, values });
    }
    if (typeof value === "object") for (const key in value) value[key] = this.#revived(value[key]);
    return value;
  }
}
