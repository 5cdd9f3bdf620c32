/**
 * Tells the stylesheet how much of its room the field has left over, so that the bar can hug the
 * field and the dock and the figures can use the rest. The room never depends on the answer.
 */

// In rem: the least that the dock needs in each place, and the figures, and the scores.
const DOCK = { below: 11.5, beside: 12, row: 52 };
const FIGURES = 12;
const SCORES = 3.25;

/** @param {HTMLElement} room @param {HTMLElement} field */
export function surround(room, field) {
  const root = document.documentElement;
  const touch = matchMedia(
    "(pointer: coarse) and (orientation: portrait) and (20rem <= width < 56rem)",
  );
  const observer = new ResizeObserver(() => {
    const rem = Number.parseFloat(getComputedStyle(root).fontSize);
    const { offsetWidth: width, offsetHeight: height } = field;
    const above = (room.offsetHeight - height) >> 1;
    const aside = (room.offsetWidth - width) >> 1;
    for (const [name, length] of Object.entries({ width, height, above, aside })) {
      root.style.setProperty(`--field-${name}`, `${length}px`);
    }
    let dock = "row";
    if (above >= DOCK.below * rem) dock = "below";
    else if (width < DOCK.row * rem && aside >= DOCK.beside * rem) dock = "beside";
    const spare = room.offsetWidth - Math.max(width, dock === "row" ? DOCK.row * rem : 0);
    root.dataset.dock = dock;
    root.dataset.scores = above >= SCORES * rem && touch.matches ? "above" : "below";
    root.dataset.figures = spare >= FIGURES * rem ? "beside" : "bar";
  });
  observer.observe(room);
  observer.observe(field);
}
