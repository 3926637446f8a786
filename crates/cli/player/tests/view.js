// Zooming, panning, the cursor, and following the tornado.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cellAt, middleOf, textsIn } from "./drawing.js";
import { LARGE_RAIN, LARGE_TORNADO, open, page, press, trace } from "./support.js";
import { attribute, box, cellName, drawing, picture, text, value } from "./support.js";

const FIVE_TIMES_IN = Array(5).fill("+");

async function isInView(cell) {
  const { width, height } = await box("#board");
  const { x, y } = middleOf(await drawing(), cell);
  return x > 25 && x < width && y > 20 && y < height;
}

async function pointAt(cell) {
  const board = await box("#board");
  const { x, y } = middleOf(await drawing(), cell);
  const point = { x: Math.round(board.x + x), y: Math.round(board.y + y) };
  await page.mouse.move(point.x, point.y);
  return point;
}

async function cellInMiddle() {
  const { width, height } = await box("#board");
  return cellAt(await drawing(), { x: width / 2, y: height / 2 });
}

test("the keyboard alone reaches and reads a corner", async () => {
  const { grid } = trace("rain", LARGE_RAIN);
  await open("rain", LARGE_RAIN);
  await press(...FIVE_TIMES_IN);
  assert.ok(!(await isInView([0, 0])));
  await press("c", "1", "Tab", "1", "Enter");
  assert.equal(await text("#pointed"), `(1, 1): ${grid[0][0]}`);
  assert.ok(await isInView([0, 0]));
  assert.deepEqual(textsIn(await drawing(), [0, 0]), [String(grid[0][0])]);

  await press("i", "j", "k", "l", "l");
  assert.equal(await text("#pointed"), `(2, 3): ${grid[1][2]}`);
  await press("c", "9", "9", "Tab", "5", "0", "Enter");
  assert.equal(await value("#row"), "50");
  assert.ok(await isInView([49, 49]));
  await press("Escape");
  assert.equal(await value("#row"), "");
});

test("a key zooms to the cell that was clicked", async () => {
  await open("rain", LARGE_RAIN);
  await pointAt([3, 45]);
  await page.mouse.down();
  await page.mouse.up();
  await press(...FIVE_TIMES_IN);
  assert.deepEqual([await value("#row"), await value("#col")], ["4", "46"]);
  assert.ok(await isInView([3, 45]));
  assert.ok(!(await isInView([25, 25])));
});

test("the wheel zooms to the pointer, a drag pans, and the grid fits again", async () => {
  await open("rain", LARGE_RAIN);
  const whole = await picture();
  const point = await pointAt([9, 39]);
  assert.match(await text("#pointed"), /^\(10, 40\)/);
  await page.mouse.wheel({ deltaY: -600 });
  await page.waitForSelector("#boards.zoomed");
  const board = await box("#board");
  const onBoard = { x: point.x - board.x, y: point.y - board.y };
  assert.deepEqual(cellAt(await drawing(), onBoard), [9, 39]);

  const before = (await drawing()).grid;
  await page.mouse.down();
  await page.mouse.move(point.x + 100, point.y);
  await page.mouse.up();
  assert.equal(Math.round((await drawing()).grid.x - before.x), 100);
  assert.equal(await value("#row"), "");
  await page.click("#fit");
  assert.ok((await picture()) === whole);
});

test("the view stays where it is, unless it follows the tornado", async () => {
  const { frames } = trace("tornado", LARGE_TORNADO);
  await open("tornado", LARGE_TORNADO, { fragment: "#step=5&zoom=5&at=12,50" });
  await press("ArrowRight", "+");
  assert.equal(cellName(await cellInMiddle()), "(12, 50)");

  await page.click("#follow");
  assert.ok(await isInView(frames[5].cell));
  await press("End");
  assert.ok(await isInView([0, 0]));
  await press("f", "Home");
  assert.equal(await attribute("#follow", "aria-pressed"), "false");
  assert.ok(await isInView([0, 0]));
});
