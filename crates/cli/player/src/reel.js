// Reads the recorded simulation back. The format is described in src/view/reel.rs.

/**
 * @typedef {object} About
 * @property {string} problem
 * @property {string} title
 * @property {string} file
 * @property {string} lang
 * @property {number} side
 * @property {number} firstStep The step of the starting grid.
 * @property {number} frames
 * @property {number} largest The most that any cell ever holds.
 * @property {number} total Of the starting grid.
 * @property {string[]} labels
 * @property {string | null} answer
 * @property {number[]} singledOut
 * @property {{id: string, name: string}[]} phases
 * @property {Record<string, string | null>} words
 */

/** @typedef {{from: number, down: number, right: number, label: string, amount: number}} Arrow */

/**
 * @typedef {object} Frame
 * @property {number} lost Negative if the problem loses nothing.
 * @property {number} block
 * @property {number[]} marked
 * @property {Map<number, number>} gains By cell.
 * @property {Arrow[]} arrows
 * @property {string} caption
 */

export class Reel {
  /**
   * @param {About} about
   * @param {string} base64
   * @returns {Promise<Reel>}
   */
  static async open(about, base64) {
    const text = atob(base64);
    const deflated = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
    const stream = new Blob([deflated])
      .stream()
      .pipeThrough(new DecompressionStream("deflate-raw"));
    return new Reel(about, new Uint8Array(await new Response(stream).arrayBuffer()));
  }

  /**
   * @param {About} about
   * @param {Uint8Array} bytes
   */
  constructor(about, bytes) {
    this.about = about;
    this.bytes = bytes;
    this.offset = 0;
    /** The frame that `cells` shows. Frame 0 is the starting grid. */
    this.position = 0;
    this.cells = Float64Array.from({ length: about.side ** 2 }, () => this.number());
    this.totals = new Float64Array(about.frames + 1).fill(about.total);
    /** Where each frame's marked cells, and where the numbers before them, start. */
    this.lists = new Uint32Array(about.frames + 1);
    this.heads = new Uint32Array(about.frames + 1);
    /** If every frame marks one cell, those cells: the path of what stands on them. */
    this.trail = about.phases.length === 1 ? new Int32Array(about.frames + 1) : null;
    for (let frame = 1; frame <= about.frames; frame++) {
      /** @type {number} */
      const end = this.number() + this.offset;
      this.totals[frame] = this.number();
      this.heads[frame] = this.offset;
      this.number();
      this.number();
      this.lists[frame] = this.offset;
      if (this.trail && this.number() === 1) this.trail[frame] = this.number();
      else this.trail = null;
      this.offset = end;
    }
    if (this.trail && about.frames > 0)
      this.trail[0] = this.frame(1).arrows[0]?.from ?? this.trail[1];
  }

  /** @returns {number} */
  number() {
    let byte = this.bytes[this.offset++];
    const negative = byte & 1;
    let value = (byte & 127) >> 1;
    // Totals pass 32 bits, so no shifts.
    for (let scale = 64; byte > 127; scale *= 128) {
      byte = this.bytes[this.offset++];
      value += (byte & 127) * scale;
    }
    return negative ? -value - 1 : value;
  }

  /**
   * Changes are gains, so they undo as easily as they apply.
   * @param {number} position
   */
  seek(position) {
    while (this.position !== position) {
      const sign = Math.sign(position - this.position);
      this.offset = this.lists[sign > 0 ? ++this.position : this.position--];
      for (let marked = this.number(); marked > 0; marked--) this.number();
      for (let left = this.number(), cell = 0; left > 0; left--) {
        cell += this.number();
        this.cells[cell] += sign * this.number();
      }
    }
  }

  /**
   * @param {number} position
   * @returns {Frame}
   */
  frame(position) {
    if (position === 0)
      return { lost: -1, block: 0, marked: [], gains: new Map(), arrows: [], caption: "" };
    /**
     * @template T
     * @param {(cell: number) => T} item
     * @returns {T[]}
     */
    const list = (item) => {
      let cell = 0;
      return Array.from({ length: this.number() }, () => item((cell += this.number())));
    };
    this.offset = this.heads[position];
    const [lost, block] = [this.number(), this.number()];
    const marked = list((cell) => cell);
    const gains = new Map(list((cell) => /** @type {const} */ ([cell, this.number()])));
    const arrows = list((from) => ({
      from,
      down: this.number(),
      right: this.number(),
      label: this.about.labels[this.number()],
      amount: this.number(),
    }));
    const length = this.number();
    const caption = new TextDecoder().decode(
      this.bytes.subarray(this.offset, this.offset + length),
    );
    return { lost, block, marked, gains, arrows, caption };
  }
}
