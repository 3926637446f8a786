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

async function main() {
  const about = JSON.parse(element("about").textContent);
  const recording = await Recording.open(about, element("recording").textContent);
  const canvas = /** @type {HTMLCanvasElement} */ (element("board"));
  const player = new Player(recording, canvas, () => {
    showPanels(player);
    address.write();
  });
  const address = new Address(player);

  initPage(player);
  bindControls(player);
  bindGestures(player);
  address.read(location.href);
  addEventListener("hashchange", (event) => address.read(event.newURL));
  new ResizeObserver(() => player.draw()).observe(canvas);
}

await main();
