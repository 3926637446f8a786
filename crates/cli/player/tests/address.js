// The address keeps the place.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LARGE_RAIN, LARGE_TORNADO, RAIN, open, page, press, reload } from "./support.js";
import { attribute, litChip, picture, position, text, untilAddress, value } from "./support.js";

test("a step and a phase are enough, also in a page of some steps", async () => {
  await open("rain --steps 3..6", RAIN, { fragment: "#step=4&phase=rain" });
  assert.equal(await text("#moment"), "Step 4 / 9");
  assert.equal(await litChip(), "rain");
  await page.click("#forward");
  await untilAddress("^#step=4&phase=copy$");

  await page.evaluate(() => (location.hash = "#step=6"));
  await page.waitForFunction(() => document.getElementById("slider").value === "16");
  assert.equal(await text("#answer"), null);
});

test("a reload keeps the cell and the zoom", async () => {
  await open("rain", LARGE_RAIN, { fragment: "#step=2" });
  await press("c", "7", "Tab", "4", "1", "Enter", "+", "+", "+", "l");
  await untilAddress("cell=7,42&zoom=4.096&");
  const before = await picture();
  await reload();
  assert.ok((await picture()) === before);
  assert.match(await text("#pointed"), /^\(7, 42\)/);
});

test("the address keeps up during fast play, and keeps following", async () => {
  await open("tornado", LARGE_TORNADO);
  await page.select("#speed", "30");
  await press("f", "Space");
  await untilAddress(String.raw`^#step=\d\d+&follow$`);
  assert.equal(await attribute("#play", "aria-pressed"), "true");
  await reload();
  assert.ok((await position()) >= 10);
  assert.equal(await attribute("#follow", "aria-pressed"), "true");
});

test("an address that makes no sense still shows the grid", async () => {
  await open("rain", RAIN, { fragment: "#step=x&phase=y&cell=9e99,-3&zoom=-Infinity&at=,&follow" });
  assert.equal(await value("#row"), "5");
  await untilAddress("^#step=0&cell=5,1$");
});

test("a reload keeps the theme", async () => {
  await open("rain", RAIN);
  await press("t");
  await untilAddress("&theme=light$");
  await reload();
  assert.equal(await attribute("html", "data-theme"), "light");
});
