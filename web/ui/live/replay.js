import { attachInput } from "../../input/index.js";
import { add, resize } from "../../view/elements.js";
import { FieldView } from "../../view/field-view.js";

/** @import { ReplayWidget, Track } from "../../contract.js" */
/** @import { Viewport } from "../../view/viewport.js" */

const ARROW = new Path2D("M0 0V17L4.2 13.2L7 19.5L9.8 18.3L7 12.2H12.4Z");

/** @type {import("../render.js").Mount<ReplayWidget>} */
export default function mountReplay(element, widget, app) {
  // As in play. By its own room, it would turn whenever a tab leaves it more or less.
  const turned = () => app.view.wouldTurn(widget.picture.width, widget.picture.height);
  const view = new FieldView(element, { label: widget.label, overview: true, turned });
  const canvas = add(view.frame.pane, "canvas", "field-marks replay-layer");
  canvas.ariaHidden = "true";
  const detach = new AbortController();
  attachInput(view, {
    onIntent() {},
    onPress() {},
    read: (asked) => app.call("read", asked),
    options: () => ({ ...app.screen.input, holdMs: 0, pointerKeys: false }),
    enabled: () => false,
    signal: detach.signal,
  });
  view.setLook(app.look);
  addEventListener("look", () => view.setLook(app.look), { signal: detach.signal });
  view.onRedraw = () => view.viewport && paint(canvas, view.viewport, widget);
  view.onLayout = () => widget.follow !== null && view.scrollTo(widget.follow);
  return {
    update(latest) {
      const moved = latest.follow !== widget.follow;
      widget = latest;
      view.show(widget.picture);
      view.setMarks(widget.marks);
      if (moved) view.onLayout();
      view.onRedraw();
    },
    destroy() {
      detach.abort();
      view.destroy();
    },
  };
}

/** @param {HTMLCanvasElement} canvas @param {Viewport} viewport @param {ReplayWidget} widget */
function paint(canvas, viewport, { track, tags }) {
  const { side, pane } = viewport;
  canvas.hidden = !track && !tags.length;
  if (canvas.hidden) return;
  resize(canvas, pane);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  context.clearRect(0, 0, pane.width, pane.height);
  context.font = `700 ${0.5 * side}px system-ui, sans-serif`;
  context.textAlign = "center";
  for (const { cell, text, good } of tags) {
    const [x, y] = viewport.corner(cell);
    context.fillStyle = good ? "#0b6b35" : "#b3122b";
    context.fillRect(x + 0.06 * side, y + 0.06 * side, 0.88 * side, 0.88 * side);
    context.fillStyle = "#fff";
    context.fillText(text, x + side / 2, y + 0.68 * side, 0.8 * side);
  }
  if (track?.trail.length) paintTrack(context, viewport, track);
}

/** @param {CanvasRenderingContext2D} context @param {Viewport} viewport @param {Track} track */
function paintTrack(context, viewport, { trail, earlier, pauses }) {
  const { side, room, turned, height } = viewport;
  /** @type {(point?: number[]) => [number, number]} */
  const seen = ([x = 0, y = 0] = []) => [(turned ? height - y : x) * side, (turned ? x : y) * side];
  /** @type {(points: number[][], width: number) => void} */
  const line = (points, width) => {
    context.lineWidth = width * room.ratio;
    context.stroke(new Path2D(`M${points.map(seen).join("L")}`));
  };
  context.translate(Math.min(0, viewport.x), Math.min(0, viewport.y));
  context.lineCap = context.lineJoin = "round";
  context.strokeStyle = "#e6238cb0";
  context.fillStyle = "#e6238c48";
  for (const pause of pauses) {
    context.beginPath();
    context.arc(...seen(pause), pause[2] * side, 0, 2 * Math.PI);
    context.fill();
  }
  if (earlier.length) line(earlier, 1);
  line(trail, 2.5);
  context.transform(room.ratio, 0, 0, room.ratio, ...seen(trail.at(-1)));
  context.lineWidth = 1.25;
  context.fillStyle = "#fff";
  context.strokeStyle = "#000";
  context.fill(ARROW);
  context.stroke(ARROW);
}
