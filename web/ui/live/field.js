import { attachInput } from "../../input/index.js";
import { announce } from "../../shell/notices.js";
import { FieldView } from "../../view/field-view.js";

/** @type {import("../render.js").Mount<import("../../contract.js").FieldWidget>} */
export default function mountField(element, widget, app) {
  const { label, upright } = widget;
  const view = new FieldView(element, { label, upright, interactive: Boolean(widget.onIntent) });
  const detach = new AbortController();
  let look = app.look;
  view.setLook(look);
  if (widget.onIntent) {
    attachInput(view, {
      onIntent: ({ kind, cell }) => cell !== null && widget.onIntent?.({ kind, cell }),
      onPress() {},
      announce,
      options: () => ({ ...app.screen.input, onContact: false, pointerKeys: false }),
      enabled: () => true,
      signal: detach.signal,
    });
  }
  element.addEventListener("focus", () => view.focus());
  element.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (!widget.onType || !view.grid || ctrlKey || metaKey || !/^[0-8?.*]$/.test(key)) return;
    const { cursor } = view.grid;
    widget.onType({ symbol: key, cell: cursor });
    view.focus((cursor + 1) % widget.picture.cells.length);
  });
  return {
    update(latest) {
      widget = latest;
      if (look !== app.look) view.setLook(app.look);
      look = app.look;
      view.show(widget.picture);
      view.setMarks(widget.marks ?? null);
    },
    destroy() {
      detach.abort();
      view.destroy();
    },
  };
}
