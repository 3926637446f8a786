// Drawing on a canvas, in CSS pixels.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {(context: CanvasRenderingContext2D) => void} Path */

/**
 * @typedef {object} Line
 * @property {string} colour
 * @property {number} width
 * @property {string} [rim] A colour on both sides, to set the line off from any shade.
 * @property {number[]} [dash]
 */

export class Pen {
  /** @param {HTMLCanvasElement} [canvas] */
  constructor(canvas = document.createElement("canvas")) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @type {(width: number, height: number) => void} Clears the canvas too. */
  resize(width, height) {
    const { canvas, context } = this;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineJoin = "round";
    context.lineCap = "round";
  }

  /** @type {(line: Line, path: Path) => void} */
  stroke({ colour, width, rim, dash = [] }, path) {
    const { context } = this;
    context.beginPath();
    path(context);
    context.setLineDash(dash);
    if (rim) {
      context.strokeStyle = rim;
      context.lineWidth = width + 2;
      context.stroke();
    }
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
    context.setLineDash([]);
  }

  /** @type {(colour: string | CanvasGradient, path: Path) => void} */
  fill(colour, path) {
    const { context } = this;
    context.beginPath();
    path(context);
    context.fillStyle = colour;
    context.fill();
  }

  /** @type {(size: number, weight?: number) => void} */
  setFont(size, weight = 600) {
    this.context.font = `${weight} ${size}px system-ui, sans-serif`;
  }

  /** @type {(text: string, at: Point, colour: string, room?: number) => void} */
  write(text, { x, y }, colour, room) {
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y, room);
  }
}

/** @type {(context: CanvasRenderingContext2D, middle: Point, radius: number) => void} */
export function circle(context, { x, y }, radius) {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @type {(context: CanvasRenderingContext2D, middle: Point, side: number, radius?: number) => void} */
export function square(context, { x, y }, side, radius = 0) {
  context.roundRect(x - side / 2, y - side / 2, side, side, radius);
}

/** @type {(context: CanvasRenderingContext2D, tip: Point, angle: number, length: number) => void} */
export function arrowhead(context, { x, y }, angle, length) {
  for (const turn of [-0.55, 0.55]) {
    context.moveTo(x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn));
    context.lineTo(x, y);
  }
}

/** @type {(context: CanvasRenderingContext2D, tail: Point, tip: Point, head: number) => void} */
export function arrowLine(context, tail, tip, head) {
  context.moveTo(tail.x, tail.y);
  context.lineTo(tip.x, tip.y);
  arrowhead(context, tip, Math.atan2(tip.y - tail.y, tip.x - tail.x), head);
}

/** @type {(point: Point, right: number, down: number) => Point} */
export function shifted({ x, y }, right, down) {
  return { x: x + right, y: y + down };
}
