// One run in memory: the part of the module that Node and the playground share.

import { toWords } from './arguments.js';
import { concatenate } from './host.js';
import { MemoryDisk } from './memory-disk.js';
import { start } from './start.js';

/** @typedef {import('./types.js').MemoryFile} MemoryFile */

/**
 * @typedef {object} Platform
 * @property {WebAssembly.Module} module
 * @property {number} threads
 * @property {Record<string, string | undefined>} [environment]
 * @property {MemoryDisk} [disk]
 * @property {(path: string) => string} [portable] writes a path with forward slashes
 * @property {import('./host.js').System['memo']} [memo]
 */

const OUTPUT_FOLDER = '/.litcube/outputs/';
const OUTPUT_OPTIONS = ['output', 'poster'];

export class LitcubeError extends Error {
  name = 'LitcubeError';

  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} told */
function linesOf(told) {
  return told.replaceAll(OUTPUT_FOLDER, '').replace(/^litcube: /gm, '').split('\n').filter(Boolean);
}

/**
 * @param {Platform} platform
 * @param {import('./arguments.js').Request} request
 * @param {import('./types.js').Settings} settings
 * @returns {Promise<import('./types.js').Result>}
 */
export async function run(platform, request, { files = [], onProgress, signal }) {
  const { module, threads, environment = {}, disk = new MemoryDisk(), portable = String, memo } = platform;
  /** @param {MemoryFile} file */
  const hold = ({ name, data }) => {
    disk.add(name, typeof data === 'string' ? new TextEncoder().encode(data) : data);
    return name;
  };
  files.forEach(hold);
  disk.add(OUTPUT_FOLDER);
  let pageName = '';
  const words = toWords(request, (file, option = '') => {
    const path = typeof file === 'string' ? portable(file) : hold(file);
    if (!OUTPUT_OPTIONS.includes(option)) return path;
    const name = path.slice(path.lastIndexOf('/') + 1);
    if (option === 'output') pageName = name || 'index.html';
    return OUTPUT_FOLDER + name;
  });

  /** @type {Uint8Array[]} */
  const printed = [];
  let told = '';
  const status = await start(module, {
    words, environment, disk, threads, signal, onProgress, memo,
    print(bytes) {
      printed.push(bytes.slice());
      return bytes.length;
    },
    tell: (text) => (told += text),
  });
  if (status !== 0) throw new LitcubeError(linesOf(told).join('\n'), status);

  const written = Object.fromEntries(
    disk.under(OUTPUT_FOLDER).flatMap(({ name, data }) => (data ? [[name, data]] : [])));
  const page = new TextDecoder().decode(printed.length ? concatenate(printed) : written[pageName]);
  return { page, files: written, summary: linesOf(told) };
}
