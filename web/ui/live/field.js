import { attachInput } from "../../input/index.js";
import { announce } from "../../shell/notices.js";
import { FieldView } from "../../view/field-view.js";

/** @type {import("../render.js").Mount<import("../../contract.js").FieldWidget>} */
export default function mountField(element, widget, app) {
  const { label, upright } = widget;
  const view = new FieldView(element, { label, upright, interactive: Boolean(widget.onIntent) });
  const detach = new AbortController();
  view.setLook(app.look);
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
  return {
    update(latest) {
      widget = latest;
      view.show(widget.picture);
      view.setMarks(widget.marks ?? null);
    },
    destroy() {
      detach.abort();
      view.destroy();
    },
  };
}
