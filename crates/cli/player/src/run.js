// The learner's run, held against the right one. src/report/page.rs fills in what is known of it.

/** @import { Frame, Recording, Write } from "./recording.js" */

/**
 * A line is an index into `source`, and a position is that of the right frame.
 * @typedef {object} RunAbout
 * @property {string} verdict
 * @property {boolean} isAccepted
 * @property {string[]} finding Its headline, and then what explains it.
 * @property {string} input
 * @property {string} expected The right answer to that input.
 * @property {string | null} printed The program's answer, if it gave one.
 * @property {Part[]} parts Empty if they are not known.
 * @property {{file: string, number: number, text: string}[]} source The lines of all its files.
 * @property {Remark[]} remarks
 * @property {{headline: string, edits: {line: number, after: string[]}[]} | null} fix
 * @property {number | null} wrong Where it first goes wrong, or else stops, if it fails.
 * @property {string} toWrong The words on the button that goes there.
 * @property {number | null} cell The cell that the finding speaks of.
 * @property {string} recording Of its grids and writes, in Base64.
 * @property {number} frames The last position that is lined up.
 * @property {number[]} merged The positions of the phases that it does along with the next.
 * @property {boolean} isInterrupted Whether it stopped within its last frame.
 * @property {string} end Where its frames end and why, if that is early.
 */

/**
 * @typedef {object} Remark
 * @property {number} line
 * @property {string} why
 * @property {[number, number] | null} marked The characters that it is about.
 * @property {number | null} frame The one position that it holds at, unless it holds throughout.
 */

/**
 * The verdict on a part of the program.
 * @typedef {object} Part
 * @property {string} name
 * @property {"right" | "wrong" | "missing" | "unknown"} status
 * @property {string} verdict The status, in the reader's language.
 * @property {[number, number] | null} lines The first and the last.
 * @property {string} note
 * @property {number | null} frame The position where it first goes wrong, if it does on this input.
 */

/** @type {(part: Part | null, line: number) => boolean} */
export function isIn(part, line) {
  return Boolean(part?.lines && part.lines[0] <= line && line <= part.lines[1]);
}

export class Run {
  /** @type {number | null} How many of the phase's writes are shown, if it is being stepped. */
  written = null;
  /** @type {number[]} The cells that differ when the phase ends. */
  differing = [];
  /** The position of the right frame, which may be past this run's end. */
  position = 0;
  /** @type {Part | null} The one that was chosen. */
  part = null;
  /** @type {number[]} The lines that the source is to scroll to when it is next shown. */
  wantedLines = [];

  /**
   * @param {RunAbout} about
   * @param {Recording} recording
   */
  constructor(about, recording) {
    this.about = about;
    this.recording = recording;
    this.frame = recording.frame();
  }

  /** @returns {"whole" | "merged" | "interrupted" | "ended"} What is known of the present phase. */
  get state() {
    const { frames, merged, isInterrupted } = this.about;
    if (this.position > frames) return "ended";
    if (this.position === frames && isInterrupted) return "interrupted";
    return merged.includes(this.position) ? "merged" : "whole";
  }

  /** @returns {boolean} Whether the program held the grid of `frame` in the present phase. */
  get isHeld() {
    return this.state === "whole" || this.state === "interrupted";
  }

  /** @type {(remark: Remark) => boolean} */
  holdsNow({ frame }) {
    return frame === null || frame === this.position;
  }

  /** @returns {number[]} The lines that have a remark in the present phase. */
  get remarkedLines() {
    return this.about.remarks.filter((it) => this.holdsNow(it)).map(({ line }) => line);
  }

  /** @returns {Write | undefined} The one that was stepped to. */
  get write() {
    return this.frame.writes[(this.written ?? 0) - 1];
  }

  /** @type {(position: number, right: Frame, written: number | null) => void} */
  show(position, right, written) {
    const { about, recording } = this;
    this.position = position;
    recording.seek(Math.min(position, about.frames));
    const frame = recording.frame();
    if (this.state === "ended") {
      frame.gains.clear();
      frame.writes = [];
    }
    const before = frame.cells.map((amount, cell) => amount - (frame.gains.get(cell) ?? 0));
    let { cells } = frame;
    const compared = this.state === "whole" ? [...cells.keys()] : [];
    this.differing = compared.filter((cell) => cells[cell] !== right.cells[cell]);

    this.written = written && frame.writes[written - 1] ? written : null;
    if (this.written) {
      cells = before.slice();
      for (const write of frame.writes.slice(0, this.written)) cells[write.cell] = write.after;
    }
    const changed = [...cells.keys()].filter((cell) => cells[cell] !== before[cell]);
    const gains = new Map(changed.map((cell) => [cell, cells[cell] - before[cell]]));
    // How it turned its blocks is not known, and blocks of one cell are not drawn.
    this.frame = { ...frame, cells, gains, block: Math.min(right.block, 1) };
  }

  /** @type {(cell: number) => boolean} In any phase up to the present one. */
  hasChanged(cell) {
    const { recording } = this;
    for (let position = recording.position; position > 0; position--) {
      if (recording.frame(position).gains.has(cell)) return true;
    }
    return false;
  }

  /**
   * Among those shown so far. Null too if the cell has changed since by a write that was not
   * recorded.
   * @type {(cell: number) => {write: Write, position: number} | null}
   */
  lastWriteTo(cell) {
    const { recording } = this;
    for (let position = recording.position; position >= 0; position--) {
      const count = position === this.position ? this.written : null;
      const { writes, gains } = recording.frame(position);
      const write = writes.slice(0, count ?? Infinity).findLast((write) => write.cell === cell);
      const isSeen = !this.isHeld || write?.after === this.frame.cells[cell];
      if (write) return isSeen ? { write, position } : null;
      if (gains.has(cell) && !count) return null;
    }
    return null;
  }
}
