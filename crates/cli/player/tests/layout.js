// Small screens.

import assert from "node:assert/strict";
import { test } from "node:test";

import { isFirefox } from "./browser.js";
import { LARGE_RAIN, PHONE, RAIN, open, page, shark } from "./support.js";
import { box, drawing, text } from "./support.js";

const NINE_BY_NINE = shark("gen tornado --size 9");

async function assertShowsShares() {
  const { width, height } = await box("#board");
  const { texts } = await drawing();
  const shares = texts.filter(({ text }) => /^(\d+%|α)$/.test(text));
  assert.equal(shares.length, 10);
  assert.ok(shares.every(({ x, y }) => x > 0 && x < width && y > 0 && y < height));
  assert.ok(texts.every(({ font }) => font >= 9));
  assert.equal(await text("#hint"), null);
}

async function swipeUp() {
  const { x, y, width, height } = await box("#board");
  const middle = Math.round(x + width / 2);
  const start = Math.round(y + height - 20);
  const finger = await page.touchscreen.touchStart(middle, start);
  for (let up = 40; up <= 200; up += 40) await finger.move(middle, start - up);
  await finger.end();
}

test("a low laptop screen shows a 9 × 9 tornado's shares", async () => {
  const viewport = { width: 1366, height: 625 };
  await open("tornado", NINE_BY_NINE, { fragment: "#step=60", viewport });
  await assertShowsShares();
});

test("a phone on its side has a large grid, and a hint that zooms to the shares", async () => {
  const viewport = { width: 844, height: 340 };
  await open("tornado", NINE_BY_NINE, { fragment: "#step=60", viewport });
  assert.ok((await drawing()).grid.span > 200);
  for (const id of ["#board", "#play", "#caption"]) assert.ok((await box(id)).bottom <= 340, id);
  assert.match(await text("#hint"), /^Zoom in/);
  await page.click("#hint");
  await assertShowsShares();
});

test("it fits a phone, in Korean", async () => {
  await open("rain --lang ko", RAIN, { fragment: "#step=3", viewport: PHONE });
  assert.equal(await text("#moment"), "3번째 이동 (총 9번)");
  assert.ok(await page.$eval("html", (html) => html.scrollWidth <= html.clientWidth));
  assert.ok((await box("#play")).bottom < PHONE.height);
  assert.doesNotMatch(await page.$eval("body", (body) => body.innerText), /[a-z{}]/);
});

test("a swipe scrolls the page, until the grid is zoomed", async () => {
  const touchAction = () => page.$eval("#board", (canvas) => getComputedStyle(canvas).touchAction);
  await open("rain", LARGE_RAIN, { fragment: "#zoom=3", viewport: PHONE });
  const zoomed = (await drawing()).grid;
  await swipeUp();
  await page.waitForFunction(
    (y) => document.getElementById("board").drawing.grid.y < y,
    {},
    zoomed.y,
  );
  assert.equal(await touchAction(), "none");

  await page.click("#fit");
  const whole = (await drawing()).grid;
  await swipeUp();
  assert.deepEqual((await drawing()).grid, whole);
  assert.equal(await touchAction(), "pan-y");
  // Firefox's simulated touches reach the page, but never scroll it.
  if (!isFirefox) await page.waitForFunction(() => scrollY > 100);
});

test("a small phone shows the whole title, the answer and the chosen cell at once", async () => {
  for (const [problem, lang, width] of [
    ["firestorm", "en", 360],
    ["rain", "ko", 360],
    ["firestorm", "ko", 320],
  ]) {
    const options = { fragment: "#step=99&cell=2,2", viewport: { width, height: 640 } };
    await open(`${problem} --lang ${lang}`, shark(`gen ${problem}`), options);
    for (const id of ["#board", "#answer", "#pointed", "#play"]) {
      const { top, bottom } = await box(id);
      assert.ok(top > 0 && bottom <= 640, `${id} of ${problem} in ${lang}`);
    }
    assert.ok((await box("#title")).right < (await box("#save")).left);
    assert.ok(await page.$eval("html", (html) => html.scrollWidth <= html.clientWidth));
  }
});
