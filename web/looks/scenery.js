/** Backdrops: drawings that CSS repeats and pins, so they fill any screen without stretching. */

/** @param {number} width @param {number} height @param {string} where as CSS says it @param {string} markup */
export function layer(width, height, where, markup) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`;
  return `url("data:image/svg+xml,${encodeURIComponent(`${svg}${markup}</svg>`)}") ${where}`;
}

/** @param {string} colour @param {string} outline @param {number} opacity */
export function path(colour, outline, opacity = 1) {
  return `<path fill="${colour}" opacity="${opacity}" d="${outline}"/>`;
}

/** A copy at each spot. @param {string} markup @param {[x: number, y: number, scale: number][]} spots */
export const placed = (markup, ...spots) =>
  spots
    .map(([x, y, scale]) => `<g transform="translate(${x} ${y}) scale(${scale})">${markup}</g>`)
    .join("");

/** A sun or a moon, centred so many percent across. @param {number} x @param {number} y @param {string} markup */
export function inSky(x, y, markup) {
  const where = `calc(${x}% + ${2 * x - 100}px) ${y - 100}px no-repeat`;
  return layer(200, 200, where, placed(markup, [100, 100, 1]));
}

/**
 * Spread things over a square, evenly but with no rows to see, by the R2 sequence.
 * @param {number} count @param {number} side
 * @param {(x: number, y: number, index: number) => string} draw
 */
export function scattered(count, side, draw) {
  const margin = 24;
  /** @param {number} turns */
  const along = (turns) => Math.round(margin + (turns % 1) * (side - 2 * margin));
  return Array.from({ length: count }, (_, index) =>
    draw(along(0.1 + index * 0.754878), along(0.3 + index * 0.56984), index),
  ).join("");
}
