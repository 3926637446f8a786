// Lets a test read a canvas: what was drawn on it, and in which cells.

/**
 * Runs in the page. Gives each canvas a `drawing`, in CSS pixels, of what it has had since it was
 * last cleared: its texts, its clouds, the straight lines of its strokes, and its circles.
 */
export function logDrawing() {
  const context = CanvasRenderingContext2D.prototype;
  const before = (name, note) => {
    const original = context[name];
    context[name] = function (...args) {
      if (this.canvas.drawing) note(this, this.canvas.drawing, ...args);
      return original.apply(this, args);
    };
  };
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
  Object.defineProperty(HTMLCanvasElement.prototype, "width", {
    ...width,
    set(pixels) {
      this.drawing = { texts: [], clouds: [], lines: [], circles: [], grid: null };
      width.set.call(this, pixels);
    },
  });

  before("fillText", (pen, { texts }, text, x, y) => {
    const font = Number(pen.font.match(/([\d.]+)px/)[1]);
    texts.push({ text, x, y, font, width: pen.measureText(text).width });
  });
  before("fill", (pen, { clouds }, shape) => {
    const { e: x, f: y } = pen.getTransform();
    if (shape instanceof Path2D) clouds.push({ x, y, faint: pen.globalAlpha < 1 });
  });
  before("arc", (pen, { circles }, x, y, radius) => circles.push({ x, y, radius }));
  before("moveTo", (pen, drawing, x, y) => (pen.from = { x, y }));
  before("lineTo", (pen, { lines }, x, y) => lines.push({ from: pen.from, to: { x, y } }));
  // The heat map has one pixel a cell.
  before("drawImage", (pen, drawing, heat, x, y, span) => {
    drawing.grid = { x, y, span, size: span / heat.width };
  });

  const toDataURL = HTMLCanvasElement.prototype.toDataURL;
  HTMLCanvasElement.prototype.toDataURL = function (...args) {
    window.exported = this.drawing;
    return toDataURL.apply(this, args);
  };
}

/** The row and column, from 0, of a point of a drawing. */
export function cellAt({ grid }, { x, y }) {
  return [Math.floor((y - grid.y) / grid.size), Math.floor((x - grid.x) / grid.size)];
}

export function middleOf({ grid }, [row, col]) {
  return { x: grid.x + (col + 0.5) * grid.size, y: grid.y + (row + 0.5) * grid.size };
}

/** The texts in a cell, in the order that they were drawn. */
export function textsIn(drawing, cell) {
  const isInside = (text) => String(cellAt(drawing, text)) === String(cell);
  return drawing.texts.filter(isInside).map(({ text }) => text);
}

/** The cells with a cloud, or with a faint one, in reading order. */
export function cloudCells(drawing, { faint = false } = {}) {
  const clouds = drawing.clouds.filter((cloud) => cloud.faint === faint);
  return inReadingOrder(clouds.map((cloud) => cellAt(drawing, cloud)));
}

export function inReadingOrder(cells) {
  return cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
}
