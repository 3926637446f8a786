// Brings everything round the board up to date with it.

import { showBoxes } from "./boxes.js";
import { showComparison } from "./comparison.js";
import { element, inputElement, setLabel } from "./dom.js";
import { CHART } from "./init.js";
import { keysOf, legendOf } from "./legend.js";
import {
  amountsOf,
  answerText,
  captionText,
  cellText,
  grouped,
  hintText,
  stepText,
} from "./story.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function showPanels(player) {
  element("moment").textContent = stepText(player);
  element("caption").textContent = captionText(player);
  showIfAny("answer", answerText(player));
  showIfAny("hint", hintText(player));
  showAmounts(player);
  showPointed(player);
  showControls(player);
  showBoxes(player);
  showLegend(player);
  if (player.run) showComparison(player, player.run);
}

/** @param {Player} player */
export function showPointed(player) {
  const cell = player.hovered ?? player.cursor;
  const text = cell === null ? player.about.words.point : cellText(player, cell);
  element("pointed").textContent = text;
}

/** @type {(id: string, text: string) => void} */
function showIfAny(id, text) {
  element(id).textContent = text;
  element(id).hidden = !text;
}

/** @param {Player} player */
function showAmounts(player) {
  const amounts = amountsOf(player);
  for (const [id, amount] of Object.entries(amounts)) {
    element(id).textContent = amount === null ? "–" : grouped(amount);
  }
  element("losses").hidden = amounts.lost === null;
  const x = (CHART.width * player.position) / (player.about.frames || 1);
  element("now").setAttribute("x1", String(x));
  element("now").setAttribute("x2", String(x));
}

/** @param {Player} player */
function showControls({ about, phase, playback, position, following, camera }) {
  // The first chip is the starting grid's.
  const current = phase ? about.phases.indexOf(phase) + 1 : 0;
  [...element("phases").children].forEach((chip, i) => {
    chip.setAttribute("aria-current", String(i === current));
  });
  element("play").setAttribute("aria-pressed", String(playback.playing));
  setLabel(element("play"), playback.playing ? about.words.pause : about.words.play);
  element("follow").setAttribute("aria-pressed", String(following));
  element("boards").classList.toggle("zoomed", camera.zoom > 1);
  inputElement("slider").valueAsNumber = position;
}

/** @param {Player} player */
function showLegend({ board, boards }) {
  const list = element("legend");
  const shown = [board.palette.theme, ...keysOf(boards)].join();
  if (list.dataset.shown === shown) return;
  list.dataset.shown = shown;
  const items = legendOf(boards).map(({ sample, text }) => {
    const item = document.createElement("li");
    item.append(sample, text);
    return item;
  });
  list.replaceChildren(...items);
  element("ramp").style.background = `linear-gradient(to right, ${board.palette.stops})`;
}
