const TREMOR_PX = 4;

/** @type {import("../render.js").Mount<import("../../contract.js").ScrubberWidget>} */
export default function mountScrubber(element, widget) {
  let landedAt = 0;
  /** @type {(event: PointerEvent, landing: boolean) => void} */
  const report = ({ clientX }, landing) => {
    const { left, width } = element.getBoundingClientRect();
    landedAt = landing ? clientX : Infinity;
    widget.onTouch({ share: (clientX - left) / width, landing });
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    report(event, true);
  });
  element.addEventListener("pointermove", (event) => {
    const held = element.hasPointerCapture(event.pointerId);
    if (held && Math.abs(event.clientX - landedAt) >= TREMOR_PX) report(event, false);
  });
  return {
    update(latest) {
      widget = latest;
    },
  };
}
