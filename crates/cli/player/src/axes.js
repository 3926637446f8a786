// Draws the row and column numbers. They stay in view when the grid's edge is gone.

import { CURSOR } from "./marks.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./pen.js" */

/** In pixels: the least distance between two numbers, and the height of the columns' band. */
const NUMBER_GAP = 24;
const COLUMN_BAND = 20;

/** @type {(board: Board, rows: number[], cols: number[], cursor: number | null) => void} */
export function drawAxes(board, rows, cols, cursor) {
  const { pen, corner, palette } = board;
  const { clientWidth: width, clientHeight: height } = pen.canvas;
  const { axisRoom } = board.camera;
  const band = { width: axisRoom - 1, height: Math.min(axisRoom - 1, COLUMN_BAND) };
  pen.fill(palette.panel, (path) => {
    if (corner.x < band.width) path.rect(0, 0, band.width, height);
    if (corner.y < band.height) path.rect(0, 0, width, band.height);
  });

  const chosen = cursor === null ? null : board.grid.pos(cursor);
  pen.setFont(11);
  for (const row of numbered(board, rows, chosen?.row)) {
    const x = Math.max(corner.x, band.width) - band.width / 2;
    const { y } = board.middleAt({ row, col: 0 });
    if (y > band.height) drawAxisNumber(board, row, { x, y }, row === chosen?.row);
  }
  for (const col of numbered(board, cols, chosen?.col)) {
    const { x } = board.middleAt({ row: 0, col });
    const y = Math.max(corner.y, band.height) - band.height / 2;
    if (x > band.width) drawAxisNumber(board, col, { x, y }, col === chosen?.col);
  }
}

/** @type {(board: Board, indexes: number[], chosen?: number) => number[]} As many as have room. */
function numbered({ size }, indexes, chosen = -Infinity) {
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((count) => count * size >= NUMBER_GAP) ?? 500;
  return indexes.filter((index) => {
    const isClear = Math.abs(index - chosen) * size >= NUMBER_GAP;
    return index === chosen || ((index + 1) % every === 0 && isClear);
  });
}

/** @type {(board: Board, index: number, at: Point, isChosen: boolean) => void} */
function drawAxisNumber({ pen, palette }, index, at, isChosen) {
  const text = String(index + 1);
  if (isChosen) {
    const width = pen.context.measureText(text).width + 6;
    pen.fill(CURSOR.colour, (path) => path.roundRect(at.x - width / 2, at.y - 8, width, 14, 4));
  }
  pen.write(text, at, isChosen ? CURSOR.rim : palette.faint);
}
