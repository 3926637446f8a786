// Amounts as colours. Each ramp changes steadily in lightness, so it reads without colour vision.

import { clamp } from "./grid.js";

const STOPS = {
  light: [
    [246, 248, 251],
    [203, 232, 226],
    [128, 199, 206],
    [60, 148, 195],
    [36, 88, 165],
    [20, 42, 104],
  ],
  dark: [
    [28, 37, 51],
    [38, 66, 112],
    [38, 108, 142],
    [52, 152, 143],
    [132, 196, 118],
    [238, 230, 122],
  ],
};

export class Palette {
  /**
   * @param {"light" | "dark"} theme
   * @param {number} largest
   */
  constructor(theme, largest) {
    const stops = STOPS[theme];
    this.theme = theme;
    this.largest = largest;
    this.stops = stops.map((stop) => `rgb(${stop})`);
    this.shades = Array.from({ length: 256 }, (_, shade) => blend(stops, shade / 256));
    const style = getComputedStyle(document.documentElement);
    /** @type {(name: string) => string} */
    const colour = (name) => style.getPropertyValue(`--${name}`);
    this.panel = colour("panel");
    this.ink = colour("ink");
    this.faint = colour("faint");
    this.changed = colour("changed");
    this.marked = colour("marked");
    this.wrong = colour("wrong");
    this.singled = colour("singled");
  }

  /**
   * The scale is a square root, since 0 against 1 matters more than 99 against 100.
   * @param {number} amount
   * @returns {number[]} Red, green and blue.
   */
  shade(amount) {
    return this.shades[Math.round(255 * Math.sqrt(clamp(amount / this.largest, 0, 1)))];
  }

  /**
   * @param {number} amount
   * @returns {string} A colour for text on that amount's shade.
   */
  inkOn(amount) {
    if (amount === 0) return this.faint;
    const [red, green, blue] = this.shade(amount);
    return 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? "#101820" : "#ffffff";
  }
}

/**
 * @param {number[][]} stops
 * @param {number} fraction From 0 up to, but not including, 1.
 * @returns {number[]}
 */
function blend(stops, fraction) {
  const along = fraction * (stops.length - 1);
  const [from, to] = stops.slice(Math.floor(along));
  return from.map((channel, i) => Math.round(channel + (to[i] - channel) * (along % 1)));
}
