// Cells that a program marks as it runs, and a thread that copies them to a file.
"use strict";
const fs = require("fs");
const { Worker, isMainThread, workerData } = require("worker_threads");

if (isMainThread) {
  const cells = new Int32Array(new SharedArrayBuffer(1024));
  new Worker(__filename, { workerData: cells, execArgv: [] }).unref();
  Object.assign(globalThis, { __shark_cells: cells });
} else {
  const samples = fs.openSync("shark-time.bin", "w");
  const never = new Int32Array(new SharedArrayBuffer(4));
  for (;;) {
    Atomics.wait(never, 0, 0, 2);
    fs.writeSync(samples, Int32Array.from(workerData));
  }
}
