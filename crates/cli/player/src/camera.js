// Which part of the grid is in view. Its points are in cells from the grid's top left corner.

import { clamp } from "./grid.js";

/** @import { Point } from "./pen.js" */

const LARGEST_CELL = 120;
/** In pixels: the smallest cell with notes above and below its number. */
export const NOTES_FROM = 35;
/** Where room is tight, a cell of the margin is this part of one on the grid. */
const TIGHT_DEPTH = 0.65;

export class Camera {
  #margin;
  #isTight;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} side
   * @param {number} margin The cells to leave in view around the grid.
   * @param {boolean} isTight Whether the margin is thin, and gives way where it would crowd the notes.
   */
  constructor(canvas, side, margin, isTight) {
    this.canvas = canvas;
    this.side = side;
    /** How far a cell of the margin reaches outwards, in cells. */
    this.depth = isTight ? TIGHT_DEPTH : 1;
    this.#margin = margin * this.depth;
    this.#isTight = isTight;
    this.centre = { x: side / 2, y: side / 2 };
    /** How many times closer the view is than the whole grid. */
    this.zoom = 1;
  }

  /** @returns {number} In cells. A zoomed view always has it, since it can be moved there. */
  get margin() {
    return this.zoom > 1 ? this.#margin : this.#fittedMargin;
  }

  /** @returns {number} */
  get #fittedMargin() {
    const fits = this.#gridRoom / (this.side + 2 * this.#margin) >= NOTES_FROM;
    return fits || !this.#isTight ? this.#margin : 0;
  }

  /** @returns {number} The pixels round the grid that the row and column numbers need. */
  get axisRoom() {
    return Math.min(this.#room / 9, 26);
  }

  /** @returns {number} The side of a cell at zoom 1, in pixels. */
  get fittedSize() {
    const withMargin = this.#gridRoom / (this.side + 2 * this.#fittedMargin);
    // Cells too small for notes have nothing in the margin.
    const withoutMargin = Math.min(this.#gridRoom / this.side, NOTES_FROM - 1);
    return clamp(withMargin, withoutMargin, LARGEST_CELL);
  }

  /** @returns {number} */
  get #gridRoom() {
    return this.#room - 2 * this.axisRoom;
  }

  /** @returns {number} */
  get #room() {
    return Math.max(Math.min(this.canvas.clientWidth, this.canvas.clientHeight), 64);
  }

  /** @returns {number} The side of a cell, in pixels. */
  get size() {
    return this.zoom * this.fittedSize;
  }

  /** @type {(event: MouseEvent) => Point} On either board. */
  locate(event) {
    const box = /** @type {Element} */ (event.target).getBoundingClientRect();
    return {
      x: this.centre.x + (event.clientX - box.x - box.width / 2) / this.size,
      y: this.centre.y + (event.clientY - box.y - box.height / 2) / this.size,
    };
  }

  /** @type {(point: Point, reach: number) => boolean} Is all within `reach` of it in view? */
  shows({ x, y }, reach) {
    /** @type {(distance: number, pixels: number) => boolean} */
    const fits = (distance, pixels) =>
      (Math.abs(distance) + reach) * this.size <= pixels / 2 - this.axisRoom + 1;
    const { clientWidth, clientHeight } = this.canvas;
    return fits(x - this.centre.x, clientWidth) && fits(y - this.centre.y, clientHeight);
  }

  /**
   * The margin's edge comes no further in than the axes. At zoom 1 the grid cannot move.
   * @param {Point} centre
   * @param {number} [zoom]
   */
  look({ x, y }, zoom = this.zoom) {
    this.zoom = this.#allowed(zoom);
    const middle = this.side / 2;
    const hidden = Math.max(middle + this.margin - this.#gridRoom / this.size / 2, 0);
    const slack = this.zoom > 1 ? hidden : 0;
    /** @type {(along: number) => number} */
    const limited = (along) => toThousandths(clamp(along, middle - slack, middle + slack));
    this.centre = { x: limited(x), y: limited(y) };
  }

  /** @type {(point: Point, reach: number) => void} Moves only if it must. */
  reveal(point, reach) {
    if (!this.shows(point, reach)) this.look(point);
  }

  /** @type {(factor: number, fixed: Point) => void} `fixed` keeps its place on the screen. */
  zoomBy(factor, fixed) {
    const zoom = this.#allowed(this.zoom * factor);
    const kept = this.zoom / zoom;
    const x = fixed.x + (this.centre.x - fixed.x) * kept;
    const y = fixed.y + (this.centre.y - fixed.y) * kept;
    this.look({ x, y }, zoom);
  }

  /** @type {(zoom: number) => number} */
  #allowed(zoom) {
    return toThousandths(clamp(zoom, 1, LARGEST_CELL / this.fittedSize));
  }
}

/** @type {(number: number) => number} So that a short address gives back exactly this view. */
function toThousandths(number) {
  return Math.round(number * 1000) / 1000;
}
