// Save PNG.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { PATIENCE_MS } from "./browser.js";
import { PHONE, RAIN, attribute, dir, open, page, press, shark, text } from "./support.js";

/** The size of a PNG, once all of it has been downloaded. */
async function downloaded(name) {
  const file = path.join(dir, name);
  const deadline = Date.now() + PATIENCE_MS;
  while (!fs.existsSync(file) || !fs.readFileSync(file).includes("IEND")) {
    assert.ok(Date.now() < deadline, `no ${name}`);
    await sleep(20);
  }
  const bytes = fs.readFileSync(file);
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

test("Tab and Space save a picture, and start nothing", async () => {
  await open("rain", RAIN, { fragment: "#step=2" });
  await press("Tab", "Space");
  await downloaded("rain-step-2-evaporate.png");
  assert.equal(await attribute("#play", "aria-pressed"), "false");
});

test("the last frame's picture has the answer and the legend, even on a phone", async () => {
  const input = shark("gen firestorm --size 3 --steps 2");
  await open("firestorm", input, { fragment: "#step=2", viewport: PHONE });
  await page.click("#save");
  const { width, height } = await downloaded("firestorm-step-2-melt.png");
  const { texts } = await page.evaluate(() => window.exported);
  const written = texts.map(({ text }) => text).join(" ");
  const expected = [await text("#answer"), await text("#caption"), "Amount on a cell"];
  for (const part of expected) assert.ok(written.includes(part), `${part} in ${written}`);
  assert.match(written, /changed in this phase largest group$/);
  assert.ok(texts.every((line) => line.x + line.width <= width && line.y < height));
});

test("the picture gives the chosen cell's place and value", async () => {
  await open("rain", RAIN, { fragment: "#step=3&cell=2,4" });
  await press("s");
  await downloaded("rain-step-3-evaporate.png");
  const { texts } = await page.evaluate(() => window.exported);
  const pointed = await text("#pointed");
  assert.match(pointed, /^\(2, 4\): \d/);
  assert.ok(texts.some(({ text }) => text === pointed));
});
