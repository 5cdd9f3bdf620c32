import { loadLook } from "../../looks/index.js";
import { spriteSheet } from "../../looks/sprites.js";
import { add } from "../../view/elements.js";

const ROWS = ["01F", "12?", "F??"];
const SIDE_PX = 24;

/** @type {import("../render.js").Mount<import("../../contract.js").LookWidget>} */
export default function mountLook(element) {
  const canvas = add(element, "canvas", "");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const side = Math.round(SIDE_PX * devicePixelRatio);
  canvas.width = canvas.height = side * ROWS.length;
  let shown = "";
  return {
    async update({ looks: ids, scheme }) {
      if (scheme === shown) return;
      shown = scheme;
      const looks = await Promise.all(ids.map((id) => loadLook(id, scheme)));
      const scratch = document.createElement("canvas");
      let sheet;
      for (const [y, row] of ROWS.entries()) {
        if (looks[y]) sheet = spriteSheet(looks[y], side, scratch);
        for (const [x, sprite] of [...row].entries())
          sheet?.draw(context, sprite, x * side, y * side);
      }
      scratch.width = 0;
    },
    destroy() {
      canvas.width = 0;
    },
  };
}
