// The reader's files: how they arrive, and what each one is.

import { placesIn, startOf } from './places.js';
import { unzip } from './zip.js';

/**
 * @typedef {{name: string, blob: Blob}} Arrival its name has the folders that came with it
 * @typedef {keyof typeof KINDS | 'other'} Kind
 * @typedef {object} WorkFile
 * @property {string} name
 * @property {Kind} kind
 * @property {Blob} [blob] missing where only the address names the file
 * @property {string} [text] if it was typed here
 * @property {boolean} [isSample] from an example
 * @property {string} [command] the only one that it is for
 * @property {string} [option] the option that it is for
 * @property {number} [shape] a picture's width over its height, if the browser knows its format
 * @property {string} [role] the option that its places suit
 * @property {string[]} [names] a table's columns, or a model's animations
 * @property {string} [mentions] in lower case, the part of a model or a material that names other files
 * @property {boolean} [cameWithModel]
 * @property {boolean} [wasRead] by the last run, unless that failed
 */

/** Formats that litcube refuses are here too, since the right command says what to convert them to. */
const KINDS = {
  model: /\.(glb|gltf|obj|stl|ply)$/i,
  foreignModel: /\.(fbx|blend|dae|3ds|3mf|usd[acz]?|ste?p|skp|max|c4d)$/i,
  material: /\.(mtl|bin)$/i,
  picture: /\.(jpe?g|jfif|png|webp|tiff?|tga|bmp|gif|avif|hei[cf]|jxl|svg|psd|pdf|exr|hdr|dds|ktx2?)$/i,
  html: /\.html?$/i,
  places: /\.(csv|tsv|(geo|topo)?json|gpx|kml|xlsx?|ods)$/i,
};

/** @param {string} name @returns {Kind} */
export const kindOf = (name) =>
  /** @type {Kind} */ (Object.entries(KINDS).find(([, pattern]) => pattern.test(name))?.[0] ?? 'other');

/** @param {Blob} blob */
async function shapeOf(blob) {
  const picture = new Image();
  picture.src = URL.createObjectURL(blob);
  await new Promise((done) => (picture.onload = picture.onerror = done));
  URL.revokeObjectURL(picture.src);
  return picture.naturalWidth / picture.naturalHeight || undefined;
}

/** @param {Arrival} file a model or a material @returns {Promise<Pick<WorkFile, 'names' | 'mentions'>>} */
async function glanceAt({ name, blob }) {
  const isBinary = /\.glb$/i.test(name);
  if (!isBinary && !/\.gltf$/i.test(name)) return { mentions: (await startOf(blob)).toLowerCase() };
  const length = isBinary ? new Uint32Array(await blob.slice(12, 16).arrayBuffer())[0] : 0;
  /** @type {{animations?: {name?: string}[], images?: {uri?: string}[]}} */
  const { animations = [], images = [] } = JSON.parse(await (isBinary ? blob.slice(20, 20 + length) : blob).text());
  const uris = Object.values(images).flatMap(({ uri = 'data:' }) => (uri.startsWith('data:') ? [] : [uri]));
  return {
    names: Object.values(animations).map((animation, index) => animation.name || `${index + 1}`),
    mentions: uris.join('\n').toLowerCase(),
  };
}

/** What is wrong with a file is for the program to say. @param {Arrival} file @returns {Promise<WorkFile>} */
export async function examine(file) {
  const kind = kindOf(file.name);
  if (kind === 'picture') return { ...file, kind, shape: await shapeOf(file.blob) };
  if (kind === 'model' || kind === 'material') return { ...file, kind, ...await glanceAt(file).catch(() => ({})) };
  if (kind === 'places') return { ...file, kind, ...await placesIn(file.blob) };
  // A file with no telling name may still be a picture.
  const shape = kind === 'other' ? await shapeOf(file.blob) : undefined;
  return { ...file, kind: shape ? 'picture' : kind, shape };
}

/** @param {string} name @param {string} text @returns {Promise<WorkFile>} */
export const typedFile = async (name, text) => ({ ...await examine({ name, blob: new Blob([text]) }), text });

/** @param {Arrival[]} arrivals */
async function unpacked(arrivals) {
  const files = await Promise.all(arrivals.map((file) => (/\.(zip|kmz)$/i.test(file.name) ? unzip(file) : file)));
  const examined = await Promise.all(files.flat().map(examine));
  // Among pictures or models, a text is their licence. Otherwise it is a list of places.
  if (examined.some(({ kind }) => kind !== 'places' && kind !== 'other')) return examined;
  return Promise.all(examined.map(async (file) => (file.blob && /(?<!readme|licen[cs]e)\.txt$/i.test(file.name)
    ? { ...file, kind: /** @type {Kind} */ ('places'), ...await placesIn(file.blob) } : file)));
}

/** @param {FileList | null} list */
export const fromList = (list) => unpacked([...list ?? []].map((blob) => ({ name: blob.name, blob })));

/** @param {FileSystemEntry} entry @returns {Promise<Arrival[]>} */
async function fromEntry(entry) {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile) {
    /** @type {File} */
    const blob = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), blob }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(fromEntry))).flat());
  }
}

/** @param {DataTransfer} transfer */
export async function fromDrop(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return fromList(transfer.files);
  return unpacked((await Promise.all(entries.map(fromEntry))).flat());
}
