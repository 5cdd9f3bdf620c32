import { fieldInPanel } from "./field.js";

/** @type {import("../render.js").Mount<import("../../contract.js").ReplayWidget>} */
export default function mountReplay(element, widget, app) {
  // As in play. By its own room, it would turn whenever a tab leaves it more or less.
  const turned = () => app.view.wouldTurn(widget.picture.width, widget.picture.height);
  const view = fieldInPanel(element, app, { label: widget.label, overview: true, turned });
  const follow = () => widget.follow !== null && view.scrollTo(widget.follow);
  view.addEventListener("layout", follow);
  return {
    update(latest) {
      const { picture, marks, track, tags } = latest;
      const moved = latest.follow !== widget.follow;
      widget = latest;
      view.show(picture);
      view.setMarks(track || tags.length ? { ...marks, track, tags } : marks);
      if (moved) follow();
    },
    destroy: () => view.destroy(),
  };
}
