// Marks the cells in which two boards differ: by a frame and a sign, and not by colour alone.

import { clamp } from "./grid.js";
import { circle, shifted, square } from "./pen.js";

/** @import { Board } from "./board.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen, Point } from "./pen.js" */

/** @type {(board: Board, cells: number[]) => void} */
export function drawDifferences(board, cells) {
  if (cells.length === 0) return;
  const { pen, size, palette } = board;
  const width = clamp(size / 20, 1.5, 3);
  pen.stroke({ colour: palette.wrong, width, rim: palette.panel }, (path) => {
    for (const cell of cells) square(path, board.middle(cell), size - width);
  });
  board.keys.add("differs");
}

/** @type {(board: Board, cells: number[]) => void} Where there is room beside the number. */
export function drawBadges(board, cells) {
  if (!board.showsNumbers) return;
  const radius = clamp(board.size / 7, 4.5, 10);
  const reach = board.size / 2 - (board.showsNotes ? radius + 1 : radius / 2);
  for (const cell of cells) {
    drawBadge(board.pen, board.palette, shifted(board.middle(cell), reach, -reach), radius);
  }
}

/** @type {(pen: Pen, palette: Palette, middle: Point, radius: number) => void} */
export function drawBadge(pen, palette, middle, radius) {
  pen.fill(palette.wrong, (path) => circle(path, middle, radius));
  pen.setFont(radius * 1.7, 700);
  pen.write("≠", middle, palette.panel);
}
