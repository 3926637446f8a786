// Draws one frame: the heat map, its numbers and its axes, with the marks between them.

import { drawAxes } from "./axes.js";
import { NOTES_FROM } from "./camera.js";
import { drawClouds } from "./clouds.js";
import { drawBadges, drawDifferences } from "./differences.js";
import { Grid } from "./grid.js";
import { drawBlocks, drawChanges, drawCursor, drawNeighbourArrows, drawOutline } from "./marks.js";
import { Pen, shifted } from "./pen.js";
import { amountText } from "./story.js";
import { drawLostShares, drawShares, drawTornado } from "./tornado.js";

/** @import { Camera } from "./camera.js" */
/** @import { Pos } from "./grid.js" */
/** @import { Key } from "./legend.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Point } from "./pen.js" */
/** @import { Frame, Recording } from "./recording.js" */

/** In pixels. */
const SMALLEST_FONT = 9;
/** A number's font times its digits, over the side of the cell that it fills. */
const DIGITS_ACROSS = 1.3;

export class Board {
  /** The side of a cell, in pixels. */
  size = 0;
  corner = { x: 0, y: 0 };
  /** @type {Set<Key>} The kinds of mark in the last drawing. */
  keys = new Set();

  /**
   * @param {Recording} recording
   * @param {HTMLCanvasElement} canvas As large as the camera's.
   * @param {Camera} camera
   * @param {Palette} palette
   */
  constructor(recording, canvas, camera, palette) {
    const { side, largest } = recording.about;
    this.recording = recording;
    this.camera = camera;
    this.palette = palette;
    this.grid = new Grid(side);
    this.pen = new Pen(canvas);
    this.digits = String(largest).length;
    /** The smallest cells that show numbers, and that show gains and shares too. */
    this.numbersFrom = SMALLEST_FONT * Math.max(this.digits / DIGITS_ACROSS, 2);
    this.notesFrom = Math.max(this.numbersFrom, NOTES_FROM);
    /** One pixel a cell. */
    this.heat = new Pen();
    this.heat.canvas.width = side;
    this.heat.canvas.height = side;
    this.pixels = this.heat.context.createImageData(side, side);
  }

  /** @returns {boolean} */
  get showsNumbers() {
    return this.size >= this.numbersFrom;
  }

  /** @returns {boolean} */
  get showsNotes() {
    return this.size >= this.notesFrom;
  }

  /** @returns {number} The font of a gain or a share. */
  get noteFont() {
    return Math.max(this.size / 5.5, SMALLEST_FONT);
  }

  /** @type {(frame: Frame, cursor: number | null, differing: number[]) => void} */
  draw(frame, cursor, differing) {
    const { pen, camera } = this;
    const { clientWidth: width, clientHeight: height } = pen.canvas;
    this.size = camera.size;
    this.corner = {
      x: width / 2 - camera.centre.x * this.size,
      y: height / 2 - camera.centre.y * this.size,
    };
    this.keys.clear();
    pen.resize(width, height);
    pen.fill(this.palette.panel, (path) => path.rect(0, 0, width, height));

    const rows = this.#inView(this.corner.y, height);
    const cols = this.#inView(this.corner.x, width);
    this.#drawHeat(frame.cells);
    this.#drawGridLines(rows, cols);
    drawDifferences(this, differing);
    this.#drawMarks(frame, cursor);
    if (this.showsNumbers) this.#drawNumbers(rows, cols, frame);
    if (this.showsNotes) drawShares(this, frame.shares);
    if (this.showsNotes && camera.margin > 0) drawLostShares(this, frame.shares);
    if (cursor !== null) drawCursor(this, cursor);
    drawBadges(this, differing);
    drawAxes(this, rows, cols, cursor);
  }

  /** @type {(pos: Pos) => Point} In pixels. */
  middleAt({ row, col }) {
    return shifted(this.corner, (col + 0.5) * this.size, (row + 0.5) * this.size);
  }

  /** @type {(cell: number) => Point} In pixels. */
  middle(cell) {
    return this.middleAt(this.grid.pos(cell));
  }

  /** @type {(start: number, length: number) => number[]} The rows or columns that show. */
  #inView(start, length) {
    const all = [...Array(this.grid.side).keys()];
    return all.filter((i) => start + (i + 1) * this.size > 0 && start + i * this.size < length);
  }

  /** @param {Float64Array} cells */
  #drawHeat(cells) {
    const { data } = this.pixels;
    for (let cell = 0; cell < cells.length; cell++) {
      const shade = this.palette.shade(cells[cell]);
      data[4 * cell] = shade[0];
      data[4 * cell + 1] = shade[1];
      data[4 * cell + 2] = shade[2];
      data[4 * cell + 3] = 255;
    }
    this.heat.context.putImageData(this.pixels, 0, 0);
    const span = this.grid.side * this.size;
    this.pen.context.imageSmoothingEnabled = this.size < 1;
    this.pen.context.drawImage(this.heat.canvas, this.corner.x, this.corner.y, span, span);
  }

  /** @type {(rows: number[], cols: number[]) => void} */
  #drawGridLines(rows, cols) {
    const { pen, size, palette } = this;
    const { x, y } = this.corner;
    const span = this.grid.side * size;
    if (this.showsNumbers) {
      pen.stroke({ colour: palette.panel, width: Math.min(size / 20, 2.5) }, (path) => {
        for (const row of rows) path.rect(x, y + row * size, span, size);
        for (const col of cols) path.rect(x + col * size, y, size, span);
      });
    }
    pen.stroke({ colour: palette.faint, width: 1 }, (path) => path.rect(x, y, span, span));
  }

  /** @type {(frame: Frame, cursor: number | null) => void} */
  #drawMarks(frame, cursor) {
    const { trail, position, about } = this.recording;
    // Nearly every cell can have a cloud, and those are the cells that change: far out, one mark each.
    const crowded = !this.showsNumbers && !trail && frame.marked.length > 0;
    if (frame.block > 1) drawBlocks(this, frame.block);
    else if (!crowded) drawChanges(this, [...frame.gains.keys()]);
    if (position === about.frames) drawOutline(this, new Set(about.singledOut));
    if (trail) drawTornado(this, trail);
    else drawClouds(this, frame, cursor);
    if (!this.showsNotes) return;
    drawNeighbourArrows(this, trail ? frame.moves : frame.copies);
    if (frame.copies.length > 0) this.keys.add("copied");
  }

  /** @type {(rows: number[], cols: number[], frame: Frame) => void} */
  #drawNumbers(rows, cols, frame) {
    const { pen, size, palette } = this;
    const { cells } = frame;
    const shown = rows.flatMap((row) => cols.map((col) => this.grid.cell({ row, col })));
    const roomy = Math.max(size * 0.3, Math.min(size / 2, 12));
    const font = Math.min(roomy, (size * DIGITS_ACROSS) / this.digits);
    pen.setFont(font);
    for (const cell of shown) {
      const at = shifted(this.middle(cell), 0, font * 0.05);
      pen.write(this.#shortened(cells[cell]), at, palette.inkOn(cells[cell]), size * 0.94);
    }

    // A turn's differences mean nothing, and the tornado's gains are its shares.
    if (!this.showsNotes || frame.block > 0 || this.recording.trail) return;
    pen.setFont(this.noteFont);
    for (const cell of shown) {
      const gain = frame.gains.get(cell);
      if (!gain) continue;
      const at = shifted(this.middle(cell), 0, size * 0.29);
      const text = (gain > 0 ? "+" : "−") + this.#shortened(Math.abs(gain));
      pen.write(text, at, palette.inkOn(cells[cell]), size * 0.94);
    }
  }

  /** @type {(amount: number) => string} A wrong program's cell may hold anything. */
  #shortened(amount) {
    const isLong = Math.abs(amount) >= 10 ** Math.max(this.digits, 6);
    return isLong ? "…" : amountText(amount);
  }
}
