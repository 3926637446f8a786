// The present frame in words, for the panels and for a saved picture.

/** @import { Player } from "./player.js" */

/** @type {(number: number) => string} */
export function grouped(number) {
  return number.toLocaleString("en");
}

/** @type {(amount: number) => string} A recording holds a wrong program's amounts up to 10¹². */
export function amountText(amount) {
  if (Math.abs(amount) >= 1e12) return amount > 0 ? "≥ 10¹²" : "≤ -10¹²";
  return String(amount);
}

/** @type {(template: string, values: Record<string, string | number>) => string} */
export function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @type {(text: string) => string} */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @type {(words: Record<string, string>, step: number) => string} */
function stepNumber(words, step) {
  return step === 1 ? words.stepOne : filled(words.stepNumber, { number: grouped(step) });
}

/** @type {(player: Player) => string} */
export function stepText({ about, step }) {
  const template = step === 0 ? about.words.stepZero : about.words.step;
  return filled(template, { step: stepNumber(about.words, step), last: grouped(about.steps) });
}

/** @type {(player: Player, position: number) => string} */
export function momentText({ about, timeline }, position) {
  const phase = timeline.phase(position);
  if (!phase) return about.words.input;
  const step = stepNumber(about.words, timeline.step(position));
  return filled(about.words.moment, { step, phase: phase.name });
}

/** @type {(player: Player) => string} What stands for a phase at position 0. */
export function startName({ about }) {
  return about.firstStep === 0 ? about.words.input : about.words.start;
}

/** @type {(player: Player) => string} */
export function captionText({ frame }) {
  return `${capitalised(frame.caption)}.`;
}

/** @type {(player: Player) => string} Empty before the end. */
export function answerText({ about, position }) {
  return position === about.frames ? capitalised(about.answer ?? "").trim() : "";
}

/**
 * @typedef {object} Amounts Each is named as its element and its word are. Null does not apply.
 * @property {number} total
 * @property {number | null} lost
 * @property {number | null} lostNow
 */

/** @type {(player: Player) => Amounts} */
export function amountsOf({ recording, position }) {
  const { totals, lost } = recording;
  const loses = lost[position] >= 0;
  return {
    total: totals[position],
    lost: loses ? lost[position] : null,
    lostNow: loses && position > 0 ? lost[position] - lost[position - 1] : null,
  };
}

/** @type {(player: Player, cell: number) => string} */
export function cellText({ about, recording, frame, grid, run }, cell) {
  const expected = changeText(frame, cell);
  if (run) {
    const yours = run.isHeld ? changeText(run.frame, cell) : "?";
    return filled(about.words.compared, { cell: grid.name(cell), expected, yours });
  }
  const text = `${grid.name(cell)}: ${expected}`;
  const arrival = frame.moves.find((move) => grid.wrappedEnd(move) === cell);
  if (!arrival || recording.trail) return text;
  return `${text}\n${filled(about.words.cameFrom, { cell: grid.name(arrival.from) })}`;
}

/** @type {(frame: import("./recording.js").Frame, cell: number) => string} */
function changeText({ cells, gains }, cell) {
  const gain = gains.get(cell);
  const after = amountText(cells[cell]);
  return gain ? `${amountText(cells[cell] - gain)} → ${after}` : after;
}

/** @type {(player: Player) => string} Empty if everything is large enough to be drawn. */
export function hintText({ about, board, recording, frame, grid, camera }) {
  if (!board.showsNumbers) return about.words.zoomForNumbers;
  const hidesLost = camera.margin === 0 && frame.shares.some((it) => !grid.contains(grid.end(it)));
  return recording.hasShares && (!board.showsNotes || hidesLost) ? about.words.zoomForShares : "";
}
