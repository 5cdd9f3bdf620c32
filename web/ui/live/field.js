import { attachInput } from "../../input/index.js";
import { FieldView } from "../../view/field-view.js";

/** @import { FieldWidget } from "../../contract.js" */

/**
 * A field that follows the page's look. It pans and reads out like the real one.
 * @param {HTMLElement} element
 * @param {import("../../shell/app.js").App} app
 * @param {ConstructorParameters<typeof FieldView>[1]} options
 * @param {() => FieldWidget} [latest] for one that takes moves
 */
export function fieldInPanel(element, app, options, latest) {
  const view = new FieldView(element, options);
  view.setLook(app.display.look);
  addEventListener("look", () => view.setLook(app.display.look), { signal: view.signal });
  if (!view.grid) return view;
  attachInput(view, {
    onIntent: ({ kind, cell }) => cell !== null && latest?.().onIntent?.({ kind, cell }),
    read: (asked) => app.call("read", asked),
    options() {
      const holdMs = latest?.().painting ? 0 : app.display.screen.input.holdMs;
      return { ...app.display.screen.input, holdMs, onContact: false, pointerKeys: false };
    },
    enabled: () => Boolean(latest),
  });
  return view;
}

/** @type {import("../render.js").Mount<FieldWidget>} */
export default function mountField(element, widget, app) {
  const { label, upright, onIntent } = widget;
  const turned = () => (upright ? false : widget.turnsAs && app.view.wouldTurn(...widget.turnsAs));
  const options = { label, turned, interactive: Boolean(onIntent), overview: upright };
  const view = fieldInPanel(element, app, options, () => widget);
  /** Where a stroke of the brush has got to. @type {number | null} */
  let brushed = null;
  element.addEventListener("pointerdown", ({ clientX, clientY, pointerType }) => {
    const pans = pointerType !== "mouse" && view.viewport?.pannable;
    brushed = widget.painting && !pans ? view.cellAt(clientX, clientY) : null;
  });
  element.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
    if (buttons !== 1) brushed = null;
    if (brushed === null) return;
    const [from, to] = [brushed, view.cellAt(clientX, clientY)];
    if (to === null || to === from) return;
    brushed = to;
    for (const cell of [from, to]) widget.onIntent?.({ kind: "tap", cell });
  });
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
      view.setFlagMode(Boolean(widget.flagMode));
      if (view.grid) view.grid.origin = widget.picture.origin ?? [0, 0];
      view.show(widget.picture);
      view.setMarks(widget.marks ?? null);
    },
    destroy: () => view.destroy(),
  };
}
