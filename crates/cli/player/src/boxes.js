// The boxes that take a step, a row and a column. Enter or leaving them applies; Esc cancels.

import { element, inputElement } from "./dom.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function bindBoxes(player) {
  const jump = inputElement("jump");
  const row = inputElement("row");
  const col = inputElement("col");
  for (const box of [jump, row, col]) {
    box.addEventListener("focus", () => box.select());
    box.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") box.value = "";
      if (key === "Enter" && box === row && numbersIn(row.value).length < 2) col.focus();
      else if (key === "Enter" || key === "Escape") box.blur();
    });
  }

  jump.addEventListener("focus", () => player.go(player.position));
  jump.addEventListener("change", () => {
    if (jump.value) player.go(player.timeline.position(jump.valueAsNumber));
  });
  // To show the step that was taken, if the one typed was out of range.
  jump.addEventListener("blur", () => player.draw());

  element("cell").addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget === row || relatedTarget === col) return;
    const pos = typedCell();
    if (pos) player.setCursor(pos);
    else player.draw();
  });
}

/** @type {() => import("./grid.js").Pos | null} The row's box may hold both, as in "7,42". */
function typedCell() {
  const [row, col] = numbersIn(`${inputElement("row").value} ${inputElement("col").value}`);
  return col ? { row: Number(row) - 1, col: Number(col) - 1 } : null;
}

/** @type {(typed: string) => string[]} */
function numbersIn(typed) {
  return typed.match(/-?\d+/g) ?? [];
}

/** @param {Player} player */
export function showBoxes({ step, cursor, grid }) {
  const jump = inputElement("jump");
  if (jump !== document.activeElement) jump.value = String(step);
  if (element("cell").contains(document.activeElement)) return;
  const pos = cursor === null ? null : grid.pos(cursor);
  inputElement("row").value = pos ? String(pos.row + 1) : "";
  inputElement("col").value = pos ? String(pos.col + 1) : "";
}
