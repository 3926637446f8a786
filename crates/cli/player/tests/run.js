// A learner's run beside the right one.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cellAt, middleOf, textsIn } from "./drawing.js";
import { EVAPORATES_ONE, INPUTS, assertInSourceView, codeOf, play, textsOf } from "./learner.js";
import { PHONE, open, page, press, reload, trace, untilAddress } from "./support.js";
import { box, cellName, drawing, litChip, position, text } from "./support.js";

async function gridOn(board) {
  const drawn = await drawing(board);
  const indexes = [...Array(Math.round(drawn.grid.span / drawn.grid.size)).keys()];
  return indexes.map((row) => indexes.map((col) => Number(textsIn(drawn, [row, col])[0])));
}

async function cellsWithSign(board) {
  const drawn = await drawing(board);
  return drawn.texts.filter(({ text }) => text === "≠").map((sign) => cellAt(drawn, sign));
}

for (const [problem, slip, wrongAt, writer] of [
  ["rain", EVAPORATES_ONE, 4, /-= 1/],
  ["firestorm", ["+ 1] < 3", "+ 1] < 2"], 2, /-= 1/],
  ["tornado", ["(0, 1, 7)", "(0, 1, 17)"], 1, /\+= amount/],
]) {
  test(`a wrong ${problem} opens at its first wrong grid, with each difference marked`, async () => {
    const lines = await play(problem, slip);
    assert.equal(await position(), wrongAt);
    assert.match(await text("#headline"), /^First wrong at step 1/);

    const { grid, frames } = trace(problem, INPUTS[problem]);
    const changes = frames.slice(0, wrongAt).flatMap((frame) => frame.changes);
    for (const [row, col, after] of changes) grid[row][col] = after;
    assert.deepEqual(await gridOn("#board"), grid);
    const differing = (await gridOn("#yourBoard")).flatMap((cells, row) =>
      cells.flatMap((amount, col) => (amount === grid[row][col] ? [] : [[row, col]])),
    );
    assert.ok(differing.length > 0);
    assert.deepEqual(await cellsWithSign("#yourBoard"), differing);
    assert.deepEqual(await cellsWithSign("#board"), differing);
    assert.ok(differing.map(cellName).includes((await text("#pointed")).split(":")[0]));
    assert.deepEqual(await textsOf("#source code"), lines);
    assert.match(String(await codeOf(".lit")), writer);

    await press("ArrowLeft");
    assert.equal(await text("#status"), "The grids are the same.");
    assert.deepEqual(await cellsWithSign("#yourBoard"), []);
    await press("End", "w");
    assert.equal(await position(), wrongAt);
    const [mark, track] = [await box("#wrongMark"), await box("#slider")];
    const along = (mark.x + mark.width / 2 - track.x - 8) / (track.width - 16);
    assert.equal(Math.round(along * frames.length), wrongAt);
  });
}

test("a click on either board chooses the cell on both, and shows its last write", async () => {
  const lines = await play("rain", EVAPORATES_ONE);
  const number = lines.findIndex((line) => line.includes("-= 1")) + 1;
  for (const [board, cell, pointed] of [
    ["#board", [3, 0], "(4, 1): expected 0, yours 0"],
    ["#yourBoard", [2, 0], "(3, 1): expected 5 → 3, yours 5 → 4"],
  ]) {
    const [corner, { x, y }] = [await box(board), middleOf(await drawing(board), cell)];
    await page.mouse.click(corner.x + x, corner.y + y);
    assert.equal(await text("#pointed"), pointed);
    if (board === "#board") assert.match(await text("#writer"), /still as the input gave it/);
  }
  assert.equal(
    await text("#writer"),
    `Last written by line ${number} (step 1, evaporate: 5 → 4) water[r][c] -= 1`,
  );
  assert.deepEqual(await codeOf(".writer"), ["water[r][c] -= 1"]);
  await assertInSourceView(".writer");

  const whole = (await drawing()).grid;
  await press("+");
  assert.ok((await drawing()).grid.size > whole.size);
  assert.deepEqual((await drawing("#yourBoard")).grid, (await drawing()).grid);
});

test("a phase is stepped write by write, and a reload keeps the write and the cell", async () => {
  await play("rain", EVAPORATES_ONE, { fragment: "#step=1&phase=rain" });
  const after = await gridOn("#yourBoard");
  const total = async () => (await gridOn("#yourBoard")).flat().reduce((a, b) => a + b);
  assert.equal(await text("#written"), "Writes: 4");
  for (const written of [1, 2, 3]) {
    await press(".");
    assert.equal(await text("#written"), `Write ${written} of 4`);
    assert.equal(await total(), 12 + written);
    assert.deepEqual(await codeOf(".writer"), ["water[r][c] += 1"]);
  }
  await page.click("#lastWrite");
  await press("c", "4", "Enter", "3", "Enter");
  await untilAddress("&write=2&cell=4,3");
  await reload();
  assert.match(await text("#pointed"), /^\(4, 3\)/);
  assert.equal(await total(), 14);
  await press(".", ".", ".");
  assert.equal(await text("#written"), "Writes: 4");
  assert.deepEqual(await gridOn("#yourBoard"), after);
  assert.equal(await litChip(), "rain");
});

test("a crash shows its last grid and its line, and the page says where the run ends", async () => {
  await play("rain", ["0 <= nr < n and 0 <= nc < n", "0 <= nr and 0 <= nc"]);
  assert.equal(await text("#verdict"), "Runtime error");
  assert.match(await text("#headline"), /^index out of range, line \d+$/);
  assert.match(await text("#explanation"), /IndexError/);
  assert.match(String(await codeOf(".line:has(p)")), /water\[nr\]\[nc\]/);
  assert.match(await text("#status"), /stopped before it had finished step \d/);
  const last = await gridOn("#yourBoard");
  await press("End");
  assert.match(await text("#status"), /stopped before it had finished step \d/);
  assert.deepEqual(await gridOn("#yourBoard"), last);
  assert.deepEqual(await cellsWithSign("#board"), []);
});

test("an accepted solution has no difference, even if it never clears a cell", async () => {
  await play("tornado", ["    sand[r][c] = 0\n", ""]);
  assert.equal(await text("#verdict"), "Accepted");
  assert.equal(await text("#headline"), "Only this input was tried.");
  assert.equal(await text("#toWrong"), null);
  for (let step = 0; step <= 8; step++) {
    assert.equal(await position(), step);
    assert.deepEqual(await gridOn("#yourBoard"), await gridOn("#board"));
    await press("ArrowRight");
  }
});

test("sand that is not counted as lost is a difference too", async () => {
  await play("tornado", ["lost += amount", "lost += amount // 2"]);
  assert.equal(await text("#status"), "The grids are the same, but not the sand lost.");
  assert.equal(await text("#yourTotals"), "total 53, lost 51");
  assert.equal(await text("#expectedTotals"), "total 53, lost 102");
});

test("two phases that are done in one pass are compared after the second", async () => {
  const apart = "    rain(clouds)\n    copy_water(clouds)\n";
  const together = `    for r, c in clouds:
        near = [(r + dr, c + dc) for dr in (-1, 1) for dc in (-1, 1) if 0 <= r + dr < n and 0 <= c + dc < n]
        water[r][c] += 1 + sum(water[y][x] > 0 or (y, x) in clouds for y, x in near)
`;
  await play("rain", [apart, together], { fragment: "#step=1&phase=rain&cell=2,2" });
  assert.match(await text("#status"), /no grid of its own/);
  assert.equal(await text("#pointed"), "(2, 2): expected 0 → 1, yours ?");
  assert.deepEqual(await cellsWithSign("#board"), []);
  await press("ArrowRight");
  assert.equal(await text("#pointed"), "(2, 2): expected 1 → 3, yours 0 → 3");
});

test("a cell may hold garbage, and stepping back past it loses nothing", async () => {
  await play("rain", ["water[r][c] -= 2", "water[r][c] -= 10**16 if r else 1234567"]);
  assert.equal(await text("#pointed"), "(1, 2): expected 3 → 1, yours 3 → -1234564");
  assert.equal(textsIn(await drawing("#yourBoard"), [2, 0])[0], "…");
  await press("k", "k", "j");
  assert.equal(await text("#pointed"), "(3, 1): expected 5 → 3, yours 5 → ≤ -10¹²");
  await press("ArrowLeft");
  assert.equal(await text("#status"), "The grids are the same.");
});

test("a saved picture has both boards by name, and the chosen cell of each", async () => {
  await play("rain", EVAPORATES_ONE);
  await press("s");
  const written = (await page.evaluate(() => window.exported)).texts.map(({ text }) => text);
  for (const line of ["Expected", "Yours", await text("#pointed"), await text("#status")]) {
    assert.ok(written.includes(line), line);
  }
});

test("a page on an input has nothing of a solution", async () => {
  await open("rain", INPUTS.rain);
  const shown = await page.$$eval(".run", (all) => all.filter((it) => it.checkVisibility()).length);
  assert.equal(shown, 0);
});

test("the source and its name stay text", async () => {
  const name = process.platform === "win32" ? "&amp;.py" : "<img>&amp;'.py";
  const comment = "# </script><!--<script><img src=x> {line} $' 구름\n";
  const lines = await play("rain", ["DR = ", () => `${comment}DR = `], { name });
  assert.deepEqual(await textsOf("#source code"), lines);
  assert.equal(await text("#sourceName"), name);
  assert.equal(await page.$("img"), null);
});

test("a phone shows both boards with their numbers, in Korean", async () => {
  await play("rain", EVAPORATES_ONE, { flags: "--input - --no-fix --lang ko", viewport: PHONE });
  assert.ok(await page.$eval("html", (html) => html.scrollWidth <= html.clientWidth));
  for (const board of ["#yourBoard", "#board"]) {
    assert.ok((await gridOn(board)).flat().every(Number.isInteger));
    assert.ok((await box(board)).bottom < PHONE.height);
  }
  for (const id of ["#status", "#pointed", "#written", "#yourTotals"]) {
    assert.doesNotMatch(await text(id), /[a-z{}]/);
  }
});
