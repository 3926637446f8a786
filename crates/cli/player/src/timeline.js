// Steps and phases as positions in the recording. Position 0 is the starting grid.

/** @import { About, Phase } from "./recording.js" */

export class Timeline {
  /** @param {About} about */
  constructor({ firstStep, frames, phases }) {
    this.phases = phases;
    this.firstStep = firstStep;
    this.lastStep = firstStep + frames / phases.length;
  }

  /** @type {(position: number) => number} */
  step(position) {
    return this.firstStep + Math.ceil(position / this.phases.length);
  }

  /** @type {(position: number) => Phase | null} */
  phase(position) {
    return position === 0 ? null : this.phases[(position - 1) % this.phases.length];
  }

  /**
   * @param {number} step
   * @param {string | null} [phaseId] The default is the end of the step.
   * @returns {number}
   */
  position(step, phaseId) {
    const end = (Math.trunc(step) - this.firstStep) * this.phases.length;
    const index = this.phases.findIndex((phase) => phase.id === phaseId);
    return index < 0 ? end : end - this.phases.length + index + 1;
  }

  /** @type {(position: number) => number} */
  nextStepEnd(position) {
    return this.position(this.step(position + 1));
  }

  /** @type {(position: number) => number} */
  previousStepEnd(position) {
    return this.position(this.step(position) - 1);
  }
}
