// Saves the board as a PNG that explains itself: the step above it, the amounts and legend below.

import { statusText } from "./comparison.js";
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

/** @import { Palette } from "./palette.js" */
/** @import { Player } from "./player.js" */

/** @typedef {{pen: Pen, palette: Palette, width: number}} Sheet */
/** @typedef {{height: number, draw: (top: number) => void}} Row */

const PICTURE_MARGIN = 16;

/** @param {Player} player */
export function savePicture(player) {
  const { about, board, phase } = player;
  const pen = new Pen();
  const width = player.boards.length * board.pen.canvas.clientWidth;
  const rows = pictureRows({ pen, palette: board.palette, width }, player);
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

/** @type {(sheet: Sheet, player: Player) => Row[]} */
function pictureRows(sheet, player) {
  const { about, run, cursor } = player;
  const heading = [about.title, stepText(player), player.phase?.name ?? startName(player)];
  const amounts = Object.entries(amountsOf(player)).flatMap(([name, amount]) =>
    amount === null ? [] : [`${about.words[name]}: ${grouped(amount)}`],
  );
  return [
    textRow(sheet, heading.join(" · "), { size: 17, weight: 600 }),
    textRow(sheet, captionText(player)),
    boardsRow(sheet, player),
    textRow(sheet, answerText(player), { size: 17, weight: 600 }),
    textRow(sheet, cursor === null ? "" : cellText(player, cursor)),
    textRow(sheet, run ? statusText(player, run) : amounts.join(" · ")),
    textRow(sheet, about.words.amount),
    rampRow(sheet),
    ...legendOf(player.boards).map(({ sample, text }) => keyRow(sheet, sample, text)),
  ];
}

/** @type {(sheet: Sheet, player: Player) => Row} Two boards have their names above them. */
function boardsRow({ pen, palette }, { about, boards, camera, run }) {
  const { clientWidth: width, clientHeight: height } = camera.canvas;
  const names = run ? [about.words.expected, about.words.yours] : [];
  const gap = run ? 32 : 0;
  return {
    height: gap + height,
    draw(top) {
      pen.setFont(15);
      pen.context.textAlign = "center";
      names.forEach((name, i) =>
        pen.write(name, { x: (i + 0.5) * width, y: top + 22 }, palette.ink),
      );
      boards.forEach((board, i) => {
        pen.context.drawImage(board.pen.canvas, i * width, top + gap, width, height);
      });
    },
  };
}

/**
 * @param {Sheet} sheet
 * @param {string} text
 * @param {{size?: number, weight?: number, indent?: number}} [style]
 * @returns {Row}
 */
function textRow({ pen, palette, width }, text, { size = 14, weight = 400, indent = 0 } = {}) {
  const x = PICTURE_MARGIN + indent;
  const lineHeight = Math.round(size * 1.6);
  pen.setFont(size, weight);
  const lines = wrapped(pen, text, width - x - PICTURE_MARGIN);
  return {
    height: lines.length * lineHeight,
    draw(top) {
      pen.setFont(size, weight);
      pen.context.textAlign = "left";
      lines.forEach((line, i) => {
        pen.write(line, { x, y: top + (i + 0.5) * lineHeight }, palette.ink);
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

/** @type {(sheet: Sheet, sample: HTMLCanvasElement, text: string) => Row} */
function keyRow(sheet, sample, text) {
  const row = textRow(sheet, text, { indent: SAMPLE_SIDE + 8 });
  return {
    height: row.height,
    draw(top) {
      sheet.pen.context.drawImage(sample, PICTURE_MARGIN, top + 2, SAMPLE_SIDE, SAMPLE_SIDE);
      row.draw(top);
    },
  };
}

/** @type {(sheet: Sheet) => Row} */
function rampRow({ pen, palette }) {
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
