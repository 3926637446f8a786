// Makes pages with the binary that SHARK names, opens them, and reads what they show.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";

import { PATIENCE_MS, launch } from "./browser.js";
import { logDrawing } from "./drawing.js";

export const dir = fs.mkdtempSync(path.join(os.tmpdir(), "shark-player-"));
const browser = await launch(dir);
/** One tab serves every test, since starting one costs more than a test does. */
export const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE_MS);
await page.evaluateOnNewDocument(logDrawing);

// No page may complain or fetch anything.
const complaints = [];
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => {
  if (message.type() === "error") complaints.push(message.text());
});
page.on("request", (request) => {
  if (!/^(file|data|blob):/.test(request.url())) complaints.push(request.url());
});
afterEach(() => assert.deepEqual(complaints.splice(0), []));

after(async () => {
  await browser.close();
  fs.rmSync(dir, { recursive: true });
});

export function shark(line, input = "") {
  const env = { ...process.env, SHARK_LANG: "en" };
  const options = { cwd: dir, env, input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
  return execFileSync(process.env.SHARK, line.split(" "), options);
}

/** The frames of the JSON trace, and the grid that they start from. */
export function trace(problem, input) {
  const lines = shark(`trace ${problem} --format json`, input).trim().split("\n");
  const [head, ...rest] = lines.map((line) => JSON.parse(line));
  return { grid: head.grid, frames: rest.slice(0, -1) };
}

export const RAIN = shark("gen rain --size 5 --steps 9");
export const LARGE_RAIN = shark("gen rain --size 50 --steps 4");
export const TORNADO = shark("gen tornado --size 5");
export const LARGE_TORNADO = shark("gen tornado --size 61");

const DESKTOP = { width: 1200, height: 800 };
export const PHONE = { width: 360, height: 740 };
let pagesMade = 0;

/** Opens the page that `shark view` writes, given `args`. */
export async function open(args, input, { fragment = "", viewport = DESKTOP } = {}) {
  const file = `page-${pagesMade++}.html`;
  shark(`view ${args} -o ${file}`, input);
  await page.mouse.move(0, 0);
  await page.setViewport({ ...viewport, hasTouch: viewport === PHONE });
  await page.goto(pathToFileURL(path.join(dir, file)) + fragment);
  await untilShown();
}

export async function reload() {
  await page.reload();
  await untilShown();
}

function untilShown() {
  return page.waitForFunction(() => document.getElementById("moment").textContent);
}

export function untilAddress(pattern) {
  return page.waitForFunction((pattern) => new RegExp(pattern).test(location.hash), {}, pattern);
}

/** Presses each key in turn, such as "Home" or "Shift+ArrowLeft". */
export async function press(...keys) {
  for (const key of keys) {
    const shifted = key.startsWith("Shift+");
    if (shifted) await page.keyboard.down("Shift");
    await page.keyboard.press(key === "Space" ? " " : key.replace("Shift+", ""));
    if (shifted) await page.keyboard.up("Shift");
  }
}

/** The text of an element, or null if it is not displayed. */
export function text(selector) {
  return page.$eval(selector, (found) => (found.checkVisibility() ? found.textContent : null));
}

export function value(selector) {
  return page.$eval(selector, (found) => found.value);
}

export function attribute(selector, name) {
  return page.$eval(selector, (found, name) => found.getAttribute(name), name);
}

export function box(selector) {
  return page.$eval(selector, (found) => found.getBoundingClientRect().toJSON());
}

export async function amount(selector) {
  return Number((await text(selector)).replaceAll(",", ""));
}

export async function position() {
  return Number(await value("#slider"));
}

export function litChip() {
  return text("#phases [aria-current=true]");
}

/** A text that changes the board's size has it drawn again, but only as the browser next paints. */
export async function readBoard(board, read) {
  const fits = (board) => {
    const { width, height, clientWidth, clientHeight } = document.querySelector(board);
    const pixels = (length) => Math.round(length * devicePixelRatio);
    return width === pixels(clientWidth) && height === pixels(clientHeight);
  };
  await page.waitForFunction(fits, {}, board);
  return page.$eval(board, read);
}

export function picture() {
  return readBoard("#board", (canvas) => canvas.toDataURL());
}

/** The last drawing of a board. See drawing.js. */
export function drawing(board = "#board") {
  return readBoard(board, (canvas) => canvas.drawing);
}

/** A cell as the page names it, from a trace's row and column. */
export function cellName([row, col]) {
  return `(${row + 1}, ${col + 1})`;
}
