/** Paints a screen: the look, the field and the instruments. */

import { find } from "../dom.js";
import { Motion } from "../feedback/motion.js";
import { applyLook, darkScheme, loadLook } from "../looks/index.js";
import { FieldView } from "../view/field-view.js";
import { say } from "../words.js";
import { showBar } from "./bar.js";
import { surround } from "./surround.js";

/** @typedef {import("../contract.js").Screen} Screen */
/** @typedef {import("../looks/index.js").Look} Look */

export class Display {
  view = new FieldView(find("#field"), { label: say("page.field") });
  #motion = new Motion(this.view);
  #pressing = false;

  /**
   * @param {Screen} screen
   * @param {Look} look the one that the screen asks for, or one to wear until that comes
   */
  constructor(screen, look) {
    this.screen = screen;
    this.look = look;
    this.#wear(look);
    this.#changeLook();
    find("#intro").hidden = !screen.intro;
    surround(find("#field"), find("#field .field-pane"));
    darkScheme.addEventListener("change", () => this.#changeLook());
    addEventListener("resize", () => showBar(this.screen, this.look, this.#pressing, true));
  }

  /** @param {Screen} screen */
  show(screen) {
    const before = this.screen;
    this.screen = screen;
    const { view } = this;
    view.setSquareSize(screen.squareSize);
    view.setFlagMode(screen.flagMode);
    view.frame.root.classList.toggle("concealed", screen.concealed);
    view.show(screen.picture, screen.game);
    const byMove = screen.game === before.game && !before.concealed;
    this.#motion.show(before.picture.cells, screen.picture.cells, byMove ? this.look : null);
    showBar(screen, this.look, this.#pressing);
    const { dataset } = document.documentElement;
    if (dataset.game !== screen.phase) dataset.game = screen.phase;
    if (screen.look !== before.look || screen.scheme !== before.scheme) this.#changeLook();
  }

  /** @param {boolean} pressing */
  setPressing(pressing) {
    if (pressing === this.#pressing) return;
    this.#pressing = pressing;
    showBar(this.screen, this.look, pressing);
  }

  async #changeLook() {
    const { look: id, scheme } = this.screen;
    const look = await loadLook(id, scheme);
    const worn = look === this.look && id === document.documentElement.dataset.look;
    if (!worn && id === this.screen.look && scheme === this.screen.scheme) this.#wear(look);
  }

  /** @param {Look} look */
  #wear(look) {
    this.look = look;
    applyLook(look);
    document.documentElement.dataset.look = this.screen.look;
    this.view.setLook(look);
    showBar(this.screen, look, this.#pressing, true);
    dispatchEvent(new Event("look")); // for the fields in panels
  }
}
