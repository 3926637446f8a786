// What a mouse and fingers do on the board: point, choose a cell, drag, pinch and turn the wheel.

import { showPointed } from "./panels.js";

/** @import { Pos } from "./grid.js" */
/** @import { Player } from "./player.js" */

/** A press that strays by more pixels than this is a drag, and chooses no cell. */
const TAP_SLACK = 6;

/** @param {Player} player */
export function bindGestures(player) {
  // Beside a learner's run, the text about a cell is too long to change under the pointer.
  if (!player.run) bindHover(player);
  for (const { pen } of player.boards) {
    bindPresses(player, pen.canvas);
    bindWheel(player, pen.canvas);
  }
}

/** @type {(player: Player, event: MouseEvent) => Pos | null} */
function posUnder({ camera, grid }, event) {
  const { x, y } = camera.locate(event);
  const pos = { row: Math.floor(y), col: Math.floor(x) };
  return grid.contains(pos) ? pos : null;
}

/** @type {(a: PointerEvent, b: PointerEvent) => number} */
function distanceBetween(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** @param {Player} player */
function bindHover(player) {
  const { canvas } = player.camera;
  /** @param {Pos | null} pos */
  const hover = (pos) => {
    player.hovered = pos && player.grid.cell(pos);
    showPointed(player);
  };
  canvas.addEventListener("pointermove", (event) => hover(posUnder(player, event)));
  canvas.addEventListener("pointerleave", () => hover(null));
}

/** @type {(player: Player, canvas: HTMLCanvasElement) => void} */
function bindPresses(player, canvas) {
  /** @type {Map<number, PointerEvent>} The latest event of each pointer that is down. */
  const fingers = new Map();
  /** @type {PointerEvent | null} The start of a press, while it may still be a tap. */
  let tap = null;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
    tap = fingers.size === 1 ? event : null;
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    if (tap && distanceBetween(tap, event) <= TAP_SLACK) return;
    tap = null;
    fingers.set(event.pointerId, event);
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other) {
      const factor = (distanceBetween(event, other) + 1) / (distanceBetween(before, other) + 1);
      player.zoomBy(factor, player.camera.locate(other));
    } else {
      player.drag(event.clientX - before.clientX, event.clientY - before.clientY);
    }
  });
  canvas.addEventListener("pointerup", () => {
    if (tap) player.setCursor(posUnder(player, tap));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      fingers.delete(event.pointerId);
      tap = null;
    });
  }
}

/** @type {(player: Player, canvas: HTMLCanvasElement) => void} */
function bindWheel(player, canvas) {
  const { camera } = player;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // With nothing to zoom out of, the wheel scrolls the page.
    if (camera.zoom === 1 && event.deltaY > 0 && !event.ctrlKey) return;
    event.preventDefault();
    player.zoomBy(Math.exp(-event.deltaY / 400), camera.locate(event));
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}
