// What is drawn over the numbers: clouds, their move, and the tornado.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cellAt, cloudCells, inReadingOrder } from "./drawing.js";
import { LARGE_RAIN, RAIN, TORNADO, open, press, shark, trace } from "./support.js";
import { amount, box, cellName, drawing, litChip, readBoard, text } from "./support.js";

/** A move of 3 in each direction, with clouds left after every step. */
const ALL_DIRECTIONS = `7 8\n${"55 1 30 0 12 1 40\n".repeat(7)}1 3\n2 3\n3 3\n4 3\n5 3\n6 3\n7 3\n8 3\n`;

const lengthOf = ({ from, to }) => Math.hypot(to.x - from.x, to.y - from.y);

/** Whether a line passes through the box round a text's digits. */
function crosses({ from, to }, { x, y, width, font }) {
  const fractions = Array.from({ length: 201 }, (_, i) => i / 200);
  return fractions.some((fraction) => {
    const right = from.x + fraction * (to.x - from.x) - x;
    const down = from.y + fraction * (to.y - from.y) - y;
    return Math.abs(right) < width / 2 && Math.abs(down) < font * 0.4;
  });
}

test("the input has the four first clouds", async () => {
  for (const args of ["rain", "rain --steps 0"]) {
    await open(args, RAIN);
    assert.equal(
      cloudCells(await drawing())
        .map(cellName)
        .join(" "),
      "(4, 1) (4, 2) (5, 1) (5, 2)",
    );
    assert.equal(await litChip(), "input");
  }
});

test("a page of some steps starts with the clouds that the step before left", async () => {
  const { clouds } = trace("rain", RAIN).frames[7];
  assert.ok(clouds.length > 0);
  await open("rain --steps 3..6", RAIN);
  assert.deepEqual(cloudCells(await drawing()), inReadingOrder(clouds));
});

test("a move leaves a faint cloud on each cell, and has one arrow that spares the digits", async () => {
  const { frames } = trace("rain", ALL_DIRECTIONS);
  await open("rain", ALL_DIRECTIONS, { fragment: "#step=2&phase=move" });
  for (let step = 2; step <= 8; step++) {
    const left = frames[4 * step - 5].clouds;
    const arrived = frames[4 * step - 4].clouds;
    const board = await drawing();
    assert.deepEqual(cloudCells(board, { faint: true }), inReadingOrder(left));
    assert.deepEqual(cloudCells(board), inReadingOrder(arrived));

    const shafts = board.lines.filter((line) => lengthOf(line) > board.grid.size);
    assert.equal(shafts.length, 1, `step ${step}`);
    assert.ok(left.map(cellName).includes(cellName(cellAt(board, shafts[0].from))));
    assert.ok(arrived.map(cellName).includes(cellName(cellAt(board, shafts[0].to))));
    assert.deepEqual(
      board.texts.filter((number) => crosses(shafts[0], number)),
      [],
    );
    await press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  }
});

test("the chosen cloud says where it came from, and has the arrow, round the edge", async () => {
  await open("rain", ALL_DIRECTIONS, { fragment: "#step=1&phase=move&cell=6,6" });
  assert.equal(await text("#pointed"), "(6, 6): 1\nIts cloud came from (6, 2).");
  const board = await drawing();
  const [leaving, entering] = board.lines.filter((line) => lengthOf(line) > board.grid.size);
  assert.equal(cellName(cellAt(board, leaving.from)), "(6, 2)");
  assert.equal(cellName(cellAt(board, entering.to)), "(6, 6)");
});

test("the input has the tornado on the centre, and nothing lost", async () => {
  await open("tornado", TORNADO);
  const board = await drawing();
  assert.deepEqual(
    board.circles.map((ring) => cellName(cellAt(board, ring))),
    ["(3, 3)"],
  );
  assert.equal(await litChip(), "input");
  assert.equal(await amount("#lost"), 0);
});

/** The colours that each cell of a 50 × 50 board has in its middle, and near its top corners. */
function cellColours() {
  return readBoard("#board", (canvas) => {
    const { x, y, size } = canvas.drawing.grid;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const colourAt = (row, col) => {
      const pixel = Math.floor(y + row * size) * canvas.width + Math.floor(x + col * size);
      return String(data.subarray(4 * pixel, 4 * pixel + 3));
    };
    return Array.from({ length: 2500 }, (_, i) => {
      const row = Math.floor(i / 50);
      const col = i % 50;
      const corners = [colourAt(row + 0.17, col + 0.17), colourAt(row + 0.17, col + 0.83)];
      return { cell: `${row},${col}`, middle: colourAt(row + 0.5, col + 0.5), corners };
    });
  });
}

test("far out, a cloud is a dot that leaves the rest of its cell's shade alone", async () => {
  const clouds = new Set(trace("rain", LARGE_RAIN).frames[7].clouds.map(String));
  await open("rain", LARGE_RAIN, { fragment: "#step=2" });
  for (const { cell, middle, corners } of await cellColours()) {
    assert.equal(middle === "255,255,255", clouds.has(cell), cell);
    assert.equal(corners[0], corners[1], cell);
  }
  assert.match(await text("#legend"), /^under a cloud/);
});

test("far out, when nearly every cell has a cloud, only the others are marked", async () => {
  const clouds = new Set(trace("rain", LARGE_RAIN).frames[3].clouds.map(String));
  await open("rain", LARGE_RAIN, { fragment: "#step=1" });
  const cells = await cellColours();
  for (const { cell, middle, corners } of cells) {
    assert.equal(new Set([middle, ...corners]).size === 1, clouds.has(cell), cell);
  }
  assert.ok(new Set(cells.map(({ middle }) => middle)).size > 50);
  assert.match(await text("#legend"), /^no cloud/);
});

test("a lone cloud is no tornado", async () => {
  const input = shark("gen rain --size 4 --kind sparse --seed 0 --steps 10");
  await open("rain --steps 5", input);
  const board = await drawing();
  assert.equal(cloudCells(board).length, 1);
  assert.deepEqual(board.circles, []);
  assert.equal(await text("#follow"), null);
});

test("shares that leave the grid cover no row or column number", async () => {
  await open("tornado", TORNADO, { fragment: "#step=24" });
  const { texts, grid } = await drawing();
  const { width, height } = await box("#board");
  const outside = texts.filter(({ x, y }) => x < grid.x || y < grid.y);
  const numbers = outside.filter(({ text }) => /^\d$/.test(text));
  const labels = outside.filter(({ text }) => /%|α/.test(text));
  assert.deepEqual([numbers.length, labels.length], [10, 7]);
  for (const label of labels) {
    const middle = { x: label.x, y: label.y + grid.size * 0.17 };
    const distance = ({ x, y }) => Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y));
    assert.ok(numbers.every((number) => distance(number) > grid.size * 0.46 + 5));
    assert.ok(Math.min(middle.x, middle.y, width - middle.x, height - middle.y) > grid.size * 0.46);
  }
});

test("the chosen cell is yellow among the blues, and the axes give its place", async () => {
  await open("rain", LARGE_RAIN, { fragment: "#cell=7,42&theme=light" });
  const edge = await readBoard("#board", (canvas) => {
    const { x, y, size } = canvas.drawing.grid;
    const { data } = canvas
      .getContext("2d")
      .getImageData(x + 41.5 * size, y + 6.5 * size + 6, 1, 1);
    return [...data];
  });
  assert.deepEqual(edge, [255, 210, 31, 255]);
  const numbers = (await drawing()).texts.map(({ text }) => text);
  assert.ok(numbers.includes("7") && numbers.includes("42"));
});

test("the legend has whole amounts only", async () => {
  await open("rain --steps 0", "2 1\n0 1\n0 0\n1 1\n");
  assert.equal(await text("#rampAmounts"), "01");
});
