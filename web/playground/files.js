// The reader's files: how they arrive, and which command and operands they stand for.

import { tableOf } from './arguments.js';

/** @typedef {{name: string, blob: Blob}} Dropped its name has the folders that were dropped with it */

/** @param {Dropped} file */
export const isModel = ({ name }) => /\.(obj|glb|gltf|stl|ply)$/i.test(name);

/** @param {string} command */
export const takesModel = (command) => Boolean(tableOf(command)?.operands.includes('MODEL'));

/** @param {FileList | null} list @returns {Dropped[]} */
export const fromList = (list) => [...list ?? []].map((blob) => ({ name: blob.name, blob }));

/** @param {FileSystemEntry} entry @returns {Promise<Dropped[]>} */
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
  return (await Promise.all(entries.map(fromEntry))).flat();
}

/** @param {string} command @param {Dropped[]} files */
export function operandsFor(command, files) {
  const model = files.find(isModel);
  if (takesModel(command)) return model ? [model.name] : [];
  if (model) return [];
  const folders = new Set(files.map(({ name }) => name.slice(0, name.lastIndexOf('/') + 1)));
  return folders.size === 1 && !folders.has('') ? [...folders] : files.map(({ name }) => name);
}

/** @param {Blob} blob */
async function isTwoToOne(blob) {
  const picture = new Image();
  picture.src = URL.createObjectURL(blob);
  await new Promise((done) => (picture.onload = picture.onerror = done));
  URL.revokeObjectURL(picture.src);
  return Math.abs(picture.naturalWidth / picture.naturalHeight - 2) < 0.05;
}

/**
 * The command for new files: the present one, unless they plainly want another.
 * @param {string} command @param {Dropped[]} files
 */
export async function commandFor(command, files) {
  if (files.some(isModel)) return takesModel(command) ? command : 'model';
  const isMap = files.length === 1 && await isTwoToOne(files[0].blob);
  if (takesModel(command)) return isMap ? 'pano' : 'box';
  return command === 'globe' && !isMap ? 'box' : command;
}
