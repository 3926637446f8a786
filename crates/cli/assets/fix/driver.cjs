// Runs the candidate edits of a JavaScript solution, all in this process.
// src/fix/batch.rs gives the protocol.
const fs = require("fs");
const path = require("path");
const { Readable } = require("stream");
const { format } = require("util");
const vm = require("vm");

const FILE = path.join(__dirname, "shark_schema.js");
const NAMES = "shark_edit, shark_step, require, process, console, __dirname";
const KEPT = 200;
const EXIT = new Error("exit");
const SILENT = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));

let hasBrokenDown = false;

/** @param {unknown} error */
function caught(error) {
  hasBrokenDown = hasBrokenDown || error !== EXIT;
}

/** @returns {Function} the solution, as a function of NAMES */
function compile() {
  const text = fs
    .readFileSync(FILE, "utf8")
    .replace(/^#!.*/, "")
    .replace(/\bimport (?:\* as )?([^;]+?) from (["'][^"']+["'])/g, "const $1 = require($2)");
  return vm.runInThisContext(`(async (${NAMES}) => {{ ${text}\n}})`, { filename: "shark_schema" });
}

/**
 * The solution's `fs`. It must not reach our own descriptors, where it would block or answer for us.
 * @param {string} input
 * @param {(text: unknown) => void} write
 */
function files(input, write) {
  /** @param {string | number} file */
  const descriptor = (file) => {
    const named = ["dev/stdin", "dev/stdout"].findIndex((it) => String(file).endsWith(it));
    return typeof file === "number" ? file : named;
  };
  /** @type {(file: string | number, options?: BufferEncoding) => string | Buffer} */
  const readFileSync = (file, options) => {
    if (descriptor(file) < 0) return fs.readFileSync(file, options);
    if (descriptor(file) > 0) throw new Error("not the input");
    return options ? input : Buffer.from(input);
  };
  /** @type {(file: string | number, text: string) => void} */
  const writeFileSync = (file, text) => {
    if (descriptor(file) < 0) fs.writeFileSync(file, text);
    if (descriptor(file) === 1) write(text);
  };
  const own = { readFileSync, writeFileSync, writeSync: writeFileSync, readSync: undefined };
  return Object.assign(Object.create(fs), own);
}

/**
 * What the solution is given in place of the process, with `input` to read.
 * @param {string} input
 * @param {string[]} printed
 */
function surroundings(input, printed) {
  /** @type {Readable | undefined} */
  let stdin;
  const read = () => [input, null].forEach((it) => stdin && stdin.push(it));
  /** @param {unknown[]} parts */
  const log = (...parts) => printed.push(`${format(...parts)}\n`);
  /** @param {unknown} text */
  const write = (text) => printed.push(String(text));
  const exit = () => {
    throw EXIT;
  };
  const own = {
    get stdin() {
      stdin = stdin || Object.assign(new Readable({ read }), { fd: 0 });
      return stdin;
    },
    stdout: { write, fd: 1 },
    stderr: { write() {} },
    argv: process.argv,
    env: process.env,
    platform: "linux",
    exit,
  };
  /** @type {Record<string, unknown>} */
  const modules = { fs: files(input, write), process: own };
  /** @param {string} name */
  const load = (name) => modules[name.replace("node:", "")] || require(name);
  return [load, own, Object.assign(Object.create(SILENT), { log }), __dirname];
}

/**
 * @param {number} edit
 * @param {number} steps
 * @param {string} input
 * @returns {Promise<{ output: string, taken: number }>}
 */
async function run(edit, steps, input) {
  /** @type {string[]} */
  const printed = [];
  let taken = 0;
  const step = () => {
    if (++taken > steps) throw new Error("too many steps");
  };
  hasBrokenDown = false;
  solution(edit, step, ...surroundings(input, printed)).catch(caught);
  // By then its streams have been read to their end.
  await new Promise(setImmediate);
  const wasWritten = outputFile && fs.existsSync(outputFile);
  const output = wasWritten ? fs.readFileSync(outputFile, "utf8") : printed.join("");
  return { output: output.slice(0, KEPT) + output.slice(KEPT).slice(-KEPT), taken };
}

/**
 * @param {string} output
 * @param {string} wanted
 */
function holds(output, wanted) {
  const due = wanted.split(" ");
  for (const number of output.match(/\d+/g) || []) {
    if (due[0] === "?" || due[0] === number) due.shift();
  }
  return due.length === 0;
}

async function serve() {
  const passed = new Map(edits.split(" ").map((edit) => [Number(edit), 0]));
  for (const [number, line] of cases.entries()) {
    const [need, steps, wanted, text] = line.split("\t");
    const running = [...passed].filter(([, count]) => count >= Number(need));
    if (running.length === 0) break;
    const input = text.split("/").join("\n");
    for (const name of inputFiles.split("\t").filter(Boolean)) fs.writeFileSync(name, input);
    for (const [edit, count] of running) {
      fs.writeSync(1, `\x1e${edit} ${number}`);
      const { output, taken } = await run(edit, Number(steps), input);
      fs.writeSync(1, ` ${Number(!hasBrokenDown)} ${taken} ${output}`);
      if (wanted.split("|").some((it) => holds(output, it))) passed.set(edit, count + 1);
    }
  }
  process.exit(0);
}

const solution = compile();
const [edits, inputFiles, outputFile, ...cases] = fs.readFileSync(0, "utf8").trimEnd().split("\n");
process.on("uncaughtException", caught).on("unhandledRejection", caught);
serve();
