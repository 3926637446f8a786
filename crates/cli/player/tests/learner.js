// Pages on a learner's run. Each program is a model solution with slips in it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

import { box, dir, open, page, shark } from "./support.js";

export const INPUTS = {
  tornado: "3\n0 0 0\n120 0 0\n0 0 35\n",
  firestorm: "2 2\n3 4 0 0\n5 6 0 9\n7 8 0 0\n2 1 0 4\n1 2\n",
  rain: "4 2\n0 3 0 1\n0 0 0 0\n5 0 1 0\n0 0 0 2\n4 1\n2 2\n",
};
export const EVAPORATES_ONE = ["water[r][c] -= 2", "water[r][c] -= 1"];

/** Opens the page on a solution with each text of `slips` replaced by the next. Gives its lines. */
export async function play(problem, slips, { name = "main.py", flags, input, ...options } = {}) {
  const language = name.endsWith(".cpp") ? "cpp" : "python";
  let source = shark(`explain ${problem} --solution ${language}`);
  for (let i = 0; i < slips.length; i += 2) {
    assert.ok(source.includes(slips[i]), slips[i]);
    source = source.replace(slips[i], slips[i + 1]);
  }
  fs.writeFileSync(path.join(dir, name), source);
  flags ??= "--input - --no-fix";
  await open(`${problem} ${name} --time-limit 60 ${flags}`, input ?? INPUTS[problem], options);
  return source.trimEnd().split("\n");
}

/** Of those that are displayed. */
export function textsOf(selector) {
  const read = (all) => all.filter((it) => it.checkVisibility()).map((it) => it.textContent);
  return page.$$eval(selector, read);
}

export async function codeOf(kind) {
  return (await textsOf(`#source ${kind} code`)).map((it) => it.trim());
}

export async function assertInSourceView(selector) {
  const [line, source] = [await box(`#source ${selector}`), await box("#source")];
  assert.ok(line.top >= source.top && line.bottom <= source.bottom, selector);
}
