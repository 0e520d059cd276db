// Runs the module off the page's thread. engine.js is the other end.

import { run } from './run.js';

/** @param {import('./engine.js').Reply} reply */
const send = (reply) => postMessage(reply);

/** @param {MessageEvent<import('./engine.js').Job & {module: WebAssembly.Module}>} event */
self.onmessage = async ({ data: { module, request, files } }) => {
  try {
    const held = await Promise.all(files.map(async ({ name, blob }) =>
      ({ name, data: new Uint8Array(await blob.arrayBuffer()) })));
    // More threads would need headers that a static host may not send.
    const { page, summary } = await run({ module, threads: 0 }, request,
      { files: held, onProgress: (task, share) => send({ task, share }) });
    send({ page, summary });
  } catch (error) {
    send({ failure: error instanceof Error ? error.message : `${error}` });
  }
};
