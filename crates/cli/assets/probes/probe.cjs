// The probes for JavaScript. src/follow/log.rs describes what they write.
//
// A write happens after its probe has returned, so each probe first looks for changes in the arrays
// that were subscripted last.
const { writeFileSync } = require("node:fs");

const SIDE = Number(process.env.SHARK_SIDE);
const WINDOW = SIDE + 8;
const MOST_WATCHED = 8;
const MOST_BYTES = 16 << 20;

/**
 * An array that can hold a grid, with its cells as last logged.
 * @typedef {{ id: number, array: any[], isFlat: boolean, copy: unknown[] | null }} Watched
 */

/** @type {Watched[]} */
const watched = [];
let ids = 0;
let log = "";

const isFollowing = () => SIDE > 0 && log.length < MOST_BYTES;

/**
 * @param {any} value
 * @returns {number} The length of an array or a typed array, and 0 for anything else.
 */
function length(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value) ? Number(Object(value).length) : 0;
}

/**
 * @param {Watched} each
 * @param {string} tag
 */
function report(each, tag) {
  const rows = each.isFlat ? [each.array] : each.array.slice(0, WINDOW);
  const width = each.isFlat ? SIDE * SIDE : WINDOW;
  const cells = [];
  for (const row of rows) {
    for (let column = 0; column < Math.min(length(row), width); column++) {
      cells.push(typeof row[column] === "number" ? row[column] : "?");
    }
    cells.push(";");
  }
  const { copy } = each;
  if (copy?.length !== cells.length || cells.some((cell, at) => !Object.is(cell, copy[at]))) {
    each.copy = cells;
    log += `${tag} ${each.id} ${cells.join(" ")}\n`;
  }
}

function reportChanges() {
  for (const each of watched) report(each, "now");
}

/**
 * @param {any} array
 * @returns {Watched | undefined}
 */
function watch(array) {
  if (length(array) < SIDE) return undefined;
  const known = watched.find((each) => each.array === array);
  if (known) return known;
  const last = array[SIDE - 1];
  const isFlat = typeof last === "number" && array.length >= SIDE * SIDE;
  if (!isFlat && !(length(last) >= SIDE && typeof last[SIDE - 1] === "number")) return undefined;
  if (watched.length === MOST_WATCHED) watched.shift();
  watched.push({ id: ++ids, array, isFlat, copy: null });
  return watched[watched.length - 1];
}

/**
 * @param {number} site
 * @param {unknown} array
 * @param {unknown} index
 * @param {string} tag
 */
function probe(site, array, index, tag) {
  if (!isFollowing()) return;
  reportChanges();
  const found = watch(array);
  log += `at ${site} ${found ? found.id : 0} ${Number.isSafeInteger(index) ? index : 0}\n`;
  if (found && !found.copy) report(found, tag);
}

/**
 * @param {number} site
 * @param {unknown} array
 * @param {unknown} index
 */
function check(site, array, index) {
  const size = length(array);
  const isOutside = typeof index === "number" && (index < 0 || index >= size);
  if (size > 0 && isOutside && log.length < MOST_BYTES) log += `outside ${site} ${index} ${size}\n`;
}

/** @typedef {<T>(site: number, array: unknown, index: T) => T} Subscript */

const sharkProbe = {
  /** @type {Subscript} */
  row(site, array, index) {
    probe(site, array, index, "found");
    check(site, array, index);
    return index;
  },
  /** @type {Subscript} */
  column(site, array, index) {
    probe(site, null, index, "found");
    check(site, array, index);
    return index;
  },
  /** @type {<T>(site: number, result: T) => T} */
  value(site, result) {
    if (typeof result !== "number") {
      probe(site, result, 0, "now");
    } else if (isFollowing()) {
      reportChanges();
      log += `value ${site} ${result}\n`;
    }
    return result;
  },
};
Object.assign(globalThis, { sharkProbe });

process.on("exit", () => {
  if (isFollowing()) {
    reportChanges();
    log += "end\n";
  }
  writeFileSync("probes.log", log);
});
