// Linked into Emscripten's own script, which would end the caller's process when a thread crashes.
/* global ENVIRONMENT_IS_PTHREAD, Module, PThread, URL, Worker, runtimeKeepaliveCounter:writable */
const loadThread = PThread.loadWasmModuleToWorker;
PThread.loadWasmModuleToWorker = (worker) => {
  const loaded = loadThread(worker);
  worker.onerror = Module.onAbort;
  worker.unref();
  return loaded;
};

// A thread would inherit Node's own flags, and some, such as --input-type, stop it from starting.
PThread.allocateUnusedWorker = () => PThread.unusedWorkers.push(
  new Worker(new URL(import.meta.url), { workerData: 'em-pthread', execArgv: [] }));

Module.readyThreads = (count) => {
  while (PThread.unusedWorkers.length < count) {
    PThread.allocateUnusedWorker();
    PThread.loadWasmModuleToWorker(PThread.unusedWorkers.at(-1));
  }
};
Module.endThreads = PThread.terminateAllThreads;

// With no main(), the runtime would also end after the first call that it answers.
if (!ENVIRONMENT_IS_PTHREAD) runtimeKeepaliveCounter = runtimeKeepaliveCounter + 1;
