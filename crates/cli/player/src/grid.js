// Rows and columns, counted from 0, and cells, which are places in reading order.

/** @import { Arrow } from "./recording.js" */

/** @typedef {{row: number, col: number}} Pos It may be off the grid. */

/** @type {(value: number, low: number, high: number) => number} */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

export class Grid {
  /** @param {number} side */
  constructor(side) {
    this.side = side;
  }

  /** @type {(cell: number) => Pos} */
  pos(cell) {
    return { row: Math.floor(cell / this.side), col: cell % this.side };
  }

  /** @type {(pos: Pos) => boolean} */
  contains({ row, col }) {
    return Math.min(row, col) >= 0 && Math.max(row, col) < this.side;
  }

  /** @type {(pos: Pos) => number} The nearest cell, for a position off the grid. */
  cell({ row, col }) {
    const last = this.side - 1;
    return clamp(Math.floor(row), 0, last) * this.side + clamp(Math.floor(col), 0, last);
  }

  /** @type {(arrow: Arrow) => Pos} */
  end({ from, down, right }) {
    const { row, col } = this.pos(from);
    return { row: row + down, col: col + right };
  }

  /** @type {(arrow: Arrow) => number} Its last cell, if what leaves one edge enters at the other. */
  wrappedEnd(arrow) {
    const { side } = this;
    const { row, col } = this.end(arrow);
    return this.cell({ row: (row + side) % side, col: (col + side) % side });
  }

  /** @type {(cell: number) => string} As the statements write it. */
  name(cell) {
    const { row, col } = this.pos(cell);
    return `(${row + 1}, ${col + 1})`;
  }
}
