// What the page says of a learner's run: the answers, the parts, the lines and the fix.

import assert from "node:assert/strict";
import { test } from "node:test";

import { EVAPORATES_ONE, INPUTS, assertInSourceView, codeOf, play, textsOf } from "./learner.js";
import { box, drawing, litChip, page, position, press, shark, text } from "./support.js";

const LAPTOP = { width: 1280, height: 800 };
const SMALL_PHONE = { width: 360, height: 640 };

test("expected is on the left and yours on the right, with both answers", async () => {
  await play("rain", ["print(total_water())", "print(total_water() + 1000)"]);
  const expected = Number(shark("rain", INPUTS.rain));
  assert.deepEqual(await textsOf("#answers b"), [String(expected), String(expected + 1000)]);
  assert.deepEqual(await textsOf("#boards b"), ["Expected", "Yours"]);
  assert.ok((await box("#board")).right <= (await box("#yourBoard")).left);
  assert.ok((await box("#expectedAnswer")).right <= (await box("#yourAnswer")).left);
});

test("each part has its verdict, and a click on a wrong one goes to where it goes wrong", async () => {
  const slips = ["water[nr][nc] > 0", "water[nr][nc] > 1", ...EVAPORATES_ONE];
  await play("rain", slips, { viewport: LAPTOP });
  assert.deepEqual(await textsOf("#parts span"), ["input", "rain", "copy", "evaporate", "total"]);
  assert.deepEqual(await textsOf("#parts b"), ["right", "right", "wrong", "wrong", "right"]);
  for (const [row, phase, slip] of [
    [4, "evaporate", /-= 1/],
    [3, "copy", /> 1/],
  ]) {
    await page.click(`#parts button:nth-child(${row})`);
    assert.deepEqual([await text("#moment"), await litChip()], ["Step 1 / 2", phase]);
    assert.match(String(await codeOf(".inPart")), slip);
    await assertInSourceView(".inPart");
  }
});

test("the source opens at the report's lines, whose remarks show only where they hold", async () => {
  await play("rain", ["DC = [-1, -1, 0, 1,", "DC = [-1, -1, 0, 0,"], { viewport: LAPTOP });
  const [wrong, remarks] = [await position(), await textsOf("#source p")];
  assert.ok(remarks.length > 0);
  await assertInSourceView(".line:has(#remark-0)");
  await press("End");
  assert.deepEqual(await textsOf("#source p"), []);
  await page.click("#suspects button");
  assert.equal(await position(), wrong);
  assert.deepEqual(await textsOf("#source p"), remarks);
  await assertInSourceView(".line:has(#remark-0)");
});

test("a small phone shows all of a fix, and Tab leaves nothing under the footer", async () => {
  await play("rain", EVAPORATES_ONE, { flags: "--lang en", viewport: SMALL_PHONE });
  assert.match(await text("#fix h3"), /makes it Accepted/);
  const code = (await textsOf("#fix code")).map((line) => line.trim());
  assert.deepEqual(code, EVAPORATES_ONE.toReversed());
  assert.deepEqual(await textsOf("#fix mark"), ["1", "2"]);

  // As long as a fix of many edits.
  await page.$eval("#fix", (fix) => {
    for (let i = 0; i < 20; i++) fix.append(fix.lastChild.cloneNode(true));
  });
  assert.ok((await box("#fix .line:last-child")).bottom <= (await box("#code")).bottom);
  await page.focus("#fix");
  const scrolled = await page.evaluate(() => scrollY);
  await press("ArrowUp");
  await page.waitForFunction((scrolled) => scrollY < scrolled, {}, scrolled);

  await page.focus("#save");
  while (!(await page.$("footer :focus"))) {
    const isPanel = await page.$("#source:focus, #fix:focus");
    const [focused, footer] = [await box(":focus"), await box("footer")];
    assert.ok((isPanel ? focused.top : focused.bottom) <= footer.top, await text(":focus"));
    await press("Tab");
  }
});

test("a crash in reading the input is told in Korean, with its line and no phase", async () => {
  const slip = ["    return n, water, moves", "    return n, water, moves[m]"];
  const lines = await play("rain", slip, { flags: "--input - --no-fix --lang ko" });
  const number = lines.indexOf(slip[1]) + 1;
  assert.equal(await text("#headline"), `${number}번째 줄: 인덱스 범위 초과`);
  assert.equal(await text("#yourAnswer"), "답 없음");
  assert.match(await text("#status"), /격자를 바꾸는 것이 확인되기 전에/);
});

test("a write through a C++ reference is the last, and no earlier line is said to be", async () => {
  const slip = ["water[r][c] -= 2;", "int &cell = water[r][c];\ncell -= 2;"];
  await play("rain", slip, { name: "main.cpp", fragment: "#step=2&phase=copy&cell=3,3" });
  assert.match(await text("#writer"), /^Last written by/);
  await press("ArrowRight");
  assert.match(await text("#pointed"), /^\(3, 3\): expected (\d+ → \d+), yours \1$/);
  assert.match(await text("#writer"), /evaporate.*cell -= 2;$/);
  assert.deepEqual(await codeOf(".writer"), ["cell -= 2;"]);
});

test("a laptop draws the shares that leave the grid, beside a learner's run", async () => {
  for (const side of [3, 5]) {
    const row = (r) => Array.from({ length: side }, (_, c) => (r === 0 && c === 0 ? 500 : 0));
    const rows = Array.from({ length: side }, (_, r) => row(r).join(" "));
    const options = { input: [side, ...rows].join("\n"), viewport: LAPTOP, fragment: "#step=99" };
    await play("tornado", ["(0, 1, 7)", "(0, 1, 17)"], options);
    const { width, height } = await box("#board");
    const shares = (await drawing()).texts.filter(({ text }) => /^(\d+%|α)$/.test(text));
    assert.equal(shares.length, 10);
    assert.ok(shares.every(({ x, y }) => x > 0 && x < width && y > 0 && y < height));
  }
});
