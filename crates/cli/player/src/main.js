// Starts the page. src/render/page.rs joins these modules into one script, without their imports,
// so no two may declare the same name, and only this one runs anything of another's on loading.

import { Address } from "./address.js";
import { bindControls } from "./controls.js";
import { element } from "./dom.js";
import { bindGestures } from "./gestures.js";
import { initPage } from "./init.js";
import { showPanels } from "./panels.js";
import { Player } from "./player.js";
import { Recording } from "./recording.js";
import { Run } from "./run.js";

async function main() {
  const about = JSON.parse(element("about").textContent);
  // A counterexample's amounts are small, and would all get the ramp's loudest shades.
  if (about.run) about.largest = Math.max(about.largest, 9);
  const recording = await Recording.open(about, element("recording").textContent);
  const player = new Player(recording, await openRun(about), () => {
    showPanels(player);
    address.write();
  });
  const address = new Address(player);

  initPage(player);
  bindControls(player);
  bindGestures(player);
  address.read(location.href);
  addEventListener("hashchange", (event) => address.read(event.newURL));
  new ResizeObserver(() => player.draw()).observe(player.camera.canvas);
}

/** @type {(about: import("./recording.js").About) => Promise<Run | null>} */
async function openRun({ run, ...right }) {
  if (!run) return null;
  const about = { ...right, run, frames: run.frames, singledOut: [] };
  return new Run(run, await Recording.open(about, run.recording));
}

await main();
