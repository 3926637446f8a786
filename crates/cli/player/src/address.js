// Keeps the place in the address: #step=4&phase=copy&cell=3,5&zoom=2.56&at=4.2,6&theme=dark

/** @import { Player } from "./player.js" */

/** Browsers limit how often an address may change. */
const LEAST_GAP_MS = 150;

export class Address {
  #player;
  #resting = false;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /**
   * Goes where an address says. A part that is missing or makes no sense has its default.
   * @param {string} url
   */
  read(url) {
    const player = this.#player;
    const fragment = new URLSearchParams(new URL(url).hash.slice(1));
    const theme = fragment.get("theme");
    player.setTheme(theme === "light" || theme === "dark" ? theme : systemTheme());
    const cell = posIn(fragment.get("cell"));
    player.cursor = cell && player.grid.cell(cell);
    player.following = fragment.has("follow") && player.recording.trail !== null;

    const at = posIn(fragment.get("at")) ?? cell;
    const middle = player.grid.side / 2;
    const centre = at ? { x: at.col + 0.5, y: at.row + 0.5 } : { x: middle, y: middle };
    player.camera.look(centre, Number(fragment.get("zoom")) || 1);

    const step = Number(fragment.get("step")) || 0;
    const written = Number(fragment.get("write")) || null;
    player.go(player.timeline.position(step, fragment.get("phase")), written);
    if (!fragment.has("step")) player.goToWrong();
  }

  /** At once, or else as soon as the gap since the last change has passed. */
  write() {
    if (this.#resting) return;
    const fragment = fragmentOf(this.#player);
    if (fragment === location.hash) return;
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.write();
    }, LEAST_GAP_MS);
    history.replaceState(null, "", fragment);
  }
}

/** @type {(player: Player) => string} */
function fragmentOf({ about, step, phase, cursor, grid, camera, following, board, run }) {
  const parts = [`step=${step}`];
  if (phase && about.phases.length > 1) parts.push(`phase=${phase.id}`);
  if (run?.written) parts.push(`write=${run.written}`);
  if (cursor !== null) {
    const { row, col } = grid.pos(cursor);
    parts.push(`cell=${row + 1},${col + 1}`);
  }
  if (camera.zoom > 1) {
    const { x, y } = camera.centre;
    const at = [y, x].map((along) => Number((along + 0.5).toFixed(3)));
    parts.push(`zoom=${camera.zoom}`, `at=${at}`);
  }
  if (following) parts.push("follow");
  if (board.palette.theme !== systemTheme()) parts.push(`theme=${board.palette.theme}`);
  return `#${parts.join("&")}`;
}

/** @type {() => "light" | "dark"} */
function systemTheme() {
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

/** @type {(text: string | null) => import("./grid.js").Pos | null} From "row,column". */
function posIn(text) {
  const [row, col] = (text ?? "").split(",").map(Number.parseFloat);
  return Number.isFinite(row) && Number.isFinite(col) ? { row: row - 1, col: col - 1 } : null;
}
