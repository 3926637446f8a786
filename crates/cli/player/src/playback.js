// The clock that plays frames.

/** A hidden tab gets no ticks, and should not leap ahead on its return. */
const LONGEST_TICK_MS = 250;

export class Playback {
  /** Frames a second. */
  speed = 1;
  /** The pending animation frame, or 0 when paused. */
  #request = 0;
  #advance;

  /** @param {(frames: number) => void} advance */
  constructor(advance) {
    this.#advance = advance;
  }

  /** @returns {boolean} */
  get playing() {
    return this.#request !== 0;
  }

  play() {
    let before = performance.now();
    // The first frame comes at once, however slow the speed.
    let due = 1;
    const tick = () => {
      const now = performance.now();
      due += (Math.min(now - before, LONGEST_TICK_MS) / 1000) * this.speed;
      before = now;
      this.#request = requestAnimationFrame(tick);
      if (due >= 1) this.#advance(Math.floor(due));
      due %= 1;
    };
    this.#request = requestAnimationFrame(tick);
  }

  pause() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }
}

/** @type {(frames: number) => number[]} The speeds worth offering. */
export function speedsFor(frames) {
  return [1, 2, 4, 10, 30, 100, 1000, 10000].filter((speed) => speed <= Math.max(frames, 10));
}

/** @type {(frames: number) => number} The fastest that leaves 20 seconds to watch, or else 2. */
export function startingSpeed(frames) {
  return speedsFor(frames).findLast((speed) => speed <= frames / 20 && speed > 2) ?? 2;
}
