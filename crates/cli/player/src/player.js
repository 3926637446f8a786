// The page: its controls, its panels and the URL fragment.

import { Board, penFor } from "./board.js";
import { Camera } from "./camera.js";
import { Palette } from "./palette.js";
import { Reel } from "./reel.js";

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element("board"));
const slider = /** @type {HTMLInputElement} */ (element("slider"));
const jump = /** @type {HTMLInputElement} */ (element("jump"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));

/** @type {import("./reel.js").About} */
const about = JSON.parse(element("about").textContent ?? "");
const { words, phases, frames, side, firstStep } = about;
const lastStep = firstStep + frames / phases.length;
const reel = await Reel.open(about, element("reel").textContent ?? "");
// Shares can land two cells outside the grid.
const camera = new Camera(canvas, side, about.labels.length > 1 ? 2 : 0, () => board.draw(frame));
const board = new Board(reel, camera, new Palette("light", about.largest));

let frame = reel.frame(0);
/** @type {number | null} The cell under the pointer. */
let pointed = null;
/** The pending animation frame, or 0 when paused. */
let playing = 0;

/** @type {(number: number) => string} */
const grouped = (number) => number.toLocaleString("en");
const step = () => firstStep + Math.ceil(reel.position / phases.length);
const phase = () => phases[(reel.position - 1) % phases.length];

/** @param {number} position */
function show(position) {
  reel.seek(Math.min(Math.max(position, 0), frames));
  frame = reel.frame(reel.position);
  if (reel.trail) camera.follow(reel.trail[reel.position]);
  board.draw(frame);

  const atEnd = reel.position === frames;
  element("moment").textContent = `${words.step} ${grouped(step())} / ${grouped(lastStep)}`;
  element("caption").textContent = reel.position
    ? `${frame.caption}.`
    : firstStep
      ? words.skipped
      : words.start;
  phases.forEach((each, i) =>
    element("phases").children[i].setAttribute("aria-current", String(each === phase())),
  );
  element("total").textContent = grouped(reel.totals[reel.position]);
  element("lost").textContent = grouped(frame.lost);
  element("lostBox").hidden = frame.lost < 0;
  element("answer").hidden = !atEnd || !about.answer;
  element("singledOutKey").hidden = !atEnd || about.singledOut.length === 0;
  for (const end of ["x1", "x2"])
    element("cursor").setAttribute(end, String((300 * reel.position) / (frames || 1)));
  slider.valueAsNumber = reel.position;
  jump.valueAsNumber = step();
  showPointed();
  if (!playing) remember();
}

function showPointed() {
  let text = words.point;
  if (pointed !== null) {
    const [after, gain] = [reel.cells[pointed], frame.gains.get(pointed) ?? 0];
    text = `(${Math.floor(pointed / side) + 1}, ${(pointed % side) + 1}): ${after - gain} → ${after}`;
  }
  element("pointed").textContent = text;
}

/** Browsers limit how often the URL may change, so it waits for a lull. */
let remembering = 0;
function remember() {
  clearTimeout(remembering);
  const fragment = `#step=${step()}${reel.position && phases.length > 1 ? `&phase=${phase().id}` : ""}`;
  remembering = window.setTimeout(() => history.replaceState(null, "", fragment), 40);
}

/**
 * @param {number} wanted
 * @param {string | null} [phaseId] The default is the end of the step.
 */
function showStep(wanted, phaseId) {
  const index = phases.findIndex((each) => each.id === phaseId);
  const early = index < 0 ? 0 : phases.length - 1 - index;
  go(
    Number.isFinite(wanted)
      ? (Math.trunc(wanted) - firstStep) * phases.length - early
      : reel.position,
  );
}

function showFragment() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  showStep(Number(fragment.get("step")), fragment.get("phase"));
}

/** @param {number} position */
function go(position) {
  setPlaying(false);
  show(position);
}

/** @param {boolean} on */
function setPlaying(on) {
  cancelAnimationFrame(playing);
  playing = 0;
  element("play").setAttribute("aria-pressed", String(on));
  element("play").title = element("play").ariaLabel = (on ? words.pause : words.play) ?? "";
  if (!on) return;
  if (reel.position === frames) show(0);
  let [before, due] = [performance.now(), 1];
  const tick = () => {
    const now = performance.now();
    // A hidden tab gets no ticks, and should not leap ahead on its return.
    due += (Math.min(now - before, 250) / 1000) * Number(speed.value);
    before = now;
    playing = requestAnimationFrame(tick);
    if (due >= 1) show(reel.position + Math.floor(due));
    due %= 1;
    if (reel.position === frames) go(frames);
  };
  playing = requestAnimationFrame(tick);
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  board.palette = new Palette(dark ? "dark" : "light", about.largest);
  element("ramp").style.background = board.palette.gradient;
  board.draw(frame);
}

/** Saves the board with its step and sentence above it. */
function savePicture() {
  const [scale, band] = [devicePixelRatio, 64];
  const pen = penFor(
    Object.assign(document.createElement("canvas"), {
      width: canvas.width,
      height: canvas.height + band * scale,
    }),
  );
  Object.assign(pen, { fillStyle: board.palette.panel }).fillRect(
    0,
    0,
    pen.canvas.width,
    pen.canvas.height,
  );
  pen.drawImage(canvas, 0, band * scale);
  pen.scale(scale, scale);
  pen.fillStyle = board.palette.ink;
  const heading = `${about.title} · ${element("moment").textContent} · ${phase()?.name ?? words.input}`;
  Object.assign(pen, { font: "600 17px system-ui, sans-serif" }).fillText(
    heading,
    16,
    28,
    canvas.clientWidth - 32,
  );
  Object.assign(pen, { font: "14px system-ui, sans-serif" }).fillText(
    element("caption").textContent ?? "",
    16,
    52,
    canvas.clientWidth - 32,
  );
  const download = `${about.problem}-step-${step()}${phase() ? `-${phase().id}` : ""}.png`;
  Object.assign(document.createElement("a"), {
    href: pen.canvas.toDataURL("image/png"),
    download,
  }).click();
}

/** Fills in everything that never changes. */
function furnish() {
  document.documentElement.lang = about.lang;
  document.title = [about.title, about.file, "shark"].filter(Boolean).join(" · ");
  for (const each of document.querySelectorAll("[data-text]"))
    each.textContent = words[each.getAttribute("data-text") ?? ""];
  for (const each of document.querySelectorAll("[data-label]")) {
    for (const name of ["title", "aria-label"])
      each.setAttribute(name, words[each.getAttribute("data-label") ?? ""] ?? "");
  }
  element("title").textContent = canvas.ariaLabel = about.title;
  element("file").textContent = about.file;
  element("answer").textContent = about.answer;
  element("keys").textContent = words.keys?.replace(/(?<!·) /g, "\u00a0") ?? "";
  element("markedKey").hidden = !words.marked;
  element("largest").textContent = grouped(about.largest);
  element("middle").textContent = grouped(
    about.largest < 8 ? about.largest / 4 : Math.round(about.largest / 4),
  );
  element("phases").append(
    ...phases.map(({ name }) => Object.assign(document.createElement("li"), { textContent: name })),
  );
  const speeds = [1, 2, 4, 10, 30, 100, 1000, 10000].filter((each) => each <= Math.max(frames, 10));
  speed.append(...speeds.map((each) => new Option(`${grouped(each)} / s`, String(each))));
  speed.value = String(speeds.findLast((each) => each <= Math.max(frames / 20, 2)));
  slider.max = String(frames);
  Object.assign(jump, { min: firstStep, max: lastStep });

  const [low, high] = [Math.min, Math.max].map((pick) => reel.totals.reduce((a, b) => pick(a, b)));
  const points = Array.from({ length: 301 }, (_, x) => {
    const total = reel.totals[Math.round((x / 300) * frames)];
    return `${x},${high > low ? 64 - (58 * (total - low)) / (high - low) : 35}`;
  });
  element("curve").setAttribute("points", points.join(" "));
  element("range").textContent = `${grouped(low)} – ${grouped(high)}`;
}

/** @param {number} factor */
function zoom(factor) {
  camera.zoomBy(factor);
  if (reel.trail) camera.follow(reel.trail[reel.position]);
}

/** @param {number} by */
function changeSpeed(by) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + by, 0), speed.length - 1);
}

/** @type {[string | null, string[], () => void][]} Each action's button and keys. */
const ACTIONS = [
  ["play", [" "], () => (playing ? go(reel.position) : setPlaying(true))],
  ["back", ["arrowleft"], () => go(reel.position - 1)],
  ["forward", ["arrowright"], () => go(reel.position + 1)],
  ["first", ["home"], () => go(0)],
  ["last", ["end"], () => go(frames)],
  ["zoomIn", ["+", "="], () => zoom(1.6)],
  ["zoomOut", ["-"], () => zoom(1 / 1.6)],
  ["fit", ["0"], () => camera.fit()],
  ["save", ["keys"], savePicture],
  ["theme", ["keyt"], () => setTheme(document.documentElement.dataset.theme !== "dark")],
  [null, ["shift arrowleft"], () => showStep(step() - 1)],
  [null, ["shift arrowright"], () => showStep(step() + 1)],
  [null, ["arrowup"], () => changeSpeed(1)],
  [null, ["arrowdown"], () => changeSpeed(-1)],
  [null, ["keyg"], () => (jump.focus(), jump.select())],
];

for (const [button, , act] of ACTIONS) if (button) element(button).addEventListener("click", act);
addEventListener("keydown", (event) => {
  if (
    event.target === jump ||
    event.target === speed ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey
  )
    return;
  // Letters go by their place on the keyboard, so that they work while typing Korean too.
  const key = event.code.startsWith("Key") ? event.code : event.key;
  const name = `${event.shiftKey && key.startsWith("Arrow") ? "shift " : ""}${key}`.toLowerCase();
  const action = ACTIONS.find(([, keys]) => keys.includes(name));
  if (action) event.preventDefault();
  action?.[2]();
});
// Or Space would also press the button that was last clicked.
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
slider.addEventListener("input", () => go(slider.valueAsNumber));
jump.addEventListener("focus", () => setPlaying(false));
jump.addEventListener("change", () => showStep(jump.valueAsNumber));
jump.addEventListener("keydown", (event) => event.key === "Enter" && jump.blur());
for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
  canvas.addEventListener(type, (event) => {
    const [col, row] = camera.locate(event).map(Math.floor);
    pointed = Math.min(row, col) >= 0 && Math.max(row, col) < side ? row * side + col : null;
    showPointed();
  });
}
addEventListener("hashchange", showFragment);

furnish();
setTheme(matchMedia("(prefers-color-scheme: dark)").matches);
showFragment();
new ResizeObserver(() => board.draw(frame)).observe(canvas);
