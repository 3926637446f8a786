// Fills in the parts of the page that never change.

import { initComparison } from "./comparison.js";
import { append, element, inputElement, setLabel, speedElement } from "./dom.js";
import { rampLabels } from "./legend.js";
import { speedsFor, startingSpeed } from "./playback.js";
import { grouped, startName } from "./story.js";

/** @import { Player } from "./player.js" */
/** @import { About } from "./recording.js" */

/** The chart's viewBox. */
export const CHART = { width: 300, height: 70 };

/** @param {Player} player */
export function initPage(player) {
  initWords(player.about);
  initControls(player);
  initChart(player.recording.totals);
  for (const label of rampLabels(player.about.largest))
    append(element("rampAmounts"), "span", label);
  document.body.classList.toggle("comparing", player.run !== null);
  if (player.run) initComparison(player, player.run);
}

/** @param {About} about */
function initWords({ lang, title, file, words }) {
  document.documentElement.lang = lang;
  document.title = [title, file, "shark"].filter(Boolean).join(" · ");
  for (const target of document.querySelectorAll("[data-text]")) {
    target.textContent = words[target.getAttribute("data-text") ?? ""] ?? "";
  }
  for (const target of document.querySelectorAll("[data-label]")) {
    setLabel(target, words[target.getAttribute("data-label") ?? ""] ?? "");
  }
  element("title").textContent = title;
  element("file").textContent = file;
  element("board").setAttribute("aria-label", title);
}

/** @param {Player} player */
function initControls(player) {
  const { about, timeline, playback } = player;
  append(element("phases"), "button", startName(player));
  for (const phase of about.phases) append(element("phases"), "button", phase.name);

  playback.speed = startingSpeed(about.frames);
  for (const speed of speedsFor(about.frames)) {
    const text = about.words.perSecond.replace("{speed}", grouped(speed));
    speedElement().append(new Option(text, String(speed), false, speed === playback.speed));
  }
  inputElement("slider").max = String(about.frames);
  inputElement("jump").min = String(timeline.firstStep);
  inputElement("jump").max = String(timeline.lastStep);
  element("follow").hidden = !player.recording.trail;

  const keys = [about.words.keys];
  if (player.run) keys.unshift(about.words.runKeys);
  if (player.recording.trail) keys.push(about.words.followKey);
  // A line may break only between two keys.
  element("keys").textContent = keys.join(" · ").replace(/(?<!·) /g, "\u00a0");
}

/** @param {Float64Array} totals */
function initChart(totals) {
  const low = totals.reduce((a, b) => Math.min(a, b));
  const high = totals.reduce((a, b) => Math.max(a, b));
  const padding = 6;
  const points = Array.from({ length: CHART.width + 1 }, (_, x) => {
    const total = totals[Math.round((x / CHART.width) * (totals.length - 1))];
    const depth = high > low ? (high - total) / (high - low) : 0.5;
    return `${x},${padding + depth * (CHART.height - 2 * padding)}`;
  });
  element("curve").setAttribute("points", points.join(" "));
  element("range").textContent = `${grouped(low)} – ${grouped(high)}`;
}
