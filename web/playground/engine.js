// The page's end of worker.js.

/**
 * @typedef {{request: import('./arguments.js').Request, files: import('./files.js').Dropped[]}} Job
 * @typedef {{page: string, summary: string[]}} Made
 * @typedef {Made | {task: string, share?: number} | {failure: string}} Reply
 */

const compiled = fetch(new URL('program.wasm', import.meta.url))
  .then((response) => response.arrayBuffer()).then(WebAssembly.compile);

/**
 * Each job has a worker of its own, whose end stops the work and frees its memory.
 * @param {Job} job
 * @param {{signal?: AbortSignal, onProgress?: (task: string, share?: number) => void}} [settings]
 * @returns {Promise<Made>}
 */
export async function make(job, { signal, onProgress } = {}) {
  const module = await compiled;
  signal?.throwIfAborted();
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = (event) => reject(new Error(event.message ?? 'this browser cannot run litcube'));
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      if ('page' in data) resolve(data);
      else if ('failure' in data) reject(new Error(data.failure));
      else onProgress?.(data.task, data.share);
    };
    worker.postMessage({ module, ...job });
  }).finally(() => worker.terminate());
}
