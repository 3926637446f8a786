// Draws the tornado, its path, and the shares of sand that it blows.

import { clamp } from "./grid.js";
import { circle, shifted, square } from "./pen.js";

/** @import { Board } from "./board.js" */
/** @import { Arrow } from "./recording.js" */

/** @type {(board: Board, trail: Int32Array) => void} */
export function drawTornado(board, trail) {
  const { marked, panel } = board.palette;
  drawTrail(board, trail);
  board.pen.stroke({ colour: marked, width: 2.5, rim: panel }, (path) => {
    circle(path, board.middle(trail[board.recording.position]), Math.max(board.size * 0.42, 7));
  });
  board.keys.add("tornado");
}

/** @type {(board: Board, trail: Int32Array) => void} */
function drawTrail(board, trail) {
  const { pen, size } = board;
  const { position } = board.recording;
  // Far out, the whole path would hide the grid, so only the last lap is drawn.
  const start = size < 6 ? Math.max(position - 4 * board.grid.side, 0) : 0;
  pen.context.globalAlpha = 0.25;
  pen.stroke({ colour: board.palette.changed, width: Math.max(size / 10, 1.5) }, (path) => {
    for (let i = start; i <= position; i++) {
      const isEnd = i === start || i === position;
      const goesStraight = !isEnd && trail[i] - trail[i - 1] === trail[i + 1] - trail[i];
      if (goesStraight) continue;
      const { x, y } = board.middle(trail[i]);
      path.lineTo(x, y);
    }
  });
  pen.context.globalAlpha = 1;
}

/** @type {(board: Board, shares: Arrow[]) => void} Those that land on the grid. */
export function drawShares(board, shares) {
  const { pen, grid, size } = board;
  pen.setFont(board.noteFont);
  for (const share of shares) {
    const end = grid.end(share);
    if (!grid.contains(end)) continue;
    const middle = board.middleAt(end);
    const ink = board.palette.inkOn(board.recording.cells[grid.cell(end)]);
    pen.write(share.label, shifted(middle, size * 0.06, -size * 0.3), ink);
    pen.write(`+${share.amount}`, shifted(middle, 0, size * 0.33), ink);
  }
}

/** @type {(board: Board, shares: Arrow[]) => void} Those that land outside it. */
export function drawLostShares(board, shares) {
  const { pen, grid, palette, camera } = board;
  const size = board.size * camera.depth;
  /** @type {(index: number) => number} In pixels, from where a whole cell would be. */
  const moved = (index) => {
    const beyond = index - clamp(index, 0, grid.side - 1);
    const inwards = (beyond - Math.sign(beyond) / 2) * (board.size - size);
    // Beyond the row and column numbers.
    return (index < 0 ? 2 - camera.axisRoom : 0) - inwards;
  };
  pen.setFont(Math.max(board.noteFont, size / 4.5));
  for (const share of shares) {
    const end = grid.end(share);
    if (grid.contains(end)) continue;
    const middle = shifted(board.middleAt(end), moved(end.col), moved(end.row));
    /** @type {import("./pen.js").Path} */
    const box = (path) => square(path, middle, size * 0.92);
    pen.fill(palette.panel, box);
    pen.stroke({ colour: palette.changed, width: 1, dash: [3, 4] }, box);
    const gap = Math.max(size * 0.17, 5);
    pen.write(share.label, shifted(middle, 0, -gap), palette.changed);
    pen.write(`+${share.amount}`, shifted(middle, 0, gap), palette.changed);
    board.keys.add("lostShare");
  }
}
