// Draws one frame: the heat map, and over it what the rule did.

/** @import { Camera } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Frame, Reel } from "./reel.js" */

/** The smallest cells, in pixels, that get marks, and that get numbers. */
const MARKS_FROM = 6;
const NUMBERS_FROM = 20;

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
    const { pen, camera, reel } = this;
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
    if (reel.trail) this.drawTrail(reel.trail);
    if (frame.block > 1) this.drawBlocks(frame.block);
    else this.drawChanges(frame);
    if (reel.position === reel.about.frames) this.drawOutline(new Set(reel.about.singledOut));
    for (const cell of frame.marked) this.drawMark(cell);
    this.drawArrows(frame);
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
   * @param {(pen: CanvasRenderingContext2D) => void} path
   * @param {number} [rim]
   */
  stroke(colour, width, path, rim = 0) {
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
      this.stroke(this.palette.panel, Math.min(size / 20, 2.5), () => {
        for (const row of rows) pen.rect(left, top + row * size, side * size, size);
        for (const col of cols) pen.rect(left + col * size, top, size, side * size);
      });
    }
    this.stroke(this.palette.faint, 1, () => pen.rect(left, top, side * size, side * size));
  }

  /** @param {Int32Array} trail */
  drawTrail(trail) {
    const { position } = this.reel;
    // Far out, the whole path would hide the grid.
    const start = this.size < MARKS_FROM ? Math.max(position - 4 * this.side, 0) : 0;
    this.pen.globalAlpha = 0.3;
    this.stroke(this.palette.changed, Math.max(this.size / 9, 1.5), (pen) => {
      for (let i = start; i <= position; i++) {
        const straight =
          i > start && i < position && trail[i] - trail[i - 1] === trail[i + 1] - trail[i];
        if (!straight) pen.lineTo(...this.middle(trail[i]));
      }
    });
    this.pen.globalAlpha = 1;
  }

  /** @param {number} block */
  drawBlocks(block) {
    const span = block * this.size;
    const starts = Array.from({ length: this.side / block }, (_, i) => i * span);
    const corners = starts.flatMap((y) => starts.map((x) => [this.left + x, this.top + y]));
    this.stroke(this.palette.ink, Math.min(span / 20, 3), (pen) =>
      corners.forEach(([x, y]) => pen.rect(x, y, span, span)),
    );
    if (span < 30) return;
    // A block's middle is where four cells meet, so a small arrow there covers no number.
    const radius = this.size >= NUMBERS_FROM ? this.size * 0.24 : Math.min(span / 5, 30);
    this.stroke(
      this.palette.changed,
      Math.max(radius / 5, 1.5),
      (pen) => {
        for (const [x, y] of corners.map((corner) => corner.map((along) => along + span / 2))) {
          pen.moveTo(x, y + radius);
          pen.arc(x, y, radius, Math.PI / 2, 2 * Math.PI);
          arrowhead(pen, x + radius, y + radius / 3, Math.PI / 2, radius * 0.6);
        }
      },
      1.5,
    );
  }

  /** @param {Frame} frame */
  drawChanges(frame) {
    const { pen, size } = this;
    const flag = size < 2 * MARKS_FROM ? size : size * 0.28;
    pen.beginPath();
    for (const cell of frame.gains.keys()) {
      const [x, y] = this.middle(cell).map((along) => along - size / 2);
      pen.moveTo(x, y);
      pen.lineTo(x + flag, y);
      pen.lineTo(x, y + flag);
    }
    Object.assign(pen, { fillStyle: this.palette.changed }).fill();
  }

  /** @param {Set<number>} cells */
  drawOutline(cells) {
    const [half, side] = [this.size / 2, this.side];
    this.stroke(
      this.palette.singled,
      Math.min(Math.max(this.size / 8, 2), 5),
      (pen) => {
        for (const cell of cells) {
          const [x, y] = this.middle(cell);
          for (const [right, down] of [
            [1, 0],
            [-1, 0],
            [0, 1],
            [0, -1],
          ]) {
            const col = (cell % side) + right;
            if (col >= 0 && col < side && cells.has(cell + right + down * side)) continue;
            pen.moveTo(x + (right - down) * half, y + (down - right) * half);
            pen.lineTo(x + (right + down) * half, y + (down + right) * half);
          }
        }
      },
      1,
    );
  }

  /**
   * A ring for what leaves a trail; otherwise a frame, with a cloud where there is room.
   * @param {number} cell
   */
  drawMark(cell) {
    const { pen, size, palette } = this;
    const [x, y] = this.middle(cell);
    const [reach, width] = [size * 0.42, Math.min(Math.max(size / 22, 1), 3)];
    if (this.reel.trail) {
      this.stroke(
        palette.marked,
        Math.max(width, 2),
        () => pen.arc(x, y, Math.max(reach, 7), 0, 7),
        1.5,
      );
      return;
    }
    this.stroke(
      palette.marked,
      width,
      () => pen.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, size / 6),
      width / 3,
    );
    if (size < 2 * NUMBERS_FROM) return;
    this.stroke(palette.marked, 3, () => {
      for (const [right, down, radius] of [
        [0.19, -0.28, 0.05],
        [0.26, -0.32, 0.07],
        [0.33, -0.28, 0.05],
        [0.26, -0.27, 0.04],
      ]) {
        pen.moveTo(x + (right + radius - 0.02) * size, y + (down + 0.03) * size);
        pen.arc(x + (right - 0.02) * size, y + (down + 0.03) * size, radius * size, 0, 7);
      }
    });
    Object.assign(pen, { fillStyle: "#ffffff" }).fill();
  }

  /** @param {Frame} frame */
  drawArrows(frame) {
    const { size, palette } = this;
    const plain = frame.arrows.filter((arrow) => !arrow.label);
    // Many long arrows would hide the grid, and they are all alike, so a few stand for the rest.
    const long = plain.some((arrow) => Math.max(Math.abs(arrow.down), Math.abs(arrow.right)) > 1);
    const shown = plain.filter((_, i) =>
      long ? i % Math.ceil(plain.length / 12) === 0 : size >= NUMBERS_FROM,
    );
    const head = Math.min(Math.max(size / 7, 5), 10);
    this.stroke(
      palette.changed,
      head / 4,
      (pen) => {
        for (const { from, down, right } of shown.filter((arrow) => arrow.down || arrow.right)) {
          const [x, y] = this.middle(from);
          const angle = Math.atan2(down, right);
          // The ends stop short of the numbers. Two cells that count each other get two lanes.
          const [along, across] = [
            size * (down && right ? 0.42 : 0.3),
            down && right && !long ? size * 0.07 : 0,
          ];
          const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
          pen.moveTo(x + along * cos - across * sin, y + along * sin + across * cos);
          const tip = [
            x + right * size - along * cos - across * sin,
            y + down * size - along * sin + across * cos,
          ];
          pen.lineTo(tip[0], tip[1]);
          arrowhead(pen, tip[0], tip[1], angle, head);
        }
      },
      1,
    );

    for (const { from, down, right, label, amount } of frame.arrows) {
      if (!label || size < 1.5 * NUMBERS_FROM) continue;
      const [x, y] = this.middle(from).map((along, axis) => along + [right, down][axis] * size);
      const [row, col] = [Math.floor(from / this.side) + down, (from % this.side) + right];
      const onGrid = Math.min(row, col) >= 0 && Math.max(row, col) < this.side;
      if (!onGrid) {
        this.pen.setLineDash([3, 4]);
        this.stroke(palette.changed, 1, (pen) =>
          pen.rect(x - size * 0.46, y - size * 0.46, size * 0.92, size * 0.92),
        );
        this.pen.setLineDash([]);
      }
      const ink = onGrid ? palette.inkOn(this.reel.cells[row * this.side + col]) : palette.changed;
      this.write(label, x + size * 0.04, y - size * 0.29, Math.max(size / 5.5, 8), ink);
      this.write(
        `+${amount}`,
        x,
        y + (onGrid ? size * 0.31 : size * 0.05),
        Math.max(size / (onGrid ? 5.5 : 4), 8),
        ink,
      );
    }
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

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} angle
 * @param {number} length
 */
function arrowhead(pen, x, y, angle, length) {
  for (const turn of [-0.55, 0.55]) {
    pen.moveTo(x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn));
    pen.lineTo(x, y);
  }
}
