/** Runs a move's painting once, unseen, since code is several times slower the first time. */

import { h } from "../dom.js";
import { Motion } from "../feedback/motion.js";
import { FieldView } from "../view/field-view.js";

/** An opening, then a flag. It is gone before the next frame. */
const PICTURES = ["??????", "01?02?", "01F02?", "??????"];

/** @param {import("../looks/index.js").Look} look */
export function rehearse(look) {
  const host = document.body.appendChild(h("div"));
  host.style.cssText = "position:fixed;top:0;left:0;width:99px;height:99px;visibility:hidden";
  const view = new FieldView(host, { label: "" });
  const motion = new Motion(view);
  view.setLook(look);
  for (const cells of PICTURES) {
    const before = view.picture.cells || cells;
    view.setPressed([2]);
    view.show({ width: 3, height: 2, cells });
    motion.show(before, cells, look);
  }
  view.destroy();
  host.remove();
}
