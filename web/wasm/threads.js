// Linked into Emscripten's own script, which would end the caller's process when a thread crashes.
/* global ENVIRONMENT_IS_PTHREAD, Module, PThread, runtimeKeepaliveCounter:writable */
const loadThread = PThread.loadWasmModuleToWorker;
PThread.loadWasmModuleToWorker = (worker) => {
  const loaded = loadThread(worker);
  worker.onerror = Module.onAbort;
  return loaded;
};
Module.endThreads = PThread.terminateAllThreads;

// With no main(), the runtime would also end after the first call that it answers.
if (!ENVIRONMENT_IS_PTHREAD) runtimeKeepaliveCounter = runtimeKeepaliveCounter + 1;
