// The expected answer beside the program's, and the verdict on each part of the program.

import { append, element } from "./dom.js";
import { filled } from "./story.js";

/** @import { Player } from "./player.js" */
/** @import { Run, RunAbout } from "./run.js" */

/** @type {(player: Player, run: RunAbout) => void} */
export function initResult(player, { expected, printed, parts, source }) {
  const { words } = player.about;
  element("expectedAnswer").textContent = expected;
  element("yourAnswer").textContent = printed ?? words.noAnswer;
  element("yourAnswer").classList.toggle("wrong", printed !== expected);
  for (const part of parts) {
    const row = /** @type {HTMLButtonElement} */ (append(element("parts"), "button"));
    row.disabled = part.lines === null && part.frame === null;
    row.addEventListener("click", () => player.goToPart(part));
    append(row, "span", part.name);
    append(row, "b", part.verdict).className = part.status;
    const numbers = [...new Set(part.lines?.map((line) => source[line].number))];
    const template = numbers.length > 1 ? words.lines : words.line;
    append(row, "small", part.lines ? filled(template, { number: numbers.join("–") }) : "");
    append(row, "small", part.note);
  }
}

/** @param {Run} run */
export function showResult({ about, part }) {
  [...element("parts").children].forEach((row, index) => {
    row.setAttribute("aria-current", String(about.parts[index] === part));
  });
}
