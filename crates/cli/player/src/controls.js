// What the buttons, the keys and the slider do.

import { bindBoxes } from "./boxes.js";
import { element, inputElement, speedElement } from "./dom.js";
import { clamp } from "./grid.js";
import { savePicture } from "./picture.js";

/** @import { Player } from "./player.js" */

/** @typedef {{button?: string, keys: string[], act: () => void}} Action */

const ZOOM_FACTOR = 1.6;
const SCROLL_KEYS = ["ArrowUp", "ArrowDown", "Home", "End"];

/** @param {Player} player */
export function bindControls(player) {
  const actions = actionsOf(player);
  for (const { button, act } of actions) {
    if (button) element(button).addEventListener("click", act);
  }
  addEventListener("keydown", (event) => {
    if (belongsToControl(event)) return;
    const action = actions.find(({ keys }) => keys.includes(keyName(event)));
    if (!action) return;
    event.preventDefault();
    action.act();
  });
  // A button that the pointer pressed gives up the focus, so that Space goes on meaning play.
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", (event) => {
      if (event.detail > 0) button.blur();
    });
  }
  bindPhases(player);
  bindFields(player);
  bindBoxes(player);
}

/** @type {(player: Player) => Action[]} */
function actionsOf(player) {
  const { timeline } = player;
  return [
    { button: "play", keys: [" "], act: () => player.togglePlaying() },
    { button: "back", keys: ["ArrowLeft"], act: () => player.go(player.position - 1) },
    { button: "forward", keys: ["ArrowRight"], act: () => player.go(player.position + 1) },
    { button: "first", keys: ["Home"], act: () => player.go(0) },
    { button: "last", keys: ["End"], act: () => player.go(player.about.frames) },
    { button: "zoomIn", keys: ["+", "="], act: () => player.zoomBy(ZOOM_FACTOR) },
    { button: "zoomOut", keys: ["-"], act: () => player.zoomBy(1 / ZOOM_FACTOR) },
    { button: "fit", keys: ["0"], act: () => player.fit() },
    { button: "hint", keys: ["KeyZ"], act: () => player.zoomToRead() },
    { button: "follow", keys: ["KeyF"], act: () => player.toggleFollowing() },
    { button: "save", keys: ["KeyS"], act: () => savePicture(player) },
    { button: "theme", keys: ["KeyT"], act: () => player.toggleTheme() },
    { button: "toWrong", keys: ["KeyW"], act: () => player.goToWrong() },
    { button: "lastWrite", keys: [","], act: () => player.stepWrite(-1) },
    { button: "nextWrite", keys: ["."], act: () => player.stepWrite(1) },
    { keys: ["Shift+ArrowLeft"], act: () => player.go(timeline.previousStepEnd(player.position)) },
    { keys: ["Shift+ArrowRight"], act: () => player.go(timeline.nextStepEnd(player.position)) },
    { keys: ["ArrowUp"], act: () => changeSpeed(player, 1) },
    { keys: ["ArrowDown"], act: () => changeSpeed(player, -1) },
    { keys: ["KeyG"], act: () => element("jump").focus() },
    { keys: ["KeyC"], act: () => element("row").focus() },
    { keys: ["KeyI"], act: () => player.moveCursor(-1, 0) },
    { keys: ["KeyJ"], act: () => player.moveCursor(0, -1) },
    { keys: ["KeyK"], act: () => player.moveCursor(1, 0) },
    { keys: ["KeyL"], act: () => player.moveCursor(0, 1) },
    { keys: ["Escape"], act: () => player.setCursor(null) },
  ];
}

/** @type {(event: KeyboardEvent) => string} */
function keyName({ code, key, shiftKey }) {
  // Letters go by their place on the keyboard, so that they work while typing Korean too.
  if (code.startsWith("Key")) return code;
  return shiftKey && key.startsWith("Arrow") ? `Shift+${key}` : key;
}

/** @type {(event: KeyboardEvent) => boolean} Is the key the browser's, or the focused control's? */
function belongsToControl({ target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("#source, #fix")) return SCROLL_KEYS.includes(key);
  return target.matches(".box") || (key === " " && target.matches("button, select, summary"));
}

/** @type {(player: Player, by: number) => void} */
function changeSpeed({ playback }, by) {
  const speed = speedElement();
  speed.selectedIndex = clamp(speed.selectedIndex + by, 0, speed.length - 1);
  playback.speed = Number(speed.value);
}

/** @param {Player} player */
function bindPhases(player) {
  const { timeline } = player;
  const [start, ...chips] = element("phases").children;
  start.addEventListener("click", () => player.go(0));
  chips.forEach((chip, i) => {
    chip.addEventListener("click", () => {
      // The starting grid has no phases, so there they are the next step's.
      const step = Math.max(player.step, timeline.firstStep + 1);
      player.go(timeline.position(step, timeline.phases[i].id));
    });
  });
}

/** @param {Player} player */
function bindFields(player) {
  const slider = inputElement("slider");
  slider.addEventListener("input", () => player.go(slider.valueAsNumber));

  const speed = speedElement();
  speed.addEventListener("change", () => {
    player.playback.speed = Number(speed.value);
    speed.blur();
  });
}
