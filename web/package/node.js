// What the command line and the module both take from Node.

import fs from 'node:fs';
import os from 'node:os';

/** Each thread is a JavaScript engine of its own, which takes a while to start. */
const MOST_THREADS = 8;

export const isWindows = process.platform === 'win32';
export const threads = Math.min(os.availableParallelism(), MOST_THREADS);

/** @param {string} path */
export const portable = (path) => (isWindows ? path.replaceAll('\\', '/') : path);

/** @type {import('./host.js').Disk} */
export const realDisk = {
  ...fs,
  readlinkSync: (path) => portable(fs.readlinkSync(path)),
  realpathSync: (path) => portable(fs.realpathSync.native(path)),
};

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export function compile() {
  return (compiled ??= WebAssembly.compile(fs.readFileSync(new URL('program.wasm', import.meta.url))));
}
