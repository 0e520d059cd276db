// Answers the calls that the program makes through web/wasm/host.h.

/**
 * The part of node:fs that the program needs, which memory-disk.js has too. Flags are those of
 * `constants`, and a failure is thrown with its `code`.
 * @typedef {object} Disk
 * @property {Record<string, number>} constants
 * @property {(path: string, how: {bigint: true}) => Status} statSync
 * @property {(path: string, how: {bigint: true}) => Status} lstatSync
 * @property {(file: number, how: {bigint: true}) => Status} fstatSync
 * @property {(path: string, flags: number) => number} openSync
 * @property {(file: number, into: Uint8Array) => number} readSync
 * @property {(file: number, bytes: Uint8Array) => number} writeSync
 * @property {(file: number) => void} closeSync
 * @property {(file: number) => void} fsyncSync
 * @property {(file: number, mode: number) => void} fchmodSync
 * @property {(path: string, mode: number) => void} accessSync
 * @property {(path: string) => unknown} mkdirSync
 * @property {(path: string) => void} rmdirSync
 * @property {(path: string) => void} unlinkSync
 * @property {(from: string, to: string) => void} renameSync
 * @property {(from: string, to: string) => void} linkSync
 * @property {(path: string) => string[]} readdirSync
 * @property {(path: string) => string} readlinkSync
 * @property {(path: string) => string} realpathSync
 *
 * @typedef {Record<'mode' | 'size' | 'dev' | 'ino' | 'nlink' | 'mtimeMs', bigint>} Status
 */

/**
 * What one run of the program sees of the world.
 * @typedef {object} System
 * @property {string[]} words the command line, after the program's name
 * @property {Record<string, string | undefined>} environment
 * @property {Disk} disk
 * @property {number} threads 0 where there can be none but the caller's
 * @property {(bytes: Uint8Array) => number} print to standard output; returns how many it took
 * @property {(text: string) => void} tell to standard error
 * @property {(file: number) => boolean} [isTerminal]
 * @property {import('./types.js').Settings['onProgress']} [onProgress]
 * @property {{hold(holds: boolean): boolean, isInterrupted(): boolean}} [signals]
 * @property {(path: string) => () => void} [lock] gives what releases it, or throws EAGAIN
 * @property {AbortSignal} [signal]
 * @property {{get(key: string): Uint8Array | undefined, set(key: string, bytes: Uint8Array): void}} [memo]
 *   keeps results between runs; see web/wasm/memo.c
 */

const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;
const FIRST_FOLDER = 1 << 24;
/** As Emscripten numbers them. */
const OPEN_FLAGS = {
  O_WRONLY: 0o1, O_RDWR: 0o2, O_CREAT: 0o100, O_EXCL: 0o200, O_TRUNC: 0o1000, O_APPEND: 0o2000,
  O_NONBLOCK: 0o4000, O_NOFOLLOW: 0o400000,
};

/** @param {string} code such as ENOENT */
export function systemError(code) {
  return Object.assign(new Error(code), { code });
}

/** @param {Uint8Array[]} parts */
export function concatenate(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** @param {WebAssembly.Memory} memory */
function viewOf(memory) {
  /** @param {number} at @param {number} [length] */
  const bytes = (at, length) => new Uint8Array(memory.buffer, at >>> 0, length);
  return {
    bytes,
    /** @param {number} at */
    text: (at) => new TextDecoder().decode(bytes(at).slice(0, bytes(at).indexOf(0))),
    /**
     * Returns the text's length in bytes. With no address, it only measures.
     * @param {string} text @param {number} at @param {number} room
     */
    putText(text, at, room) {
      const encoded = new TextEncoder().encode(`${text}\0`);
      if (at && encoded.length > room) throw systemError('ENAMETOOLONG');
      if (at) bytes(at).set(encoded);
      return encoded.length - 1;
    },
    /** @param {Status} status @param {number} at */
    putStatus({ mode, size, dev, ino, nlink, mtimeMs }, at) {
      new BigInt64Array(memory.buffer, at >>> 0).set([mode, size, dev, ino, nlink, mtimeMs / 1000n]);
    },
  };
}

/** @typedef {Record<string, (first: number, second: number, third: number) => unknown>} Calls */

/**
 * @param {ReturnType<typeof viewOf>} view
 * @param {System} system
 * @returns {Calls}
 */
function fileCalls({ bytes, text, putText, putStatus }, { disk, print, tell, lock }) {
  /** @type {string[][]} the names that each open folder has yet to give */
  const folders = [];
  /** @type {Map<number, {path: string, unlock?: () => void}>} */
  const opened = new Map();
  const messages = new TextDecoder();
  return {
    stat: (path, out) => putStatus(disk.statSync(text(path), { bigint: true }), out),
    lstat: (path, out) => putStatus(disk.lstatSync(text(path), { bigint: true }), out),
    fstat: (file, out) => putStatus(disk.fstatSync(file, { bigint: true }), out),
    open(path, flags) {
      const file = disk.openSync(text(path), Object.entries(OPEN_FLAGS).reduce(
        (all, [name, bit]) => all | (flags & bit && (disk.constants[name] ?? 0)), 0));
      opened.set(file, { path: text(path) });
      return file;
    },
    lock(file) {
      const held = opened.get(file);
      if (held) held.unlock = lock?.(held.path);
    },
    openFolder: (path) => FIRST_FOLDER + folders.push(disk.readdirSync(text(path))) - 1,
    nextName: (folder, out, room) => putText(folders[folder - FIRST_FOLDER].shift() ?? '', out, room),
    read: (file, at, length) => disk.readSync(file, bytes(at, length)),
    write(file, at, length) {
      if (file === STANDARD_OUTPUT) return print(bytes(at, length));
      if (file !== STANDARD_ERROR) return disk.writeSync(file, bytes(at, length));
      tell(messages.decode(bytes(at, length).slice(), { stream: true }));
      return length;
    },
    close(file) {
      opened.get(file)?.unlock?.();
      if (opened.delete(file)) disk.closeSync(file);
    },
    fsync: (file) => disk.fsyncSync(file),
    fchmod: (file, mode) => disk.fchmodSync(file, mode),
    access: (path, mode) => disk.accessSync(text(path), mode),
    mkdir: (path) => void disk.mkdirSync(text(path)),
    rmdir: (path) => disk.rmdirSync(text(path)),
    unlink: (path) => disk.unlinkSync(text(path)),
    rename: (from, to) => disk.renameSync(text(from), text(to)),
    link: (from, to) => disk.linkSync(text(from), text(to)),
    readlink: (path, out, room) => putText(disk.readlinkSync(text(path)), out, room),
    realpath: (path, out, room) => putText(disk.realpathSync(text(path)), out, room),
  };
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {System} system
 * @param {(status: number, hasReturned: number) => void} exit
 */
export function createHost(memory, system, exit) {
  const view = viewOf(memory);
  /** @param {string[]} list */
  const joined = (list) => list.map((item) => `${item}\0`).join('');
  const settings = Object.entries(system.environment).map(([name, value]) => `${name}=${value}`);
  // It goes into the names of temporary files. A real id would not tell two runs in one process apart.
  const processId = Math.ceil(Math.random() * 2 ** 30);
  /** @type {Calls} */
  const calls = {
    ...fileCalls(view, system),
    arguments: (out, room) => view.putText(joined(['litcube', ...system.words]), out, room),
    environment: (out, room) => view.putText(joined(settings), out, room),
    processId: () => processId,
    cores: () => system.threads || 1,
    isTerminal: (file) => system.isTerminal?.(file) ?? (file === STANDARD_ERROR && Boolean(system.onProgress)),
    hearsProgress: () => Boolean(system.onProgress),
    progress: (task, done, steps) => void system.onProgress?.(view.text(task), done < 0 ? undefined : done / steps),
    fromMacRoman: (at, length, out) => view.putText(new TextDecoder('macintosh').decode(view.bytes(at, length).slice()), out, Infinity),
    hasMemo: () => Boolean(system.memo),
    remember(key, pieces, count) {
      const spans = new Uint32Array(memory.buffer, pieces >>> 0, 2 * count);
      system.memo?.set(view.text(key), concatenate(Array.from({ length: count },
        (_, index) => view.bytes(spans[2 * index], spans[2 * index + 1]))));
    },
    recall(key, out) {
      const kept = system.memo?.get(view.text(key));
      if (kept && out) view.bytes(out).set(kept);
      return kept?.length;
    },
    holdSignals: (holds) => system.signals?.hold(holds !== 0),
    isInterrupted: () => system.signals?.isInterrupted(),
    exit,
  };
  /** @type {Parameters<typeof import('./program.js').default>[0]['answer']} */
  return (name, first, second, third, failure) => {
    const call = calls[view.text(name)];
    try {
      return Number(call(first, second, third) ?? 0);
    } catch (error) {
      view.putText(/** @type {{code?: string}} */ (error).code?.slice(0, 15) ?? 'EIO', failure, 16);
      return -1;
    }
  };
}
