// Loaded before a JavaScript solution, so that it finds its input as it would on a Linux judge:
// Windows has no /dev/stdin, and many solutions read it only if the platform is Linux.
// Node 12 knows no "node:" before a name.
const fs = require("fs");

const readFileSync = fs.readFileSync;
Object.assign(fs, {
  /**
   * @param {import("node:fs").PathOrFileDescriptor} path
   * @param {BufferEncoding} [options]
   */
  readFileSync: (path, options) =>
    readFileSync(String(path).endsWith("dev/stdin") ? 0 : path, options),
});
require("module").syncBuiltinESMExports();
// Node sets these up when they are first used, and on Windows makes a pipe blocking only if it
// knows that it is there. Otherwise process.exit() would lose what is not yet written.
void process.stdout;
void process.stderr;
Object.defineProperty(process, "platform", { value: "linux" });
