import { addCanvas } from "../../canvas.js";
import { loadLook } from "../../looks/index.js";
import { spriteSheet } from "../../looks/sprites.js";

const ROWS = ["01F", "12?", "F??"];
const SIDE_PX = 24;

/** @type {import("../render.js").Mount<import("../../contract.js").LookWidget>} */
export default function mountLook(element) {
  const context = addCanvas(element);
  const side = Math.round(SIDE_PX * devicePixelRatio);
  context.canvas.width = context.canvas.height = side * ROWS.length;
  let shown = "";
  return {
    async update({ looks: ids, scheme }) {
      if (scheme === shown) return;
      shown = scheme;
      const looks = await Promise.all(ids.map((id) => loadLook(id, scheme)));
      const scratch = document.createElement("canvas");
      for (const [y, row] of ROWS.entries()) {
        const sheet = spriteSheet(looks[y] ?? looks.at(-1), side, scratch);
        for (const [x, name] of [...row].entries()) sheet.draw(context, name, x * side, y * side);
      }
      scratch.width = 0;
    },
    destroy() {
      context.canvas.width = 0;
    },
  };
}
