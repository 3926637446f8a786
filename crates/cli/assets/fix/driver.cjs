// Runs the candidate edits of a JavaScript solution, all in this process.
// src/fix/trials.rs gives the protocol.
const fs = require("fs");
const path = require("path");
const { Readable } = require("stream");
const { format } = require("util");
const vm = require("vm");

const FILE = path.join(__dirname, "shark_switched.js");
const NAMES = "shark_edit, shark_step, require, process, console, __dirname";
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
  try {
    const wrapped = `(async (${NAMES}) => {{ ${text}\n}})`;
    return vm.runInThisContext(wrapped, { filename: "shark_switched" });
  } catch (error) {
    fs.writeSync(2, `${String(/** @type {Error} */ (error).stack).split("\n")[0]}: error`);
    return process.exit(1);
  }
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
  /** @type {(file: string | number, options?: BufferEncoding) => string | Buffer} */
  const readFileSync = (file, options) => {
    if (file !== 0 && !String(file).endsWith("dev/stdin")) return fs.readFileSync(file, options);
    return options ? input : Buffer.from(input);
  };
  const own = {
    get stdin() {
      stdin = stdin || Object.assign(new Readable({ read }), { fd: 0 });
      return stdin;
    },
    stdout: { write },
    argv: process.argv,
    env: process.env,
    platform: "linux",
    exit,
  };
  /** @type {Record<string, unknown>} */
  const modules = { fs: Object.assign(Object.create(fs), { readFileSync }), process: own };
  /** @param {string} name */
  const load = (name) => modules[name.replace("node:", "")] || require(name);
  return [load, own, Object.assign(Object.create(SILENT), { log }), __dirname];
}

/**
 * @param {number} edit
 * @param {number} steps
 * @param {string} input
 * @returns {Promise<{ output: string, taken: number }>} nothing, if it breaks down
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
  if (hasBrokenDown) return { output: "", taken: 0 };
  const wasWritten = outputFile && fs.existsSync(outputFile);
  return { output: wasWritten ? fs.readFileSync(outputFile, "utf8") : printed.join(""), taken };
}

async function serve() {
  const passed = new Map(edits.split(" ").map((edit) => [Number(edit), 0]));
  for (const [number, line] of cases.entries()) {
    const [need, steps, answers, text] = line.split("\t");
    if (Math.max(...passed.values()) < Number(need)) break;
    const running = [...passed].filter(([, count], index) => index === 0 || count >= Number(need));
    const input = text.split("/").join("\n");
    for (const name of inputFiles.split("\t").filter(Boolean)) fs.writeFileSync(name, input);
    let allowed = 8 * Number(steps);
    for (const [edit, count] of running) {
      fs.writeSync(1, `\n${edit} ${number}`);
      const { output, taken } = await run(edit, allowed, input);
      if (edit === running[0][0]) allowed = Number(steps) + 4 * taken;
      const words = ` ${output.trim().split(/\s+/).join(" ")}`;
      if (answers.split("|").some((answer) => words.endsWith(answer))) {
        fs.writeSync(1, " +");
        passed.set(edit, count + 1);
      }
    }
  }
  process.exit(0);
}

const solution = compile();
const [edits, inputFiles, outputFile, ...cases] = fs.readFileSync(0, "utf8").trimEnd().split("\n");
process.on("uncaughtException", caught).on("unhandledRejection", caught);
serve();
