// What stands round the two boards: the finding, the totals, the writes and the chosen cell.

import { append, element } from "./dom.js";
import { initResult, showResult } from "./result.js";
import { initSource, lineName, showSource } from "./source.js";
import { amountText, filled, grouped, momentText } from "./story.js";

/** @import { Player } from "./player.js" */
/** @import { Frame, Recording } from "./recording.js" */
/** @import { Run } from "./run.js" */

/** @type {(player: Player, run: Run) => void} */
export function initComparison(player, { about: run }) {
  const { about } = player;
  const [headline = "", ...rest] = run.finding;
  element("verdict").textContent = run.verdict;
  element("finding").classList.toggle("accepted", run.isAccepted);
  element("headline").textContent = headline;
  element("explanation").textContent = rest.join("\n");
  // On a phone the boards come first.
  element("finding").toggleAttribute("open", innerWidth > 760);
  element("input").textContent = run.input;
  initResult(player, run);
  initSource(player, run);

  element("toWrong").textContent = run.toWrong;
  element("toWrong").hidden = element("wrongMark").hidden = run.wrong === null;
  element("unknown").hidden = run.frames === about.frames;
  const { style } = element("track");
  style.setProperty("--wrong-at", String((run.wrong ?? 0) / (about.frames || 1)));
  style.setProperty("--end-at", String(run.frames / (about.frames || 1)));
}

/** @type {(player: Player, run: Run) => void} */
export function showComparison(player, run) {
  const { words } = player.about;
  const [expected, yours] = totalsTexts(player, run);
  element("yourTotals").textContent = yours;
  element("expectedTotals").textContent = expected;
  element("yourBoard").classList.toggle("stale", !run.isHeld);
  element("status").textContent = statusText(player, run);
  element("status").classList.toggle("wrong", run.differing.length > 0);

  const count = run.frame.writes.length;
  const template = run.written ? words.write : words.writes;
  element("written").textContent = filled(template, { written: run.written ?? 0, count });
  for (const id of ["lastWrite", "nextWrite"]) element(id).ariaDisabled = String(count === 0);
  showResult(run);
  showWriter(player, run);
  showSource(player, run);
}

/** @type {(player: Player, run: Run) => string[]} For the expected board, and for its own. */
function totalsTexts({ about, frame, recording }, run) {
  /** @type {(frame: Frame, recording: Recording, hasLost: boolean) => string} */
  const text = ({ cells }, { lost, position }, hasLost) => {
    const total = grouped(cells.reduce((sum, amount) => sum + amount));
    const template = hasLost && lost[position] >= 0 ? about.words.sumAndLost : about.words.sum;
    return filled(template, { total, lost: grouped(lost[position]) });
  };
  const yours = run.isHeld ? text(run.frame, run.recording, !run.written) : "";
  return [text(frame, recording, true), yours];
}

/** @type {(player: Player, run: Run) => string} */
export function statusText({ about: { words }, recording }, run) {
  if (run.state === "merged") return words.merged;
  if (run.state !== "whole") return run.about.end;
  const count = run.differing.length;
  const lost = run.recording.lost[run.position];
  if (count === 0 && lost >= 0 && lost !== recording.lost[run.position]) return words.lostDiffers;
  return filled([words.same, words.oneDiffers][count] ?? words.manyDiffer, { count });
}

/** @type {(player: Player, run: Run) => void} */
function showWriter(player, run) {
  const { about, cursor } = player;
  const writer = element("writer");
  writer.replaceChildren();
  if (cursor === null || run.state === "ended") return;
  const last = run.lastWriteTo(cursor);
  if (!last) return writer.append(about.words[run.hasChanged(cursor) ? "unwritten" : "unchanged"]);
  const { before, after, lines } = last.write;
  const values = {
    line: lineName(run.about, about.words, lines[0]),
    moment: momentText(player, last.position),
    change: last.position ? `${amountText(before)} → ${amountText(after)}` : amountText(after),
  };
  writer.append(filled(about.words.writer, values), " ");
  append(writer, "code", run.about.source[lines[0]].text.trim());
}
