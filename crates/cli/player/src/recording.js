// Reads recorded frames back. src/render/recording/encode.rs describes the format.

/**
 * @typedef {object} About
 * @property {string} problem
 * @property {string} title
 * @property {string} file
 * @property {string} lang
 * @property {number} side
 * @property {number} steps Of the input, whether recorded or not.
 * @property {number} firstStep The step of the starting grid.
 * @property {number} frames How many follow the starting one.
 * @property {number} largest The most that any cell ever holds.
 * @property {string[]} labels Of the shares, after an empty one for plain arrows.
 * @property {string | null} answer
 * @property {number[]} singledOut
 * @property {Phase[]} phases
 * @property {Record<string, string>} words
 * @property {import("./run.js").RunAbout | null} run
 */

/** @typedef {{id: string, name: string}} Phase */
/** @typedef {{from: number, down: number, right: number, label: string, amount: number}} Arrow */
/** @typedef {{cell: number, before: number, after: number, lines: number[]}} Write */

/**
 * A cell is its place in reading order.
 * @typedef {object} Frame
 * @property {Float64Array} cells
 * @property {number} block The side of the blocks that were turned, or 0.
 * @property {number[]} marked
 * @property {Map<number, number>} gains By cell.
 * @property {Arrow[]} moves Of the tornado or the clouds.
 * @property {Arrow[]} copies From each neighbour that a cell counted.
 * @property {Arrow[]} shares
 * @property {Write[]} writes Each has the line that wrote, and then the lines that called it.
 * @property {string} caption
 */

export class Recording {
  #bytes;
  #offset = 0;
  /** Where each frame's block side is, with its lists after it. */
  #starts;

  /**
   * @param {About} about
   * @param {string} base64
   * @returns {Promise<Recording>}
   */
  static async open(about, base64) {
    const text = atob(base64);
    const deflated = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
    const inflate = new DecompressionStream("deflate-raw");
    const inflated = new Response(new Blob([deflated]).stream().pipeThrough(inflate));
    return new Recording(about, new Uint8Array(await inflated.arrayBuffer()));
  }

  /**
   * @param {About} about
   * @param {Uint8Array} bytes
   */
  constructor(about, bytes) {
    const count = about.frames + 1;
    this.about = about;
    this.#bytes = bytes;
    this.#starts = new Uint32Array(count);
    /** The frame that `cells` shows. Frame 0 is the starting grid. */
    this.position = 0;
    this.cells = Float64Array.from({ length: about.side ** 2 }, () => this.#number());
    this.totals = new Float64Array(count);
    /** The running total of each frame. Negative if the problem loses nothing. */
    this.lost = new Float64Array(count);
    for (let position = 0; position < count; position++) {
      const length = this.#number();
      const end = this.#offset + length;
      this.totals[position] = this.#number();
      this.lost[position] = this.#number();
      this.#starts[position] = this.#offset;
      this.#offset = end;
    }
    /** The tornado's cell in each frame, or null if there is no tornado. */
    this.trail = about.problem === "tornado" ? this.#readTrail() : null;
  }

  /** @returns {boolean} */
  get hasShares() {
    return this.about.labels.length > 1;
  }

  /**
   * Changes are gains, so they undo as easily as they apply.
   * @param {number} position
   */
  seek(position) {
    while (this.position < position) {
      this.position++;
      this.#apply(this.position, 1);
    }
    while (this.position > position) {
      this.#apply(this.position, -1);
      this.position--;
    }
  }

  /**
   * @param {number} [position]
   * @returns {Frame} Its `cells` are those of the present position, whichever is asked for.
   */
  frame(position = this.position) {
    this.#offset = this.#starts[position];
    const block = this.#number();
    const marked = this.#list((cell) => cell);
    const gains = new Map(this.#list((cell) => /** @type {const} */ ([cell, this.#number()])));
    const arrows = this.#list((from) => ({
      from,
      down: this.#number(),
      right: this.#number(),
      label: this.about.labels[this.#number()],
      amount: this.#number(),
    }));
    const writes = this.#list((cell) => ({
      cell,
      before: this.#number(),
      after: this.#number(),
      lines: Array.from({ length: this.#number() }, () => this.#number()),
    }));
    const length = this.#number();
    const text = this.#bytes.subarray(this.#offset, this.#offset + length);

    const plain = arrows.filter((arrow) => !arrow.label);
    const opensStep = (position - 1) % this.about.phases.length === 0;
    return {
      cells: this.cells,
      block,
      marked,
      gains,
      moves: opensStep ? plain : [],
      copies: opensStep ? [] : plain,
      shares: arrows.filter((arrow) => arrow.label),
      writes,
      caption: new TextDecoder().decode(text),
    };
  }

  /** @returns {Int32Array | null} */
  #readTrail() {
    const trail = new Int32Array(this.#starts.length);
    for (let position = 0; position < trail.length; position++) {
      if (this.#openMarked(position) === 0) return null;
      trail[position] = this.#number();
    }
    return trail;
  }

  /**
   * @param {number} position
   * @param {1 | -1} sign
   */
  #apply(position, sign) {
    for (let left = this.#openMarked(position); left > 0; left--) this.#number();
    let cell = 0;
    for (let left = this.#number(); left > 0; left--) {
      cell += this.#number();
      this.cells[cell] += sign * this.#number();
    }
  }

  /**
   * Goes to a frame's first marked cell.
   * @param {number} position
   * @returns {number} How many there are.
   */
  #openMarked(position) {
    this.#offset = this.#starts[position];
    this.#number();
    return this.#number();
  }

  /**
   * @template T
   * @param {(cell: number) => T} readRest Reads what follows an item's cell.
   * @returns {T[]}
   */
  #list(readRest) {
    let cell = 0;
    return Array.from({ length: this.#number() }, () => {
      cell += this.#number();
      return readRest(cell);
    });
  }

  /** @returns {number} */
  #number() {
    let byte = this.#bytes[this.#offset++];
    const negative = byte & 1;
    let value = (byte & 127) >> 1;
    // Totals pass 32 bits, so no shifts.
    for (let scale = 64; byte > 127; scale *= 128) {
      byte = this.#bytes[this.#offset++];
      value += (byte & 127) * scale;
    }
    return negative ? -value - 1 : value;
  }
}
