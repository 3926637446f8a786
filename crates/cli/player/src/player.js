// What the page is showing, and every way to change that.

import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { canvasElement } from "./dom.js";
import { Grid, clamp } from "./grid.js";
import { Palette } from "./palette.js";
import { Playback } from "./playback.js";
import { isIn } from "./run.js";
import { Timeline } from "./timeline.js";

/** @import { Pos } from "./grid.js" */
/** @import { Point } from "./pen.js" */
/** @import { Recording } from "./recording.js" */
/** @import { Part, Run } from "./run.js" */

/** How many cells from the tornado a share can land. */
const SHARE_REACH = 2;

export class Player {
  /** @type {number | null} The cell that was chosen. */
  cursor = null;
  /** @type {number | null} The cell under the pointer. */
  hovered = null;
  /** Whether the view goes with the tornado. */
  following = false;
  #changed;

  /**
   * @param {Recording} recording
   * @param {Run | null} run The learner's, to play beside it.
   * @param {() => void} changed Is called after each drawing.
   */
  constructor(recording, run, changed) {
    const { about } = recording;
    this.#changed = changed;
    this.about = about;
    this.recording = recording;
    this.run = run;
    this.frame = recording.frame();
    this.grid = new Grid(about.side);
    this.timeline = new Timeline(about);
    this.playback = new Playback((frames) => this.#show(this.position + frames));
    const canvas = canvasElement("board");
    const palette = new Palette("light", about.largest);
    this.camera = new Camera(
      canvas,
      about.side,
      recording.hasShares ? SHARE_REACH : 0,
      run !== null,
    );
    this.board = new Board(recording, canvas, this.camera, palette);
    this.yourBoard =
      run && new Board(run.recording, canvasElement("yourBoard"), this.camera, palette);
  }

  /** @returns {Board[]} From left to right. */
  get boards() {
    return this.yourBoard ? [this.board, this.yourBoard] : [this.board];
  }

  /** @returns {number} */
  get position() {
    return this.recording.position;
  }

  /** @returns {number} */
  get step() {
    return this.timeline.step(this.position);
  }

  /** @returns {import("./recording.js").Phase | null} */
  get phase() {
    return this.timeline.phase(this.position);
  }

  draw() {
    const { trail } = this.recording;
    if (this.following && trail) this.#reveal(trail[this.position], SHARE_REACH);
    const { run, cursor } = this;
    this.board.draw(this.frame, cursor, run?.differing ?? []);
    if (run) this.yourBoard?.draw(run.frame, cursor, run.differing);
    this.#changed();
  }

  /**
   * @param {number} position
   * @param {number | null} [written] How many of the learner's writes in that phase to show.
   */
  go(position, written = null) {
    this.playback.pause();
    this.#show(position, written);
  }

  /** To where the learner's run first goes wrong, with the cell and the lines of the finding. */
  goToWrong() {
    const { run } = this;
    if (!run || run.about.wrong === null) return;
    this.go(run.about.wrong);
    const cell = run.about.cell ?? run.differing[0];
    if (cell !== undefined) this.setCursor(this.grid.pos(cell));
    const part = run.about.parts.find(({ frame }) => frame === this.position);
    this.showLines([...run.remarkedLines, ...(part?.lines ?? [])]);
  }

  /** @param {Part} part Goes to where it goes wrong, if it does on this input, and to its lines. */
  goToPart(part) {
    const { run } = this;
    if (!run) return;
    run.part = part;
    if (part.frame !== null && part.frame === run.about.wrong) this.goToWrong();
    else if (part.frame !== null) this.go(part.frame);
    this.showLines([...run.remarkedLines.filter((it) => isIn(part, it)), ...(part.lines ?? [])]);
  }

  /** @param {number[]} lines Of the source. As many as fit come into view, the first before all. */
  showLines(lines) {
    if (this.run) this.run.wantedLines = lines;
    this.draw();
  }

  /** @param {1 | -1} by From the whole phase, forward is its first write and back its last. */
  stepWrite(by) {
    const { run } = this;
    if (!run) return;
    this.go(this.position, (run.written ?? (by > 0 ? 0 : run.frame.writes.length + 1)) + by);
    if (run.write) this.setCursor(this.grid.pos(run.write.cell));
  }

  togglePlaying() {
    if (this.playback.playing) return this.go(this.position);
    this.playback.play();
    this.#show(this.position === this.about.frames ? 0 : this.position);
  }

  /** @param {Pos | null} pos */
  setCursor(pos) {
    this.cursor = pos && this.grid.cell(pos);
    this.hovered = null;
    if (this.cursor !== null) {
      this.following = false;
      this.#reveal(this.cursor, 0);
    }
    this.draw();
  }

  /** @type {(down: number, right: number) => void} A first cursor appears in the middle. */
  moveCursor(down, right) {
    const { x, y } = this.camera.centre;
    if (this.cursor === null) return this.setCursor({ row: y, col: x });
    const { row, col } = this.grid.pos(this.cursor);
    this.setCursor({ row: row + down, col: col + right });
  }

  toggleFollowing() {
    this.following = !this.following && this.recording.trail !== null;
    this.draw();
  }

  /** @type {(right: number, down: number) => void} In pixels. */
  drag(right, down) {
    const { centre, size, zoom } = this.camera;
    if (zoom === 1) return;
    this.following = false;
    this.camera.look({ x: centre.x - right / size, y: centre.y - down / size });
    this.draw();
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] The default is the cursor if it is in view, and otherwise the middle.
   */
  zoomBy(factor, fixed) {
    const cursor = this.cursor === null ? null : this.#middleOf(this.cursor);
    if (!fixed && cursor && this.camera.shows(cursor, 0)) {
      this.camera.zoomBy(factor, cursor);
      this.camera.reveal(cursor, 0.5);
    } else {
      this.camera.zoomBy(factor, fixed ?? this.camera.centre);
    }
    this.draw();
  }

  /** Zooms until all the text is drawn: to the cursor, or else to the tornado, which it follows. */
  zoomToRead() {
    const { camera, cursor } = this;
    if (cursor === null && this.recording.trail) this.following = true;
    const centre = cursor === null ? camera.centre : this.#middleOf(cursor);
    camera.look(centre, Math.max((1.2 * this.board.notesFrom) / camera.fittedSize, 1.01));
    this.draw();
  }

  fit() {
    this.camera.look(this.camera.centre, 1);
    this.draw();
  }

  /** @param {"light" | "dark"} theme */
  setTheme(theme) {
    document.documentElement.dataset.theme = theme;
    for (const board of this.boards) board.palette = new Palette(theme, this.about.largest);
  }

  toggleTheme() {
    this.setTheme(this.board.palette.theme === "dark" ? "light" : "dark");
    this.draw();
  }

  /** @type {(position: number, written?: number | null) => void} */
  #show(position, written = null) {
    this.recording.seek(clamp(position, 0, this.about.frames));
    this.frame = this.recording.frame();
    // Most shares of a counterexample are empty, and would hide those that matter.
    if (this.run) this.frame.shares = this.frame.shares.filter((share) => share.amount > 0);
    this.run?.show(this.position, this.frame, written);
    if (this.position === this.about.frames) this.playback.pause();
    this.draw();
  }

  /** @type {(cell: number, reach: number) => void} With the cells within `reach` of it. */
  #reveal(cell, reach) {
    this.camera.reveal(this.#middleOf(cell), reach + 0.5);
  }

  /** @type {(cell: number) => Point} */
  #middleOf(cell) {
    const { row, col } = this.grid.pos(cell);
    return { x: col + 0.5, y: row + 0.5 };
  }
}
