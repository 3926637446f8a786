// Every test, in one browser. tests/cli/player.rs runs this once for each browser.

import "./frames.js";
import "./marks.js";
import "./controls.js";
import "./view.js";
import "./address.js";
import "./layout.js";
import "./picture.js";
import "./run.js";
import "./report.js";
