// The player in a real browser. tests/cli/view.rs runs this, with SHARK and CHROMIUM set.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const dir = fs.mkdtempSync(path.join(os.tmpdir(), "shark-player-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(async () => {
  await browser.close();
  fs.rmSync(dir, { recursive: true });
});

function shark(line, input = "") {
  const env = { ...process.env, SHARK_LANG: "en" };
  const options = { cwd: dir, env, input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
  return execFileSync(process.env.SHARK, line.split(" "), options);
}

/** Opens the page of `view`, which must neither complain nor fetch anything until `t` ends. */
async function open(t, view, input, { fragment = "", ...options } = {}) {
  shark(`view ${view} -o page.html`, input);
  const page = await browser.newPage(options);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on(
    "request",
    (request) => /^(file|data|blob):/.test(request.url()) || complaints.push(request.url()),
  );
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(pathToFileURL(path.join(dir, "page.html")) + fragment);
  await page.waitForSelector("#moment:not(:empty)");
  return page;
}

const number = async (page, id) => (await page.textContent(id)).replaceAll(",", "");
const position = async (page) => Number(await page.inputValue("#slider"));
const picture = (page) => page.$eval("#board", (canvas) => canvas.toDataURL());
const phase = (page) => page.textContent("#phases [aria-current=true]");

/** What the page says of the cell a little down and right of the middle of the board. */
async function pointAtMiddle(page) {
  const box = await page.locator("#board").boundingBox();
  await page.mouse.move(box.x + box.width / 2 + 3, box.y + box.height / 2 + 3);
  return page.textContent("#pointed");
}

const RAIN = shark("gen rain --size 5 --steps 9");

for (const [problem, id, sizes] of [
  ["tornado", "#lost", ["5", "499"]],
  ["firestorm", "#total", ["2", "6 --kind lasting"]],
  ["rain", "#total", ["2", "50"]],
]) {
  for (const size of sizes) {
    test(`the last frame of ${problem} ${size} has the answer`, async (t) => {
      const input = shark(`gen ${problem} --size ${size}`);
      const answer = shark(problem, input).trim().split("\n");
      const page = await open(t, problem, input);
      const start = await picture(page);
      assert.ok(await page.isHidden("#answer"));
      await page.click("#last");
      assert.equal(await number(page, id), answer[0]);
      assert.deepEqual((await number(page, "#answer:visible")).match(/\d+/g), answer);
      assert.notEqual(await picture(page), start);
      await page.click("#first");
      assert.equal(await picture(page), start);
    });
  }
}

test("the cell under the pointer follows the trace", async (t) => {
  const [head, ...frames] = shark("trace rain --format json", RAIN)
    .trim()
    .split("\n")
    .map(JSON.parse);
  const page = await open(t, "rain", RAIN);
  await pointAtMiddle(page);
  let before = head.grid[2][2];
  for (const { changes } of frames.slice(0, -1)) {
    const now = changes.find(([row, col]) => row === 2 && col === 2)?.[2] ?? before;
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.textContent("#pointed"), `(3, 3): ${before} → ${now}`);
    before = now;
  }
  assert.notEqual(before, head.grid[2][2]);
});

test("buttons, keys, the slider and the jump move through the frames", async (t) => {
  const page = await open(t, "rain", RAIN);
  for (const [act, expected] of [
    [() => page.click("#forward"), 1],
    [() => page.keyboard.press("ArrowRight"), 2],
    [() => page.click("#back"), 1],
    [() => page.keyboard.press("Shift+ArrowRight"), 8],
    [() => page.keyboard.press("ArrowLeft"), 7],
    [() => page.keyboard.press("End"), 36],
    [() => page.click("#forward"), 36],
    [() => page.keyboard.press("Home"), 0],
    [() => page.keyboard.type("g5\n"), 20],
    [() => page.keyboard.type("g99\n"), 36],
    [() => page.fill("#slider", "11"), 11],
  ]) {
    await act();
    assert.equal(await position(page), expected, String(act));
  }
  assert.deepEqual([await page.textContent("#moment"), await phase(page)], ["Step 3 / 9", "copy"]);
  assert.match(await page.textContent("#caption"), /diagonal/);
});

test("it plays, pauses and stops at the end", async (t) => {
  const page = await open(t, "rain", RAIN);
  await page.selectOption("#speed", "1");
  await page.click("#play");
  await page.waitForFunction(() => document.getElementById("slider").value > 0);
  await page.keyboard.press("Space");
  const paused = await position(page);
  await page.waitForTimeout(1200);
  assert.equal(await position(page), paused);
  for (let i = 0; i < 9; i++) await page.keyboard.press("ArrowUp");
  assert.equal(await page.inputValue("#speed"), "30");
  await page.keyboard.press("Space");
  await page.waitForSelector("#answer");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
});

test("the fragment keeps the step, also in a window of steps", async (t) => {
  const page = await open(t, "rain --steps 3..6", RAIN, { fragment: "#step=4&phase=rain" });
  assert.deepEqual([await page.textContent("#moment"), await phase(page)], ["Step 4 / 6", "rain"]);
  await page.click("#forward");
  await page.waitForURL(/#step=4&phase=copy$/);
  await page.click("#last");
  assert.ok(await page.isHidden("#answer"));
});

test("it zooms, pans and fits again", async (t) => {
  const page = await open(t, "rain", shark("gen rain --size 49"));
  const [whole, middle] = [await picture(page), await pointAtMiddle(page)];
  await page.click("#zoomIn");
  assert.notEqual(await picture(page), whole);
  assert.equal(await pointAtMiddle(page), middle);
  await page.mouse.down();
  await page.mouse.move(200, 200);
  await page.mouse.up();
  assert.notEqual(await pointAtMiddle(page), middle);
  await page.click("#fit");
  assert.equal(await picture(page), whole);
});

test("it follows the system's theme, changes it, and saves a PNG", async (t) => {
  const page = await open(t, "rain", RAIN, { colorScheme: "dark", fragment: "#step=2" });
  const dark = await picture(page);
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await page.click("#theme");
  assert.notEqual(await picture(page), dark);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.equal(download.suggestedFilename(), "rain-step-2-evaporate.png");
  assert.equal(fs.readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
});

test("it fits a phone, in Korean", async (t) => {
  const page = await open(t, "rain --lang ko", RAIN, { viewport: { width: 360, height: 740 } });
  assert.equal(await page.textContent("#moment"), "단계 0 / 9");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const play = await page.locator("#play").boundingBox();
  assert.ok(play.y + play.height < 740);
});

test("a file's name stays text", async (t) => {
  const name = process.platform === "win32" ? "&amp;.txt" : "<!--<script><img>&amp;\"'.txt";
  fs.writeFileSync(path.join(dir, name), RAIN);
  const page = await open(t, `rain ${name}`, "");
  assert.equal(await page.textContent("#file"), name);
});
