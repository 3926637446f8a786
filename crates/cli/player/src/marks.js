// Draws over the heat map what the rule did: the path, blocks, changes, clouds, arrows and shares.

/** @import { Board } from "./board.js" */
/** @import { Arrow, Frame } from "./reel.js" */

/** The smallest cells, in pixels, that get marks, and that get numbers. */
export const MARKS_FROM = 6;
export const NUMBERS_FROM = 20;

/** @type {(board: Board, frame: Frame) => void} */
export function drawRule(board, frame) {
  const { trail, position, about } = board.reel;
  if (trail) drawTrail(board, trail);
  if (frame.block > 1) drawBlocks(board, frame.block);
  else drawChanges(board, frame);
  if (position === about.frames) drawOutline(board, new Set(about.singledOut));
  for (const cell of frame.marked) (trail ? drawRing : drawCloud)(board, cell);
  drawArrows(
    board,
    frame.arrows.filter(({ label, down, right }) => !label && (down || right)),
  );
  if (board.size < 1.5 * NUMBERS_FROM) return;
  for (const arrow of frame.arrows) if (arrow.label) drawShare(board, arrow);
}

/** @type {(board: Board, trail: Int32Array) => void} */
function drawTrail(board, trail) {
  const { position } = board.reel;
  // Far out, the whole path would hide the grid.
  const start = board.size < MARKS_FROM ? Math.max(position - 4 * board.side, 0) : 0;
  board.pen.globalAlpha = 0.3;
  board.stroke(board.palette.changed, Math.max(board.size / 9, 1.5), 0, (pen) => {
    for (let i = start; i <= position; i++) {
      const turns = trail[i] - trail[i - 1] !== trail[i + 1] - trail[i];
      if (turns || i === start || i === position) pen.lineTo(...board.middle(trail[i]));
    }
  });
  board.pen.globalAlpha = 1;
}

/** @type {(board: Board, block: number) => void} */
function drawBlocks(board, block) {
  const { size, palette } = board;
  const span = block * size;
  const starts = Array.from({ length: board.side / block }, (_, i) => i * span);
  const corners = starts.flatMap((y) => starts.map((x) => [board.left + x, board.top + y]));
  board.stroke(palette.ink, Math.min(span / 20, 3), 0, (pen) => {
    for (const [x, y] of corners) pen.rect(x, y, span, span);
  });
  if (span < 30) return;
  // A block's middle is where four cells meet, so a small arrow there covers no number.
  const radius = size >= NUMBERS_FROM ? size * 0.24 : Math.min(span / 5, 30);
  board.stroke(palette.changed, Math.max(radius / 5, 1.5), 1.5, (pen) => {
    for (const [x, y] of corners.map((corner) => corner.map((along) => along + span / 2))) {
      pen.moveTo(x, y + radius);
      pen.arc(x, y, radius, Math.PI / 2, 2 * Math.PI);
      arrowhead(pen, x + radius, y + radius / 3, Math.PI / 2, radius * 0.6);
    }
  });
}

/** @type {(board: Board, frame: Frame) => void} */
function drawChanges(board, frame) {
  const { pen, size } = board;
  const flag = size < 2 * MARKS_FROM ? size : size * 0.28;
  pen.beginPath();
  for (const cell of frame.gains.keys()) {
    const [x, y] = board.middle(cell).map((along) => along - size / 2);
    pen.moveTo(x, y);
    pen.lineTo(x + flag, y);
    pen.lineTo(x, y + flag);
  }
  Object.assign(pen, { fillStyle: board.palette.changed }).fill();
}

/** @type {(board: Board, cells: Set<number>) => void} */
function drawOutline(board, cells) {
  const { size, side } = board;
  const half = size / 2;
  board.stroke(board.palette.singled, Math.min(Math.max(size / 8, 2), 5), 1, (pen) => {
    for (const cell of cells) {
      const [x, y] = board.middle(cell);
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
  });
}

/** @type {(board: Board, cell: number) => void} */
function drawRing(board, cell) {
  const radius = Math.max(board.size * 0.42, 7);
  board.stroke(board.palette.marked, 2.5, 1.5, (pen) =>
    pen.arc(...board.middle(cell), radius, 0, 7),
  );
}

/**
 * A cloud where there is room for one, and otherwise a frame.
 * @type {(board: Board, cell: number) => void}
 */
function drawCloud(board, cell) {
  const { pen, size, palette } = board;
  const [x, y] = board.middle(cell);
  const [reach, width] = [size * 0.42, Math.min(Math.max(size / 30, 1), 2)];
  board.stroke(palette.marked, width, 0, () => {
    pen.roundRect(x - reach, y - reach, 2 * reach, 2 * reach, size / 6);
  });
  if (size < 2 * NUMBERS_FROM) return;
  board.stroke("#17212e", 3, 0, () => {
    for (const [right, up, radius] of [
      [-0.11, 0.3, 0.07],
      [0, 0.35, 0.1],
      [0.11, 0.3, 0.07],
      [0, 0.29, 0.06],
    ]) {
      pen.moveTo(x + (right + radius) * size, y - up * size);
      pen.arc(x + right * size, y - up * size, radius * size, 0, 7);
    }
  });
  Object.assign(pen, { fillStyle: "#ffffff" }).fill();
}

/** @type {(board: Board, arrows: Arrow[]) => void} */
function drawArrows(board, arrows) {
  const { pen, size, side } = board;
  const long = arrows.some(({ down, right }) => Math.max(Math.abs(down), Math.abs(right)) > 1);
  if (!long && size < NUMBERS_FROM) return;
  // Many long arrows would hide the grid, and they are all alike, so a few stand for the rest.
  const shown = arrows.filter((_, i) => !long || i % Math.ceil(arrows.length / 8) === 0);
  const head = Math.min(Math.max(size / 9, 5), 10);
  pen.save();
  pen.beginPath();
  pen.rect(board.left, board.top, side * size, side * size);
  pen.clip();
  board.stroke(board.palette.changed, head / 4, 1, () => {
    for (const arrow of shown) {
      const { down, right } = arrow;
      const [across, along] = [Math.sign(right) * size, Math.sign(down) * size];
      // The ends stop short of the numbers. Between diagonal neighbours, which may count each
      // other, an arrow starts at their common corner.
      const [start, stop] = [down && right && !long ? 0.5 : 0.3, 0.3];
      for (const [x, y] of startsOf(board, arrow)) {
        const [tipX, tipY] = [x + right * size - stop * across, y + down * size - stop * along];
        pen.moveTo(x + start * across, y + start * along);
        pen.lineTo(tipX, tipY);
        arrowhead(pen, tipX, tipY, Math.atan2(down, right), head);
      }
    }
  });
  pen.restore();
}

/**
 * The row and column where an arrow ends, which may be off the grid.
 * @type {(board: Board, arrow: Arrow) => [number, number]}
 */
function endOf({ side }, { from, down, right }) {
  return [Math.floor(from / side) + down, (from % side) + right];
}

/**
 * Where to draw an arrow from, in pixels. What leaves at one edge comes in at the other, so such
 * an arrow is drawn again from a grid's length away.
 * @type {(board: Board, arrow: Arrow) => number[][]}
 */
function startsOf(board, arrow) {
  const { size, side } = board;
  const [x, y] = board.middle(arrow.from);
  const [row, col] = endOf(board, arrow);
  /** @type {(end: number) => number[]} */
  const laps = (end) => [...new Set([0, Math.floor(end / side) * side * size])];
  return laps(col).flatMap((lapX) => laps(row).map((lapY) => [x - lapX, y - lapY]));
}

/** @type {(board: Board, share: Arrow) => void} */
function drawShare(board, share) {
  const { from, down, right, label, amount } = share;
  const { pen, size, side, palette } = board;
  const [x, y] = board.middle(from).map((along, axis) => along + [right, down][axis] * size);
  const [row, col] = endOf(board, share);
  const onGrid = Math.min(row, col) >= 0 && Math.max(row, col) < side;
  if (!onGrid) {
    pen.setLineDash([3, 4]);
    board.stroke(palette.changed, 1, 0, () =>
      pen.rect(x - size * 0.46, y - size * 0.46, size * 0.92, size * 0.92),
    );
    pen.setLineDash([]);
  }
  const ink = onGrid ? palette.inkOn(board.reel.cells[row * side + col]) : palette.changed;
  const [lower, font] = onGrid ? [0.31, size / 5.5] : [0.05, size / 4];
  board.write(label, x + size * 0.04, y - size * 0.29, Math.max(size / 5.5, 8), ink);
  board.write(`+${amount}`, x, y + size * lower, Math.max(font, 8), ink);
}

/** @type {(pen: CanvasRenderingContext2D, x: number, y: number, angle: number, length: number) => void} */
function arrowhead(pen, x, y, angle, length) {
  for (const turn of [-0.55, 0.55]) {
    pen.moveTo(x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn));
    pen.lineTo(x, y);
  }
}
