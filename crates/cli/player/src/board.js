// Draws one frame: the heat map, its numbers and its axes.

import { MARKS_FROM, NUMBERS_FROM, drawRule } from "./marks.js";

/** @import { Camera } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Frame, Reel } from "./reel.js" */

export class Board {
  /**
   * @param {Reel} reel
   * @param {Camera} camera
   * @param {Palette} palette
   */
  constructor(reel, camera, palette) {
    this.reel = reel;
    this.camera = camera;
    this.palette = palette;
    this.side = reel.about.side;
    this.pen = penFor(camera.canvas);
    this.heat = penFor(
      Object.assign(document.createElement("canvas"), { width: this.side, height: this.side }),
    );
    this.pixels = this.heat.createImageData(this.side, this.side);
    /** The side of a cell and the grid's corner, in pixels. */
    this.size = this.left = this.top = 0;
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { pen, camera } = this;
    const { clientWidth: width, clientHeight: height } = camera.canvas;
    camera.canvas.width = Math.round(width * devicePixelRatio);
    camera.canvas.height = Math.round(height * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, {
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
      lineCap: "round",
    });
    this.size = camera.cell;
    this.left = width / 2 - camera.x * this.size;
    this.top = height / 2 - camera.y * this.size;
    pen.fillStyle = this.palette.panel;
    pen.fillRect(0, 0, width, height);

    const [rows, cols] = [this.inView(this.top, height), this.inView(this.left, width)];
    this.drawHeat(rows, cols);
    drawRule(this, frame);
    if (this.size >= NUMBERS_FROM) this.drawNumbers(rows, cols, frame);
    this.drawAxes(rows, cols);
  }

  /**
   * @param {number} start
   * @param {number} length
   * @returns {number[]} The rows or columns that show.
   */
  inView(start, length) {
    const all = [...Array(this.side).keys()];
    return all.filter((i) => start + (i + 1) * this.size > 0 && start + i * this.size < length);
  }

  /**
   * @param {number} cell
   * @returns {[number, number]} Its middle, in pixels.
   */
  middle(cell) {
    return [
      this.left + ((cell % this.side) + 0.5) * this.size,
      this.top + (Math.floor(cell / this.side) + 0.5) * this.size,
    ];
  }

  /**
   * Strokes a path, with a rim that sets it off from any shade.
   * @param {string} colour
   * @param {number} width
   * @param {number} rim
   * @param {(pen: CanvasRenderingContext2D) => void} path
   */
  stroke(colour, width, rim, path) {
    const { pen } = this;
    pen.beginPath();
    path(pen);
    if (rim)
      Object.assign(pen, { strokeStyle: this.palette.panel, lineWidth: width + 2 * rim }).stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  /**
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {string} colour
   */
  write(words, x, y, size, colour) {
    Object.assign(this.pen, {
      font: `600 ${size}px system-ui, sans-serif`,
      fillStyle: colour,
    }).fillText(words, x, y);
  }

  /**
   * @param {number[]} rows
   * @param {number[]} cols
   */
  drawHeat(rows, cols) {
    const { pen, size, left, top, side } = this;
    const { data } = this.pixels;
    for (let cell = 0, at = 0; cell < side * side; cell++) {
      const shade = this.palette.shade(this.reel.cells[cell]);
      data[at++] = shade[0];
      data[at++] = shade[1];
      data[at++] = shade[2];
      data[at++] = 255;
    }
    this.heat.putImageData(this.pixels, 0, 0);
    pen.imageSmoothingEnabled = size < 1;
    pen.drawImage(this.heat.canvas, left, top, side * size, side * size);
    if (size >= 2 * MARKS_FROM) {
      this.stroke(this.palette.panel, Math.min(size / 20, 2.5), 0, () => {
        for (const row of rows) pen.rect(left, top + row * size, side * size, size);
        for (const col of cols) pen.rect(left + col * size, top, size, side * size);
      });
    }
    this.stroke(this.palette.faint, 1, 0, () => pen.rect(left, top, side * size, side * size));
  }

  /**
   * @param {number[]} rows
   * @param {number[]} cols
   * @param {Frame} frame
   */
  drawNumbers(rows, cols, frame) {
    const { size } = this;
    const font =
      size * Math.min(size < 40 ? 0.45 : 0.3, 1.25 / String(this.reel.about.largest).length);
    const showsGains = size >= 2.5 * NUMBERS_FROM && frame.block === 0 && !this.reel.trail;
    for (const cell of rows.flatMap((row) => cols.map((col) => row * this.side + col))) {
      const [amount, gain, [x, y]] = [
        this.reel.cells[cell],
        frame.gains.get(cell),
        this.middle(cell),
      ];
      const ink = this.palette.inkOn(amount);
      this.write(String(amount), x, y + font * 0.05, font, ink);
      if (gain && showsGains)
        this.write(gain > 0 ? `+${gain}` : `−${-gain}`, x, y + size * 0.28, size / 6, ink);
    }
  }

  /**
   * @param {number[]} rows
   * @param {number[]} cols
   */
  drawAxes(rows, cols) {
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((count) => count * this.size >= 28) ?? 500;
    const out = this.camera.margin * this.size;
    const [x, y] = [Math.max(this.left - out - 15, 14), Math.max(this.top - out - 11, 10)];
    this.pen.fillStyle = this.palette.panel;
    if (this.left < 28 && this.camera.zoom > 1)
      this.pen.fillRect(0, 0, 28, this.camera.canvas.clientHeight);
    if (this.top < 20 && this.camera.zoom > 1)
      this.pen.fillRect(0, 0, this.camera.canvas.clientWidth, 20);
    for (const row of rows.filter((row) => (row + 1) % every === 0)) {
      this.write(String(row + 1), x, this.top + (row + 0.5) * this.size, 11, this.palette.faint);
    }
    for (const col of cols.filter((col) => (col + 1) % every === 0)) {
      this.write(String(col + 1), this.left + (col + 0.5) * this.size, y, 11, this.palette.faint);
    }
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
export function penFor(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
