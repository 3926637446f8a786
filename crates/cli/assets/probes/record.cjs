// The probes for JavaScript. src/follow/record/parse.rs describes what they write.
const { openSync, writeSync } = require("fs");

const SIDE = Number(process.env.SHARK_SIDE);
const WINDOW = SIDE + 8;
const MOST_DEPTH = 3;
const MOST_WATCHED = 6;
const RECORD_COST = 48;

const log = openSync("probes.log", "w");
let room = 16 << 20;

/**
 * A container that has been met, with its cells as last logged.
 * @typedef {{ number: number, container: any, logged: string | null }} Met
 */

/** @type {Map<unknown, Met>} */
const arrays = new Map();
/**
 * The latest arrays that can hold a grid. A write through any name may change them.
 * @type {Met[]}
 */
let watched = [];

/** @param {string} record */
function write(record) {
  room -= record.length + RECORD_COST;
  writeSync(log, room < 0 ? "full\n" : `${record}\n`);
  if (room < 0) process.exit(0);
}

/** @type {(value: unknown) => boolean} */
const isNumber = (value) => ["number", "boolean", "bigint"].includes(typeof value);
/** @type {(value: unknown) => boolean} */
const isSequence = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
/** @type {(value: unknown) => number} */
const word = (value) => (isNumber(value) ? Number(value) : NaN);
/** @type {(key: unknown) => string[]} A pair is kept as a key like "3,4". */
const numbersIn = (key) => (typeof key === "string" && key.match(/-?\d+/g)) || [`${word(key)}`];

/** @type {(container: any, path: string) => string} */
function cellsOf(container, path) {
  if (isSequence(container)) {
    const most = !path && isNumber(container[0]) ? WINDOW * WINDOW : WINDOW;
    const items = Array.prototype.slice.call(container, 0, most);
    if (items.every(isNumber)) return `${path}0:${Array.from(items, word).join(" ")};`;
    return items.map((item, index) => entry(`${path}${index}`, item)).join("");
  }
  const pairs = container instanceof Set ? [...container].map((key) => [key, 1]) : container;
  const isKeyed = container instanceof Set || container instanceof Map;
  if (path && !isKeyed) return cellsOf(Object.values(container).filter(isNumber), path);
  return (isKeyed ? [...pairs] : Object.entries(container))
    .slice(0, WINDOW * WINDOW)
    .map(([key, item]) => entry(path + numbersIn(key).join(), item))
    .join("");
}

/** @type {(path: string, item: unknown) => string} */
function entry(path, item) {
  if (isNumber(item)) return `${path}:${word(item)};`;
  if (typeof item === "string") return /^\d+$/.test(item.trim()) ? `${path}:'${item.trim()};` : "";
  const goesDeeper = item && typeof item === "object" && path.split(",").length < MOST_DEPTH;
  return goesDeeper && !path.includes("NaN") ? cellsOf(item, `${path},`) : "";
}

/** @param {Met} array */
function logChanges(array) {
  const cells = cellsOf(array.container, "");
  if (cells !== array.logged) write(`has ${array.number} ${cells}`);
  array.logged = cells;
}

/** @type {(container: unknown) => Met | undefined} */
function meet(container) {
  if (!container || typeof container !== "object") return undefined;
  const array = arrays.get(container) || { number: arrays.size, container, logged: null };
  arrays.set(container, array);
  if (array.logged === null) logChanges(array);
  if ((array.logged || "").length >= 2 * SIDE * (SIDE + 2)) {
    watched = [...watched.filter((each) => each !== array), array].slice(-MOST_WATCHED);
  }
  return array;
}

const __shark = {
  /** @type {(site: number, container: any, ...indexes: any[]) => unknown} */
  at(site, container, ...indexes) {
    let item = container;
    for (const [depth, index] of indexes.entries()) {
      // Only a subscript of what is missing is an error.
      if (isSequence(item) && (index < 0 || index >= item.length) && depth + 1 < indexes.length) {
        write(`outside ${site} ${depth} ${index} ${item.length}`);
      }
      item = item instanceof Map ? item.get(index) : item && item[index];
    }
    const array = SIDE ? meet(container) : undefined;
    if (array) {
      write(`at ${site} ${array.number} ${word(item)} ${indexes.flatMap(numbersIn).join(" ")}`);
    }
    return indexes[0];
  },
  /** @type {(site: number, value: unknown) => void} */
  now(site, value) {
    if (!SIDE) return;
    const array = meet(value);
    if (array) new Set([array, ...watched]).forEach(logChanges);
    write(array ? `bind ${site} ${array.number}` : `now ${site} ${word(value)}`);
  },
  /** @type {<T>(site: number, result: T, container: unknown) => T} */
  wrote(site, result, container) {
    __shark.now(site, container);
    return result;
  },
  /** @type {(site: number) => void} */
  put(site) {
    if (SIDE) write(`put ${site}`);
  },
  /** @type {(site: number, condition: unknown) => boolean} */
  test(site, condition) {
    if (SIDE) write(`test ${site} ${condition ? 1 : 0}`);
    return Boolean(condition);
  },
  /** @type {(site: number) => number} */
  call(site) {
    if (SIDE) write(`call ${site}`);
    return site;
  },
  /** @type {<T>(site: number, result: T) => T} */
  back(site, result) {
    if (SIDE) write(`back ${site}`);
    return result;
  },
};
Object.assign(globalThis, { __shark });
