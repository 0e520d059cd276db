/** The script that Emscripten writes, with web/wasm/threads.js in it. */
export default function createProgram(settings: {
  wasmMemory: WebAssembly.Memory;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
  answer(name: number, first: number, second: number, third: number, failure: number): number;
  onAbort(cause: unknown): void;
  printErr(text: string): void;
}): Promise<{ _start(hasThreads: boolean): void; readyThreads(count: number): void; endThreads(): void }>;
