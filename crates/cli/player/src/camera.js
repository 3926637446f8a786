// Which part of the grid is in view: zoom, pan, and the gestures for them.

const LARGEST_CELL = 120;

export class Camera {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} side
   * @param {number} margin The cells to leave in view around the grid.
   * @param {() => void} moved
   */
  constructor(canvas, side, margin, moved) {
    this.canvas = canvas;
    this.side = side;
    this.margin = margin;
    this.moved = moved;
    /** The middle of the view, in cells, and how many times closer it is than the whole grid. */
    this.x = this.y = side / 2;
    this.zoom = 1;

    /** @type {Map<number, PointerEvent>} */
    const fingers = new Map();
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, event);
    });
    canvas.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId));
    canvas.addEventListener("pointermove", (event) => {
      const before = fingers.get(event.pointerId);
      if (!before) return;
      fingers.set(event.pointerId, event);
      const other = [...fingers.values()].find((finger) => finger !== event);
      if (other) {
        /** @type {(finger: PointerEvent) => number} */
        const span = (finger) => Math.hypot(finger.x - other.x, finger.y - other.y) + 1;
        this.zoomBy(span(event) / span(before), other);
      } else {
        this.look(
          this.x - (event.x - before.x) / this.cell,
          this.y - (event.y - before.y) / this.cell,
        );
      }
    });
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.zoomBy(Math.exp(-event.deltaY / 400), event);
      },
      { passive: false },
    );
  }

  /** @returns {number} The side of a cell, in CSS pixels. */
  get cell() {
    const room = Math.max(Math.min(this.canvas.clientWidth, this.canvas.clientHeight) - 52, 10);
    return this.zoom * Math.min(room / (this.side + 2 * this.margin), LARGEST_CELL);
  }

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]} Where it is, in cells from the grid's corner.
   */
  locate(event) {
    const box = this.canvas.getBoundingClientRect();
    return [
      this.x + (event.clientX - box.x - box.width / 2) / this.cell,
      this.y + (event.clientY - box.y - box.height / 2) / this.cell,
    ];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  look(x, y) {
    [this.x, this.y] = [x, y].map((along) => Math.min(Math.max(along, 0), this.side));
    this.moved();
  }

  /**
   * @param {number} factor
   * @param {MouseEvent} [fixed] The point that stays where it is.
   */
  zoomBy(factor, fixed) {
    const [x, y] = fixed ? this.locate(fixed) : [this.x, this.y];
    const zoom = Math.max(this.zoom * Math.min(factor, LARGEST_CELL / this.cell), 1);
    const kept = this.zoom / zoom;
    this.zoom = zoom;
    this.look(x + (this.x - x) * kept, y + (this.y - y) * kept);
  }

  fit() {
    this.zoom = 1;
    this.look(this.side / 2, this.side / 2);
  }

  /** @param {number} cell To be brought into view, if it is not. */
  follow(cell) {
    const [x, y] = [(cell % this.side) + 0.5, Math.floor(cell / this.side) + 0.5];
    const away = Math.max(
      Math.abs(x - this.x) / this.canvas.clientWidth,
      Math.abs(y - this.y) / this.canvas.clientHeight,
    );
    if (this.zoom > 1 && away * this.cell > 0.35) this.look(x, y);
  }
}
