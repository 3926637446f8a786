// The page's numbers and sentences are the simulation's.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { textsIn } from "./drawing.js";
import { RAIN, TORNADO, dir, open, page, press, shark, trace } from "./support.js";
import { amount, drawing, litChip, picture, text } from "./support.js";

for (const [problem, answerId, size] of [
  ["tornado", "#lost", "3"],
  ["tornado", "#lost", "499"],
  ["firestorm", "#total", "2"],
  ["firestorm", "#total", "6 --kind lasting"],
  ["rain", "#total", "2"],
  ["rain", "#total", "50"],
]) {
  test(`the last frame of ${problem} ${size} has the answer`, async () => {
    const input = shark(`gen ${problem} --size ${size}`);
    const answer = shark(problem, input).trim().split("\n");
    await open(problem, input);
    const start = await picture();
    assert.equal(await text("#answer"), null);
    await page.click("#last");
    assert.equal(await amount(answerId), Number(answer[0]));
    assert.deepEqual((await text("#answer")).match(/\d+/g), answer);
    assert.ok((await picture()) !== start);
    await page.click("#first");
    assert.ok((await picture()) === start);
  });
}

test("the board and the chosen cell follow the trace", async () => {
  const { grid, frames } = trace("rain", RAIN);
  await open("rain", RAIN, { fragment: "#cell=3,3" });
  const first = grid[2][2];
  for (const { changes } of frames.slice(0, 12)) {
    const before = grid[2][2];
    for (const [row, col, after] of changes) grid[row][col] = after;
    await press("ArrowRight");
    const board = await drawing();
    const shown = grid.map((cells, row) => cells.map((_, col) => textsIn(board, [row, col])[0]));
    assert.equal(String(shown), String(grid));
    const change = before === grid[2][2] ? before : `${before} → ${grid[2][2]}`;
    assert.equal((await text("#pointed")).split("\n")[0], `(3, 3): ${change}`);
  }
  assert.notEqual(grid[2][2], first);
});

test("lost sand is given as a running total and for the move alone", async () => {
  const { frames } = trace("tornado", TORNADO);
  const ownLoss = frames[19].lost - frames[18].lost;
  assert.ok(ownLoss > 0 && frames[18].lost > 0);
  await open("tornado", TORNADO, { fragment: "#step=20" });
  assert.match(await text("[data-text=lost]"), /so far/);
  assert.equal(await amount("#lost"), frames[19].lost);
  assert.equal(await amount("#lostNow"), ownLoss);

  await open("tornado --steps 20..22", TORNADO);
  assert.equal(await litChip(), "start");
  assert.equal(await amount("#lost"), frames[18].lost);
  await press("ArrowRight");
  assert.equal(await amount("#lostNow"), ownLoss);
});

test("with no clouds left, none are said to move", async () => {
  await open("rain", "2 2\n0 0\n0 0\n1 1\n3 2\n", { fragment: "#step=2&phase=move" });
  assert.match(await text("#caption"), /no clouds/);
  assert.deepEqual((await drawing()).clouds, []);
  assert.equal(await text("#lost"), null);
});

test("an input with no steps shows its answer", async () => {
  await open("tornado", "1\n0\n");
  await press("Space", "ArrowRight", "f", "z");
  await page.click("#phases :last-child");
  assert.equal(await text("#moment"), "Step 0 / 0");
  assert.match(await text("#answer"), / 0$/);
});

test("a file's name stays text", async () => {
  const name = process.platform === "win32" ? "&amp;.txt" : "<!--<script><img>&amp;\"'.txt";
  fs.writeFileSync(path.join(dir, name), RAIN);
  await open(`rain ${name}`, "");
  assert.equal(await text("#file"), name);
});
