// Runs the WebAssembly program once, in memory of its own.

import { createHost } from './host.js';

const PAGES_PER_MEGABYTE = 16;

/** A phone may refuse to set aside addresses for the 4 GB that the program can use. */
function createMemory(megabytes = 4096) {
  for (; ; megabytes /= 2) {
    try {
      return new WebAssembly.Memory({
        initial: 32 * PAGES_PER_MEGABYTE, maximum: megabytes * PAGES_PER_MEGABYTE, shared: true,
      });
    } catch (error) {
      if (megabytes <= 256) throw error;
    }
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {import('./host.js').System} system
 * @returns {Promise<number>} the exit status
 */
export async function start(module, system) {
  // That script has a top-level await, which would keep require() from loading this package.
  const { default: createProgram } = await import('./program.js');
  const { signal } = system;
  const wasmMemory = createMemory();
  /** @type {(status: number) => void} */ let exit = () => {};
  /** @type {(cause: unknown) => void} */ let fail = () => {};
  const ended = new Promise((resolve, reject) => ([exit, fail] = [resolve, reject]));
  const program = await createProgram({
    wasmMemory,
    instantiateWasm: (imports, receive) =>
      void WebAssembly.instantiate(module, imports).then((instance) => receive(instance, module)),
    answer: createHost(wasmMemory, system, exit),
    onAbort: fail,
    printErr: (text) => system.tell(`${text}\n`),
  });
  signal?.throwIfAborted();
  const abort = () => fail(signal?.reason);
  signal?.addEventListener('abort', abort);
  // Node does not wait for the program's threads, but it waits for a timer.
  const keepAlive = setInterval(() => {}, 60_000);
  try {
    program._start(system.threads > 0);
  } catch (error) {
    fail(error);
  }
  return ended.finally(() => {
    clearInterval(keepAlive);
    signal?.removeEventListener('abort', abort);
    program.endThreads();
  });
}
