// Runs the WebAssembly program, in an instance that no other run is using.

import { createHost } from './host.js';

const PAGES_PER_MEGABYTE = 16;
/** Threads take longer to start than a small run, so they wait this long for the next one. */
const IDLE_MS = 3000;
/** Nearly every run needs these, so they start side by side. Others start when they are wanted. */
const EARLY_THREADS = 2;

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

/** @param {WebAssembly.Module} module */
async function createInstance(module) {
  // That script has a top-level await, which would keep require() from loading this package.
  const { default: createProgram } = await import('./program.js');
  const wasmMemory = createMemory();
  /** Each run puts its own here. @type {Omit<Parameters<typeof createProgram>[0], 'wasmMemory' | 'instantiateWasm'>} */
  const hooks = { answer: () => 0, onAbort() {}, printErr() {} };
  const program = await createProgram({
    wasmMemory,
    instantiateWasm: (imports, receive) =>
      void WebAssembly.instantiate(module, imports).then((instance) => receive(instance, module)),
    answer: (...call) => hooks.answer(...call),
    onAbort: (cause) => hooks.onAbort(cause),
    printErr: (text) => hooks.printErr(text),
  });
  return { program, wasmMemory, hooks };
}

/** One whose last run returned from main(), and so left nothing behind. @type {Awaited<ReturnType<typeof createInstance>> | undefined} */
let idle;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

function takeIdle() {
  const instance = idle;
  idle = undefined;
  clearTimeout(idleTimer);
  return instance;
}

/**
 * @param {WebAssembly.Module} module
 * @param {import('./host.js').System} system
 * @returns {Promise<number>} the exit status
 */
export async function start(module, system) {
  const { signal, threads } = system;
  const instance = takeIdle() ?? await createInstance(module);
  const { program, wasmMemory, hooks } = instance;
  let hasReturned = false;
  const abort = () => hooks.onAbort(signal?.reason);
  // Node does not wait for the program's threads, but it waits for a timer.
  const keepAlive = setInterval(() => {}, 60_000);
  try {
    return await new Promise((resolve, reject) => {
      hooks.answer = createHost(wasmMemory, system, (status, returned) => {
        hasReturned = Boolean(returned);
        resolve(status);
      });
      hooks.onAbort = reject;
      hooks.printErr = (text) => system.tell(`${text}\n`);
      signal?.throwIfAborted();
      signal?.addEventListener('abort', abort);
      program.readyThreads(Math.min(threads, EARLY_THREADS));
      program._start(threads > 0);
    });
  } finally {
    clearInterval(keepAlive);
    signal?.removeEventListener('abort', abort);
    if (!hasReturned || idle) {
      program.endThreads();
    } else {
      idle = instance;
      // A browser frees such memory only when it pleases, so there it is kept.
      if (threads > 0) idleTimer = setTimeout(() => takeIdle()?.program.endThreads(), IDLE_MS).unref();
    }
  }
}
