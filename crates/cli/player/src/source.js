// The learner's source, with the finding's remarks, the fix, and the lines of the present phase.

import { append, element } from "./dom.js";
import { isIn } from "./run.js";
import { filled } from "./story.js";

/** @import { Player } from "./player.js" */
/** @import { Remark, Run, RunAbout } from "./run.js" */

/** @type {(player: Player, run: RunAbout) => void} */
export function initSource(player, run) {
  const list = element("source");
  run.source.forEach(({ file, number, text }, line) => {
    if (number === 1 && line > 0) append(list, "h3", file);
    const remarks = run.remarks.filter((remark) => remark.line === line);
    const row = appendCode(list, String(number), text, remarks[0]?.marked);
    row.id = `line-${line}`;
    for (const remark of remarks) {
      append(row, "p", remark.why).id = `remark-${run.remarks.indexOf(remark)}`;
    }
  });
  element("sourceName").textContent = run.source[0]?.file ?? "";
  for (const { line, frame } of run.remarks) {
    const button = append(element("suspects"), "button", lineName(run, player.about.words, line));
    button.addEventListener("click", () => {
      if (frame !== null) player.go(frame);
      player.showLines([line]);
    });
  }

  const fix = element("fix");
  fix.hidden = !run.fix;
  element("fixHeadline").textContent = run.fix?.headline ?? "";
  for (const { line, after } of run.fix?.edits ?? []) {
    const { number, text } = run.source[line];
    const [only] = after.length === 1 ? after : [];
    appendCode(fix, `${number} −`, text, changedPart(text, only)).classList.add("removed");
    for (const added of after) {
      appendCode(fix, "+", added, only ? changedPart(added, text) : null).classList.add("added");
    }
  }
}

/** @type {(text: string, other?: string) => Remark["marked"]} In whole words and numbers. */
function changedPart(text, other) {
  if (other === undefined) return null;
  const [own, others] = [text, other].map((line) => line.trimStart().match(/-?\w+|./gsu) ?? []);
  let start = 0;
  while (start < own.length && own[start] === others[start]) start++;
  let end = own.length;
  while (end > start && own[end - 1] === others.at(end - 1 - own.length)) end--;
  return start < end
    ? [own.slice(0, start).join("").length, own.slice(0, end).join("").length]
    : null;
}

/** @type {(parent: Element, label: string, text: string, marked?: Remark["marked"]) => Element} */
function appendCode(parent, label, text, marked) {
  const row = append(parent, "div");
  row.className = "line";
  append(row, "span", label);
  const code = append(row, "code");
  // A line that wraps goes on below its own indent.
  const indent = text.slice(0, text.length - text.trimStart().length);
  code.style.setProperty("--indent", `${indent.replaceAll("\t", "    ").length}ch`);
  const [start, end] = marked ?? [0, 0];
  const words = text.trimStart();
  append(code, "i", indent);
  code.append(words.slice(0, start));
  if (marked) append(code, "mark", words.slice(start, end));
  code.append(words.slice(end));
  return row;
}

/** @type {(run: RunAbout, words: Record<string, string>, line: number) => string} */
export function lineName({ source }, words, line) {
  const { file, number } = source[line];
  return file === source[0].file ? filled(words.line, { number }) : `${file}:${number}`;
}

/** @type {(player: Player, run: Run) => void} */
export function showSource({ cursor }, run) {
  const list = element("source");
  const lit = new Set(run.frame.writes.flatMap((write) => write.lines));
  const last = cursor === null ? null : run.lastWriteTo(cursor);
  const writer = last?.write.lines[0];
  run.about.source.forEach((_, line) => {
    element(`line-${line}`).classList.toggle("lit", lit.has(line));
    element(`line-${line}`).classList.toggle("writer", line === writer);
    element(`line-${line}`).classList.toggle("inPart", isIn(run.part, line));
  });
  run.about.remarks.forEach((remark, index) => {
    element(`remark-${index}`).hidden = !run.holdsNow(remark);
  });

  // It scrolls only when something has changed, so that the reader can scroll too.
  const choice = [run.written, cursor].join();
  const lines = run.wantedLines.splice(0);
  if (list.dataset.position !== String(run.position)) {
    // Remarks on the whole run are shown first at its start.
    if (run.position === (run.about.wrong ?? 0)) lines.push(...run.remarkedLines);
    if (lines.length === 0) lines.push(...[...lit].slice(0, 1));
  } else if (list.dataset.choice !== choice && writer !== undefined) {
    lines.push(writer);
  }
  Object.assign(list.dataset, { position: String(run.position), choice });
  if (lines.length > 0) revealLines(lines);
}

/** @type {(lines: number[]) => void} The first, and the others that fit with it. The page stays. */
function revealLines(lines) {
  const list = element("source");
  let [top, bottom] = [Infinity, -Infinity];
  for (const line of lines) {
    const { offsetTop, offsetHeight } = element(`line-${line}`);
    const wider = [Math.min(top, offsetTop), Math.max(bottom, offsetTop + offsetHeight)];
    if (line === lines[0] || wider[1] - wider[0] <= list.clientHeight) [top, bottom] = wider;
  }
  if (top < list.scrollTop || bottom > list.scrollTop + list.clientHeight) {
    list.scrollTop = (top + bottom - list.clientHeight) / 2;
  }
}
