// The marks that belong to no one problem: changes, blocks, an outline, short arrows, the cursor.

import { clamp } from "./grid.js";
import { arrowLine, arrowhead, shifted, square } from "./pen.js";

/** @import { Board } from "./board.js" */
/** @import { Pen, Point } from "./pen.js" */
/** @import { Arrow } from "./recording.js" */

/** Bright within dark, so that it stands out from every shade of both themes. */
export const CURSOR = { colour: "#ffd21f", rim: "#101820" };

const EDGES = [
  { right: 1, down: 0 },
  { right: -1, down: 0 },
  { right: 0, down: 1 },
  { right: 0, down: -1 },
];

/** @type {(board: Board, cells: number[]) => void} */
export function drawChanges(board, cells) {
  if (cells.length === 0) return;
  const { size } = board;
  const length = Math.max(size * 0.26, Math.min(size, 6));
  board.pen.fill(board.palette.changed, (path) => {
    for (const cell of cells) flag(path, shifted(board.middle(cell), -size / 2, -size / 2), length);
  });
  board.keys.add("changed");
}

/** @type {(path: CanvasRenderingContext2D, corner: Point, length: number) => void} */
export function flag(path, { x, y }, length) {
  path.moveTo(x, y);
  path.lineTo(x + length, y);
  path.lineTo(x, y + length);
}

/** @type {(board: Board, block: number) => void} */
export function drawBlocks(board, block) {
  const { pen, size, palette } = board;
  const span = block * size;
  const offsets = Array.from({ length: board.grid.side / block }, (_, i) => (i + 0.5) * span);
  const middles = offsets.flatMap((y) => offsets.map((x) => shifted(board.corner, x, y)));
  pen.stroke({ colour: palette.ink, width: Math.min(span / 20, 3) }, (path) => {
    for (const { x, y } of middles) path.rect(x - span / 2, y - span / 2, span, span);
  });
  if (span < 30) return;

  // A block's middle is where four cells meet, so a small arrow there covers no number.
  const radius = board.showsNumbers ? size * 0.24 : Math.min(span / 5, 30);
  const line = { colour: palette.changed, width: Math.max(radius / 5, 1.5), rim: palette.panel };
  pen.stroke(line, (path) => {
    for (const middle of middles) turnArrow(path, middle, radius);
  });
  board.keys.add("turned");
}

/** @type {(path: CanvasRenderingContext2D, middle: Point, radius: number) => void} */
export function turnArrow(path, middle, radius) {
  path.moveTo(middle.x, middle.y + radius);
  path.arc(middle.x, middle.y, radius, Math.PI / 2, 2 * Math.PI);
  arrowhead(path, shifted(middle, radius, radius / 3), Math.PI / 2, radius * 0.6);
}

/** @type {(board: Board, cells: Set<number>) => void} */
export function drawOutline(board, cells) {
  if (cells.size === 0) return;
  const { grid, size, palette } = board;
  const half = size / 2;
  const line = { colour: palette.singled, width: clamp(size / 8, 2, 5), rim: palette.panel };
  board.pen.stroke(line, (path) => {
    for (const cell of cells) {
      const { row, col } = grid.pos(cell);
      const { x, y } = board.middle(cell);
      for (const { right, down } of EDGES) {
        const neighbour = { row: row + down, col: col + right };
        if (grid.contains(neighbour) && cells.has(grid.cell(neighbour))) continue;
        path.moveTo(x + (right - down) * half, y + (down - right) * half);
        path.lineTo(x + (right + down) * half, y + (down + right) * half);
      }
    }
  });
  board.keys.add("singledOut");
}

/** @type {(board: Board, arrows: Arrow[]) => void} Each is one cell long. */
export function drawNeighbourArrows(board, arrows) {
  const { size, palette } = board;
  const head = clamp(size / 9, 4, 10);
  board.pen.stroke({ colour: palette.changed, width: head / 4, rim: palette.panel }, (path) => {
    for (const { from, down, right } of arrows) {
      /** @type {(cells: number) => Point} */
      const along = (cells) =>
        shifted(board.middle(from), right * cells * size, down * cells * size);
      // The ends stop short of the numbers. Between diagonal neighbours, which may count each
      // other, an arrow starts at their common corner.
      arrowLine(path, along(down && right ? 0.5 : 0.3), along(0.7), head);
    }
  });
}

/** @type {(board: Board, cell: number) => void} Far out, lines lead to it from the axes. */
export function drawCursor(board, cell) {
  const { pen, corner } = board;
  const middle = board.middle(cell);
  const side = Math.max(board.size, 12);
  if (!board.showsNumbers) {
    pen.stroke({ colour: CURSOR.colour, width: 1, rim: CURSOR.rim }, (path) => {
      path.moveTo(corner.x, middle.y);
      path.lineTo(middle.x - side / 2, middle.y);
      path.moveTo(middle.x, corner.y);
      path.lineTo(middle.x, middle.y - side / 2);
    });
  }
  drawCursorAt(pen, middle, side);
  board.keys.add("cursor");
}

/** @type {(pen: Pen, middle: Point, side: number) => void} */
export function drawCursorAt(pen, middle, side) {
  pen.stroke({ ...CURSOR, width: 3 }, (path) => square(path, middle, side));
}
