// Moving through the frames with buttons, keys and boxes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LARGE_RAIN, RAIN, TORNADO, open, page, press } from "./support.js";
import { attribute, litChip, picture, position, text, value } from "./support.js";

const isPlaying = async () => (await attribute("#play", "aria-pressed")) === "true";

async function assertPositions(moves) {
  for (const [act, expected] of moves) {
    await act();
    assert.equal(await position(), expected, String(act));
  }
}

test("buttons, keys, the box and the slider move through the frames", async () => {
  await open("rain", RAIN);
  await assertPositions([
    [() => page.click("#forward"), 1],
    [() => press("ArrowRight"), 2],
    [() => page.click("#back"), 1],
    [() => press("End"), 36],
    [() => page.click("#forward"), 36],
    [() => press("Home"), 0],
    [() => press("g", "5", "Enter"), 20],
    [() => press("g", "9", "9", "Enter"), 36],
    [() => page.click("#slider"), 18],
    [() => press("ArrowRight"), 19],
  ]);
  assert.equal(await text("#moment"), "Step 5 / 9");
  assert.equal(await litChip(), "copy");
  assert.match(await text("#caption"), /diagonal/);
});

test("with Shift, an arrow stops at the nearest end of a step", async () => {
  await open("rain", RAIN, { fragment: "#step=2&phase=rain" });
  await assertPositions([
    [() => press("Shift+ArrowRight"), 8],
    [() => press("Shift+ArrowRight"), 12],
    [() => press("Shift+ArrowLeft"), 8],
    [() => press("ArrowLeft", "Shift+ArrowLeft"), 4],
  ]);
});

test("a chip goes to its phase", async () => {
  await open("rain", RAIN, { fragment: "#step=2" });
  await assertPositions([
    [() => page.click("#phases :nth-child(3)"), 6],
    [() => page.click("#phases :nth-child(2)"), 5],
    [() => page.click("#phases :nth-child(1)"), 0],
    [() => page.click("#phases :nth-child(4)"), 3],
  ]);
  assert.equal(await litChip(), "copy");
});

test("it plays, pauses and stops at the end", async () => {
  await open("rain", RAIN);
  await press("ArrowDown");
  await page.click("#forward");
  // Space does not press that button again.
  await press("Space");
  assert.ok(await isPlaying());
  await page.waitForFunction(() => document.getElementById("slider").value > 1);
  await page.click("#play");
  assert.ok(!(await isPlaying()));

  await press(...Array(6).fill("ArrowUp"));
  assert.equal(await value("#speed"), "30");
  const paused = await position();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  assert.equal(await position(), paused);
  await press("Space");
  await page.waitForSelector("#answer:not([hidden])");
  assert.ok(!(await isPlaying()));
});

test("Space presses the button that Tab reached", async () => {
  await open("rain", RAIN);
  assert.equal(await attribute("html", "data-theme"), "dark");
  const dark = await picture();
  await press("Tab", "Tab", "Space");
  assert.equal(await attribute("html", "data-theme"), "light");
  assert.ok((await picture()) !== dark);
  assert.ok(!(await isPlaying()));
  assert.equal(await position(), 0);
});

test("after a speed is chosen, an arrow still goes to the next phase", async () => {
  await open("rain", RAIN);
  await page.focus("#speed");
  await page.select("#speed", "4");
  await press("ArrowRight");
  // As when the list is opened and closed with no change.
  await page.focus("#speed");
  await press("ArrowRight");
  assert.equal(await position(), 2);
  assert.equal(await value("#speed"), "4");
});

test("a row and a column are taken together, however they are typed", async () => {
  await open("rain", LARGE_RAIN);
  const chosen = async () => (await text("#pointed")).split(":")[0];
  for (const [row, col] of [
    ["17", "4"],
    ["3", "25"],
  ]) {
    await page.click("#row");
    await page.keyboard.type(row);
    await page.click("#col");
    await page.keyboard.type(`${col}\n`);
    assert.equal(await chosen(), `(${row}, ${col})`);
  }
  await page.keyboard.type("c7,42\n");
  assert.equal(await chosen(), "(7, 42)");
  await press("Escape", "c", "8", "Enter", "9", "Enter");
  assert.equal(await chosen(), "(8, 9)");
  await press("c", "1", "2", "Enter", "3", "0", "Enter");
  assert.equal(await chosen(), "(12, 30)");
});

test("Esc in a box cancels what was typed", async () => {
  await open("rain", RAIN, { fragment: "#step=2&cell=3,4" });
  await press("g", "5", "Escape", "c", "1", "Escape", "c", "1", "Tab", "2", "Escape");
  await page.keyboard.type("c1");
  await press("Tab", "Escape");
  assert.deepEqual(await Promise.all(["#jump", "#row", "#col"].map(value)), ["2", "3", "4"]);
  assert.equal(await position(), 8);
});

test("the list of keys is complete", async () => {
  await open("tornado", TORNADO);
  const words = (await text("#keys")).split(/\s/);
  for (const key of "Space ← → ↑ ↓ Shift Home End Esc + − 0 C F G I J K L S T Z".split(" ")) {
    assert.ok(words.includes(key), key);
  }
});
