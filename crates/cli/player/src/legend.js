// What each mark on the board means, for the side panel and for a saved picture.

import { drawCloud, drawCrosses, drawDots, drawFaintCloud } from "./clouds.js";
import { drawBadge } from "./differences.js";
import { drawCursorAt, flag, turnArrow } from "./marks.js";
import { Pen, arrowLine, circle, square } from "./pen.js";
import { grouped } from "./story.js";

/** @import { Board } from "./board.js" */
/** @import { Palette } from "./palette.js" */

/**
 * @typedef {"changed" | "turned" | "tornado" | "lostShare" | "cloud" | "cloudDot" | "cloudLeft"
 *   | "noCloud" | "move" | "copied" | "singledOut" | "cursor" | "differs"} Key
 */

/** The side of a sample, in pixels. */
export const SAMPLE_SIDE = 18;
const SAMPLE_MIDDLE = { x: SAMPLE_SIDE / 2, y: SAMPLE_SIDE / 2 };

/** @type {Record<Key, (pen: Pen, palette: Palette) => void>} */
const SAMPLES = {
  changed(pen, { changed, stops }) {
    pen.fill(stops[1], (path) => square(path, SAMPLE_MIDDLE, 14));
    pen.fill(changed, (path) => flag(path, { x: 2, y: 2 }, 9));
  },
  turned(pen, { changed }) {
    pen.stroke({ colour: changed, width: 1.5 }, (path) => turnArrow(path, SAMPLE_MIDDLE, 6));
  },
  tornado(pen, { marked }) {
    pen.stroke({ colour: marked, width: 2 }, (path) => circle(path, SAMPLE_MIDDLE, 6.5));
  },
  lostShare(pen, { changed }) {
    const line = { colour: changed, width: 1, dash: [2, 3] };
    pen.stroke(line, (path) => square(path, SAMPLE_MIDDLE, 13));
  },
  cloud(pen) {
    drawCloud(pen, SAMPLE_MIDDLE, 16);
  },
  cloudDot(pen) {
    drawDots(pen, [SAMPLE_MIDDLE], 3.5);
  },
  noCloud(pen, palette) {
    drawCrosses(pen, palette, [SAMPLE_MIDDLE], 4);
  },
  copied(pen, { changed }) {
    const line = { colour: changed, width: 1.5 };
    pen.stroke(line, (path) => arrowLine(path, { x: 4, y: 4 }, { x: 14, y: 14 }, 6));
  },
  cloudLeft(pen) {
    drawFaintCloud(pen, SAMPLE_MIDDLE, 16);
  },
  move(pen, { changed }) {
    const line = { colour: changed, width: 2 };
    pen.stroke(line, (path) => arrowLine(path, { x: 2, y: 9 }, { x: 16, y: 9 }, 6));
  },
  singledOut(pen, { singled }) {
    pen.stroke({ colour: singled, width: 3 }, (path) => square(path, SAMPLE_MIDDLE, 12));
  },
  differs(pen, palette) {
    drawBadge(pen, palette, SAMPLE_MIDDLE, 8);
  },
  cursor(pen) {
    drawCursorAt(pen, SAMPLE_MIDDLE, 12);
  },
};

/** @type {(boards: Board[]) => {sample: HTMLCanvasElement, text: string}[]} As last drawn. */
export function legendOf(boards) {
  const [board] = boards;
  return keysOf(boards).map((key) => {
    const pen = new Pen();
    pen.resize(SAMPLE_SIDE, SAMPLE_SIDE);
    SAMPLES[key](pen, board.palette);
    return { sample: pen.canvas, text: board.recording.about.words[key] };
  });
}

/** @type {(boards: Board[]) => Key[]} */
export function keysOf(boards) {
  return [...new Set(boards.flatMap((board) => [...board.keys]))];
}

/** @type {(largest: number) => string[]} For the ramp's start, middle and end. */
export function rampLabels(largest) {
  // The scale is a square root. On a short one, the nearest whole amount is far from the middle.
  const middle = largest / 4;
  const isNamed = largest >= 8 || Number.isInteger(middle);
  return ["0", isNamed ? grouped(Math.round(middle)) : "", grouped(largest)];
}
