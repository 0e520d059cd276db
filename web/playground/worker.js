// Runs the module off the page's thread. engine.js is the other end.

import { MemoryDisk } from './memory-disk.js';
import { run } from './run.js';

const MOST_REMEMBERED_BYTES = 300e6;

/** Decoded and encoded pictures, with the last used last. @type {Map<string, Uint8Array>} */
const remembered = new Map();

/** @type {import('./host.js').System['memo']} */
const memo = {
  get(key) {
    const bytes = remembered.get(key);
    if (bytes && remembered.delete(key)) remembered.set(key, bytes);
    return bytes;
  },
  set(key, bytes) {
    remembered.set(key, bytes);
    let total = [...remembered.values()].reduce((sum, { length }) => sum + length, 0);
    for (const [oldest, { length }] of remembered) {
      if (total <= MOST_REMEMBERED_BYTES) break;
      remembered.delete(oldest);
      total -= length;
    }
  },
};

/** @param {import('./engine.js').Reply} reply */
const send = (reply) => postMessage(reply);

/** @param {MessageEvent<import('./engine.js').Job & {module: WebAssembly.Module}>} event */
self.onmessage = async ({ data: { module, request, files } }) => {
  try {
    const held = await Promise.all(files.map(async ({ name, blob }) => {
      const data = await blob.arrayBuffer().catch(() => {
        throw new Error(`${name} has changed or moved since it was dropped; drop it again`);
      });
      return { name, data: new Uint8Array(data) };
    }));
    const disk = new MemoryDisk();
    // More threads would need headers that a static host may not send.
    const { page, summary } = await run({ module, threads: 0, disk, memo }, request,
      { files: held, onProgress: (task, share) => send({ task, share }) });
    send({ page, summary, read: files.map(({ name }) => name).filter((name) => disk.wasOpened(name)) });
  } catch (error) {
    send({ failure: error instanceof Error ? error.message : `${error}` });
  }
};
