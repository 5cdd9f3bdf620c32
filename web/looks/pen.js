/** Draws in a box 100 units a side, whatever its size in device pixels. */
export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context with its origin at the box's top left corner
   * @param {number} size the box's side in device pixels
   */
  constructor(context, size) {
    this.context = context;
    this.size = size;
    /** One device pixel, in units. */
    this.pixel = 100 / size;
    /** The width of the line between squares. */
    this.hairline = this.whole(2.5);
    context.scale(size / 100, size / 100);
    context.lineCap = context.lineJoin = "round";
  }

  /** The nearest pixel boundary. @param {number} units */
  snap(units) {
    return Math.round(units / this.pixel) * this.pixel;
  }

  /** A length of whole pixels, at least one. @param {number} units */
  whole(units) {
    return Math.max(this.pixel, this.snap(units));
  }

  /**
   * A rectangle with its edges on whole pixels.
   * @param {Paint} paint @param {number} x @param {number} y @param {number} width
   * @param {number} height @param {number | number[]} radius of the corners
   */
  box(paint, x = 0, y = 0, width = 100, height = 100, radius = 0) {
    const { context } = this;
    context.fillStyle = paint;
    context.beginPath();
    context.roundRect(this.snap(x), this.snap(y), this.whole(width), this.whole(height), radius);
    context.fill();
  }

  /** @param {Paint} paint @param {string} path in SVG notation */
  fill(paint, path) {
    this.context.fillStyle = paint;
    this.context.fill(new Path2D(path));
  }

  /** @param {Paint} paint @param {number} width @param {string} path in SVG notation */
  line(paint, width, path) {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
  }

  /**
   * A filled shape with an outline around it.
   * @param {Paint} paint @param {string} edge @param {number} width @param {string} path
   */
  shape(paint, edge, width, path) {
    this.line(edge, 2 * width, path);
    this.fill(paint, path);
  }

  /** A gradient from top to bottom. @param {string} top @param {string} bottom */
  fade(top, bottom) {
    return withStops(this.context.createLinearGradient(0, 0, 0, 100), top, bottom);
  }

  /** The shading of a ball lit from the top left. @param {string} lit @param {string} shaded */
  glow(lit, shaded) {
    return withStops(this.context.createRadialGradient(40, 40, 2, 48, 52, 40), lit, shaded);
  }

  /** Draw several times, turned evenly about the centre. @param {number} times @param {() => void} draw */
  around(times, draw) {
    for (let turn = 0; turn < times; turn++) this.moved(0, 0, 1, (360 * turn) / times, draw);
  }

  /**
   * Draw shifted, and scaled and turned about the centre.
   * @param {number} x @param {number} y @param {number} scale @param {number} degrees
   * @param {() => void} draw
   */
  moved(x, y, scale, degrees, draw) {
    const { context } = this;
    context.save();
    context.translate(50 + x, 50 + y);
    context.rotate((degrees * Math.PI) / 180);
    context.scale(scale, scale);
    context.translate(-50, -50);
    draw();
    context.restore();
  }
}

/** @typedef {string | CanvasGradient} Paint */

/** The path of a circle or an ellipse. @param {number} x @param {number} y @param {number} across */
export function oval(x, y, across, down = across) {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/** @param {CanvasGradient} gradient @param {string} first @param {string} last */
function withStops(gradient, first, last) {
  gradient.addColorStop(0, first);
  gradient.addColorStop(1, last);
  return gradient;
}
