// Draws the clouds and, for their move, a faint cloud on each cell left and one arrow.

import { clamp } from "./grid.js";
import { arrowLine, circle, shifted, square } from "./pen.js";

/** @import { Board } from "./board.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen, Point } from "./pen.js" */
/** @import { Arrow, Frame } from "./recording.js" */

/** A cloud 20 wide, about its middle. */
const CLOUD = new Path2D("M-6 5a4 4 0 0 1-.6-7.9a5.6 5.6 0 0 1 10.8-1a4.5 4.5 0 0 1 1.5 8.9z");
const CLOUD_FILL = "#ffffff";
const CLOUD_EDGE = "#17212e";

/** @type {(board: Board, frame: Frame, cursor: number | null) => void} */
export function drawClouds(board, { marked, moves }, cursor) {
  if (marked.length === 0) return;
  if (board.showsNumbers) {
    drawCloudCells(board, marked);
    drawCellsLeft(board, moves);
  } else if (isOvercast(marked.length, board.grid.side)) {
    drawClearCells(board, new Set(marked));
  } else {
    drawDots(board.pen, middlesInView(board, marked), board.size * 0.2);
    board.keys.add("cloudDot");
  }
  const move = moveToShow(board, moves, cursor);
  if (move && (move.down || move.right)) drawMove(board, move);
}

/** @type {(clouds: number, side: number) => boolean} Would a dot for each hide the shades? */
function isOvercast(clouds, side) {
  return clouds > 0.75 * side ** 2;
}

/** @type {(pen: Pen, middle: Point, width: number) => void} */
export function drawCloud({ context }, { x, y }, width) {
  const scale = width / 20;
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.fillStyle = CLOUD_FILL;
  context.fill(CLOUD);
  context.strokeStyle = CLOUD_EDGE;
  context.lineWidth = 1.2 / scale;
  context.stroke(CLOUD);
  context.restore();
}

/** @type {(pen: Pen, middle: Point, width: number) => void} */
export function drawFaintCloud(pen, middle, width) {
  pen.context.globalAlpha = 0.4;
  drawCloud(pen, middle, width);
  pen.context.globalAlpha = 1;
}

/** @type {(pen: Pen, middles: Point[], radius: number) => void} */
export function drawDots(pen, middles, radius) {
  /** @type {(colour: string, radius: number) => void} */
  const discs = (colour, radius) =>
    pen.fill(colour, (path) => middles.forEach((middle) => circle(path, middle, radius)));
  discs(CLOUD_EDGE, radius * 1.25);
  discs(CLOUD_FILL, radius * 0.9);
}

/**
 * In a colour of their own, since tiny ones could pass for dots.
 * @type {(pen: Pen, palette: Palette, middles: Point[], reach: number) => void}
 */
export function drawCrosses(pen, { singled, panel }, middles, reach) {
  pen.stroke({ colour: singled, width: Math.max(reach / 2, 1.5), rim: panel }, (path) => {
    for (const { x, y } of middles) {
      for (const slope of [-1, 1]) {
        path.moveTo(x - reach, y - slope * reach);
        path.lineTo(x + reach, y + slope * reach);
      }
    }
  });
}

/** @type {(board: Board, clouds: Set<number>) => void} */
function drawClearCells(board, clouds) {
  const clear = [...board.recording.cells.keys()].filter((cell) => !clouds.has(cell));
  drawCrosses(board.pen, board.palette, middlesInView(board, clear), board.size * 0.27);
  board.keys.add("noCloud");
}

/** @type {(board: Board, cells: number[]) => void} */
function drawCloudCells(board, cells) {
  const { pen, size } = board;
  const middles = middlesInView(board, cells);
  pen.stroke({ colour: board.palette.marked, width: clamp(size / 40, 1, 2) }, (path) => {
    for (const middle of middles) square(path, middle, size * 0.88, size / 6);
  });
  for (const middle of middles) drawCloud(pen, shifted(middle, 0, -size * 0.33), size * 0.42);
  board.keys.add("cloud");
}

/** @type {(board: Board, moves: Arrow[]) => void} Low in the cell, as a cloud may have come too. */
function drawCellsLeft(board, moves) {
  if (moves.length === 0) return;
  const { pen, size } = board;
  const cells = moves.map((move) => move.from);
  for (const middle of middlesInView(board, cells)) {
    drawFaintCloud(pen, shifted(middle, 0, size * 0.32), size * 0.34);
  }
  board.keys.add("cloudLeft");
}

/** @type {(board: Board, cells: number[]) => Point[]} */
function middlesInView(board, cells) {
  const { size } = board;
  const { clientWidth, clientHeight } = board.pen.canvas;
  return cells
    .map((cell) => board.middle(cell))
    .filter(({ x, y }) => Math.min(x, y, clientWidth - x, clientHeight - y) > -size);
}

/**
 * All clouds move alike, so one stands for them: the cursor's, or else one that crosses no edge.
 * @type {(board: Board, moves: Arrow[], cursor: number | null) => Arrow | undefined}
 */
function moveToShow({ grid }, moves, cursor) {
  return (
    moves.find((move) => grid.wrappedEnd(move) === cursor) ??
    moves.find((move) => move.from === cursor) ??
    moves.find((move) => grid.contains(grid.end(move))) ??
    moves[0]
  );
}

/** @type {(board: Board, move: Arrow) => void} */
function drawMove(board, move) {
  const { pen, size, palette, corner } = board;
  const { down, right } = move;
  const span = board.grid.side * size;
  const head = clamp(size / 6, 9, 14);
  // To one side of the cells' middles, where the numbers are.
  const aside = board.showsNumbers ? (size * 0.36) / Math.hypot(down, right) : 0;
  const start = shifted(board.middle(move.from), down * aside, -right * aside);

  // What leaves at one edge comes in at the other, so it is drawn again a grid's length back.
  /** @type {(end: number) => number[]} */
  const laps = (end) => [...new Set([0, -Math.floor(end / board.grid.side) * span])];
  const { row, col } = board.grid.end(move);
  const tails = laps(col).flatMap((x) => laps(row).map((y) => shifted(start, x, y)));

  pen.context.save();
  pen.context.beginPath();
  pen.context.rect(corner.x, corner.y, span, span);
  pen.context.clip();
  pen.stroke({ colour: palette.changed, width: head / 4, rim: palette.panel }, (path) => {
    for (const tail of tails) {
      circle(path, tail, head / 7);
      arrowLine(path, tail, shifted(tail, right * size, down * size), head);
    }
  });
  pen.context.restore();
  board.keys.add("move");
}
