// The module. types.d.ts describes it.

import path from 'node:path';
import { MemoryDisk } from './memory-disk.js';
import { compile, portable, realDisk, threads } from './node.js';
import { run } from './run.js';

export { LitcubeError } from './run.js';

/** @type {typeof import('./types.js').litcube} */
export async function litcube(command, inputs = [], options = {}, settings = {}) {
  const disk = new MemoryDisk(realDisk, (file) => path.resolve(settings.cwd ?? '', file));
  const platform = { module: await compile(), threads, environment: process.env, disk, portable };
  return run(platform, { command, inputs: [inputs].flat(), options: { ...options } }, settings);
}
