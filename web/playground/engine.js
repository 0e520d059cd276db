// The page's end of worker.js.

/**
 * @typedef {{request: import('./arguments.js').Request, files: import('./files.js').Arrival[]}} Job
 * @typedef {{page: string, summary: string[], read: string[]}} Made `read` names the files that it opened
 * @typedef {Made | {task: string, share?: number} | {failure: string}} Reply
 * @typedef {{signal?: AbortSignal, onProgress?: (task: string, share?: number) => void}} Settings
 */

/** Only the worker's end stops a job, and what it remembers goes too. So a stale job gets this long. */
const PATIENCE_MS = 1500;

const compiled = fetch(new URL('program.wasm', import.meta.url))
  .then((response) => response.arrayBuffer()).then(WebAssembly.compile);

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

function endWorker() {
  worker?.terminate();
  worker = undefined;
}

/** @param {Job} job @param {Settings} settings @returns {Promise<Made>} */
async function runJob(job, { signal, onProgress }) {
  const module = await compiled;
  signal?.throwIfAborted();
  const running = (worker ??= new Worker(new URL('worker.js', import.meta.url), { type: 'module' }));
  const deadline = performance.now() + PATIENCE_MS;
  let timer = 0;
  /** @type {() => void} */
  let giveUp = () => {};
  const onAbort = () => (timer = window.setTimeout(giveUp, deadline - performance.now()));
  signal?.addEventListener('abort', onAbort);
  return new Promise((resolve, reject) => {
    /** @param {unknown} cause */
    const stop = (cause) => {
      endWorker();
      reject(cause);
    };
    giveUp = () => stop(signal?.reason);
    running.onerror = (event) => stop(new Error(event.message ?? 'this browser cannot run litcube'));
    running.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ('page' in data) resolve(data);
      else if ('failure' in data) reject(new Error(data.failure));
      else if (!signal?.aborted) onProgress?.(data.task, data.share);
    };
    running.postMessage({ module, ...job });
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', onAbort);
  });
}

/** Jobs take turns. @param {Job} job @param {Settings} [settings] */
export function make(job, settings = {}) {
  const made = lastJob.then(() => runJob(job, settings));
  lastJob = made.catch(() => {});
  return made;
}
