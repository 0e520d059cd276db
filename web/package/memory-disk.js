// Files in memory, over a real disk that is only read, or over nothing.

import { concatenate, systemError } from './host.js';

/** @typedef {import('./host.js').Disk} Disk */
/** @typedef {{id: bigint, data?: Uint8Array}} Entry a folder has no data */

const WORKING_FOLDER = '/.litcube/inputs';
const FIRST_FILE = 1 << 20;
const FLAGS = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 4, O_EXCL: 8, O_TRUNC: 16 };

/** @param {string} path */
function absolute(path) {
  const names = [];
  for (const name of (path.startsWith('/') ? path : `${WORKING_FOLDER}/${path}`).split('/')) {
    if (name === '..') names.pop();
    else if (name && name !== '.') names.push(name);
  }
  return `/${names.join('/')}`;
}

/** @param {Entry} entry */
function statusOf({ id, data }) {
  const size = BigInt(data?.length ?? 0);
  return { mode: data ? 0o100644n : 0o40755n, size, dev: -1n, ino: id, nlink: 1n, mtimeMs: 0n };
}

/** @implements {Disk} */
export class MemoryDisk {
  constants = FLAGS;
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {{entry: Entry, position: number}[]} */
  #open = [];
  #lastId = 0n;
  #below;
  #locate;

  /**
   * @param {Disk} [below]
   * @param {(path: string) => string} [locate] a path's place on that disk
   */
  constructor(below, locate = (path) => path) {
    this.#below = below;
    this.#locate = locate;
    this.add('.');
  }

  /**
   * Adds a file, or without data a folder, and the folders around it.
   * @param {string} path @param {Uint8Array} [data]
   */
  add(path, data) {
    const place = absolute(path);
    const folder = place.slice(0, place.lastIndexOf('/'));
    if (folder && !this.#entries.has(folder)) this.add(folder);
    const entry = { id: ++this.#lastId, data };
    this.#entries.set(place, entry);
    return entry;
  }

  /** @param {string} path */
  wasOpened(path) {
    const wanted = this.#entries.get(absolute(path));
    return this.#open.some(({ entry }) => entry === wanted);
  }

  /** Everything under a folder, by its path from there. @param {string} folder */
  under(folder) {
    const start = `${absolute(folder)}/`;
    return [...this.#entries].filter(([place]) => place.startsWith(start))
      .map(([place, { data }]) => ({ name: place.slice(start.length), data }));
  }

  /**
   * @template T
   * @param {string} path
   * @param {(entry: Entry) => T} inMemory
   * @param {(disk: Disk, path: string) => T} [onDisk]
   */
  #find(path, inMemory, onDisk) {
    const entry = this.#entries.get(absolute(path));
    if (entry) return inMemory(entry);
    if (this.#below && onDisk) return onDisk(this.#below, this.#locate(path));
    throw systemError('ENOENT');
  }

  /**
   * @template T
   * @param {number} file
   * @param {(open: {entry: Entry, position: number}) => T} inMemory
   * @param {(disk: Disk) => T} [onDisk]
   */
  #use(file, inMemory, onDisk) {
    if (file >= FIRST_FILE) return inMemory(this.#open[file - FIRST_FILE]);
    if (this.#below && onDisk) return onDisk(this.#below);
    throw systemError('EBADF');
  }

  /** @type {Disk['statSync']} */
  statSync = (path, how) => this.#find(path, statusOf, (disk, real) => disk.statSync(real, how));

  /** @type {Disk['lstatSync']} */
  lstatSync = (path, how) => this.#find(path, statusOf, (disk, real) => disk.lstatSync(real, how));

  /** @type {Disk['fstatSync']} */
  fstatSync = (file, how) =>
    this.#use(file, ({ entry }) => statusOf(entry), (disk) => disk.fstatSync(file, how));

  /** @type {Disk['openSync']} */
  openSync = (path, flags) => {
    /** @param {Entry} entry */
    const open = (entry) => FIRST_FILE + this.#open.push({ entry, position: 0 }) - 1;
    if (flags & FLAGS.O_EXCL && this.#entries.has(absolute(path))) throw systemError('EEXIST');
    if (flags & (FLAGS.O_CREAT | FLAGS.O_TRUNC)) return open(this.add(path, new Uint8Array()));
    return this.#find(path, open, (disk, real) => disk.openSync(real, 0));
  };

  /** @type {Disk['readSync']} */
  readSync = (file, into) => this.#use(file, (open) => {
    if (!open.entry.data) throw systemError('EISDIR');
    const part = open.entry.data.subarray(open.position, open.position + into.length);
    into.set(part);
    open.position += part.length;
    return part.length;
  }, (disk) => disk.readSync(file, into));

  /** @type {Disk['writeSync']} */
  writeSync = (file, bytes) => this.#use(file, ({ entry }) => {
    entry.data = concatenate([entry.data ?? new Uint8Array(), bytes]);
    return bytes.length;
  });

  /** @type {Disk['closeSync']} */
  closeSync = (file) => this.#use(file, () => {}, (disk) => disk.closeSync(file));

  fsyncSync() {}

  fchmodSync() {}

  /** @type {Disk['accessSync']} */
  accessSync = (path, mode) => this.#find(path, () => {}, (disk, real) => disk.accessSync(real, mode));

  /** @type {Disk['mkdirSync']} */
  mkdirSync = (path) => this.add(path);

  /** @type {Disk['unlinkSync']} */
  unlinkSync = (path) => this.#find(path, () => void this.#entries.delete(absolute(path)));

  rmdirSync = this.unlinkSync;

  /** @type {Disk['linkSync']} */
  linkSync = (from, to) => this.#find(from, (entry) => void this.#entries.set(absolute(to), entry));

  /** @type {Disk['renameSync']} */
  renameSync = (from, to) => {
    this.linkSync(from, to);
    this.unlinkSync(from);
  };

  /** @type {Disk['readdirSync']} */
  readdirSync = (path) => this.#find(path, ({ data }) => {
    if (data) throw systemError('ENOTDIR');
    const names = this.under(path).map(({ name }) => name).filter((name) => !name.includes('/'));
    try {
      return [...new Set([...names, ...this.#below?.readdirSync(this.#locate(path)) ?? []])];
    } catch {
      return names;
    }
  }, (disk, real) => disk.readdirSync(real));

  /** @type {Disk['readlinkSync']} */
  readlinkSync = (path) => this.#find(path, () => {
    throw systemError('EINVAL');
  }, (disk, real) => disk.readlinkSync(real));

  /** @type {Disk['realpathSync']} */
  realpathSync = (path) => this.#find(path, () => {
    if (!this.#below || path.startsWith('/')) return absolute(path);
    // As if it were on the disk, since a model may take only the textures that lie near it.
    const workingFolder = this.#below.realpathSync(this.#locate('.'));
    // It starts with one slash, or on Windows with two or none.
    return /^\/*/.exec(workingFolder)?.[0] + absolute(`/${workingFolder}/${path}`).slice(1);
  }, (disk, real) => disk.realpathSync(real));
}
