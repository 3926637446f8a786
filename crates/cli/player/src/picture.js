// Saves the board as a PNG that explains itself: the step above it, the amounts and legend below.

import { SAMPLE_SIDE, legendOf, rampLabels } from "./legend.js";
import { Pen } from "./pen.js";
import {
  amountsOf,
  answerText,
  captionText,
  cellText,
  grouped,
  startName,
  stepText,
} from "./story.js";

/** @import { Board } from "./board.js" */
/** @import { Player } from "./player.js" */

/** @typedef {{height: number, draw: (top: number) => void}} Row */

const PICTURE_MARGIN = 16;

/** @param {Player} player */
export function savePicture(player) {
  const { about, board, phase } = player;
  const pen = new Pen();
  const rows = pictureRows(pen, player);
  const width = board.pen.canvas.clientWidth;
  const height = rows.reduce((sum, row) => sum + row.height, 2 * PICTURE_MARGIN);
  pen.resize(width, height);
  pen.fill(board.palette.panel, (path) => path.rect(0, 0, width, height));
  let top = PICTURE_MARGIN;
  for (const row of rows) {
    row.draw(top);
    top += row.height;
  }

  const link = document.createElement("a");
  link.href = pen.canvas.toDataURL("image/png");
  link.download = `${about.problem}-step-${player.step}${phase ? `-${phase.id}` : ""}.png`;
  link.click();
}

/** @type {(pen: Pen, player: Player) => Row[]} */
function pictureRows(pen, player) {
  const { about, board } = player;
  const { canvas } = board.pen;
  const heading = [about.title, stepText(player), player.phase?.name ?? startName(player)];
  const amounts = Object.entries(amountsOf(player)).flatMap(([name, amount]) =>
    amount === null ? [] : [`${about.words[name]}: ${grouped(amount)}`],
  );
  /** @type {Row} */
  const boardRow = {
    height: canvas.clientHeight,
    draw: (top) => pen.context.drawImage(canvas, 0, top, canvas.clientWidth, canvas.clientHeight),
  };
  return [
    textRow(pen, board, heading.join(" · "), { size: 17, weight: 600 }),
    textRow(pen, board, captionText(player)),
    boardRow,
    textRow(pen, board, answerText(player), { size: 17, weight: 600 }),
    textRow(pen, board, player.cursor === null ? "" : cellText(player, player.cursor)),
    textRow(pen, board, amounts.join(" · ")),
    textRow(pen, board, about.words.amount),
    rampRow(pen, board),
    ...legendOf(board).map(({ sample, text }) => keyRow(pen, board, sample, text)),
  ];
}

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {string} text
 * @param {{size?: number, weight?: number, indent?: number}} [style]
 * @returns {Row}
 */
function textRow(pen, board, text, { size = 14, weight = 400, indent = 0 } = {}) {
  const x = PICTURE_MARGIN + indent;
  const lineHeight = Math.round(size * 1.6);
  pen.setFont(size, weight);
  const lines = wrapped(pen, text, board.pen.canvas.clientWidth - x - PICTURE_MARGIN);
  return {
    height: lines.length * lineHeight,
    draw(top) {
      pen.setFont(size, weight);
      pen.context.textAlign = "left";
      lines.forEach((line, i) => {
        pen.write(line, { x, y: top + (i + 0.5) * lineHeight }, board.palette.ink);
      });
    },
  };
}

/** @type {(pen: Pen, text: string, width: number) => string[]} A coordinate stays whole. */
function wrapped(pen, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(/(?<!\(\d+,)\s/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && pen.context.measureText(longer).width <= width;
    if (fits) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** @type {(pen: Pen, board: Board, sample: HTMLCanvasElement, text: string) => Row} */
function keyRow(pen, board, sample, text) {
  const row = textRow(pen, board, text, { indent: SAMPLE_SIDE + 8 });
  return {
    height: row.height,
    draw(top) {
      pen.context.drawImage(sample, PICTURE_MARGIN, top + 2, SAMPLE_SIDE, SAMPLE_SIDE);
      row.draw(top);
    },
  };
}

/** @type {(pen: Pen, board: Board) => Row} */
function rampRow(pen, { palette }) {
  const length = 220;
  /** @type {CanvasTextAlign[]} */
  const aligns = ["left", "center", "right"];
  return {
    height: 36,
    draw(top) {
      const ramp = pen.context.createLinearGradient(PICTURE_MARGIN, 0, PICTURE_MARGIN + length, 0);
      palette.stops.forEach((stop, i) => ramp.addColorStop(i / (palette.stops.length - 1), stop));
      pen.fill(ramp, (path) => path.rect(PICTURE_MARGIN, top, length, 12));
      pen.setFont(12, 400);
      rampLabels(palette.largest).forEach((label, i) => {
        pen.context.textAlign = aligns[i];
        const at = { x: PICTURE_MARGIN + (i * length) / 2, y: top + 22 };
        pen.write(label, at, palette.faint);
      });
    },
  };
}
