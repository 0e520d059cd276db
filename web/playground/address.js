// The work as the part of the address after #, which a browser sends to no server: #globe?pin=Oslo

import { nameOf } from './arguments.js';
import { EXAMPLES, requestOf } from './examples.js';
import { examine, kindOf, typedFile } from './files.js';
import { files, options, work } from './work.js';

/** Typed text past this is left out, as a dropped file is. */
const MOST_TYPED = 30_000;

/** @param {string} command @param {string[][]} pairs */
const written = (command, pairs) => `#${command}?${new URLSearchParams(pairs)}`.replace(/\?$/, '')
  .replace(/%(2C|2F|3A|40)/g, decodeURIComponent);

export function addressOfWork() {
  return written(work.command, [
    ...Object.entries(options()).flatMap(([name, values]) => values.map((value) => [name, value])),
    ...files().filter(({ wasRead }) => wasRead !== false).map(({ name, text, isSample }) =>
      (text !== undefined && text.length <= MOST_TYPED ? [`@${name}`, text] : [isSample ? 'sample' : 'file', name])),
  ]);
}

/** @param {string} name */
export function addressOfExample(name) {
  const { samples = [], typed = {} } = EXAMPLES[name];
  const example = requestOf(name);
  return written(example.command, [
    ...Object.entries(example.options).flatMap(([key, values]) =>
      [values].flat().map((value) => [nameOf(key), value === true ? '' : `${value}`])),
    ...samples.map((sample) => ['sample', sample]),
    ...Object.entries(typed).map(([file, text]) => [`@${file}`, text]),
  ]);
}

/** Those that this tab has been given, so that Back finds them. @type {Map<string, import('./files.js').WorkFile>} */
const seen = new Map();

/** @param {import('./files.js').WorkFile[]} given */
export function keepForHistory(given) {
  for (const file of given) if (file.blob && !file.isSample) seen.set(file.name, file);
}

/** @param {string} key @param {string} value @returns {Promise<import('./files.js').WorkFile>} */
async function fileFrom(key, value) {
  if (key.startsWith('@')) {
    const isSample = Object.values(EXAMPLES).some(({ typed }) => typed?.[key.slice(1)] === value);
    return { ...await typedFile(key.slice(1), value), isSample };
  }
  if (key === 'file') return { name: value, kind: kindOf(value), ...seen.get(value), option: undefined, wasRead: undefined };
  const isOurs = Object.values(EXAMPLES).some(({ samples }) => samples?.includes(value));
  const response = isOurs ? await fetch(`examples/${value}`) : undefined;
  if (!response?.ok) throw new Error(`The example's ${value} could not be loaded.`);
  return { ...await examine({ name: value, blob: await response.blob() }), isSample: true };
}

/**
 * Gives what sets the work, for the caller to run unless the reader has moved on.
 * @param {string} address @param {readonly import('./tables.js').CommandTable[]} tables
 */
export async function readAddress(address, tables) {
  const [, command, query] = /^#?([^?]*)\??(.*)$/s.exec(address) ?? [];
  const table = tables.find(({ name }) => name === command);
  const pairs = table ? [...new URLSearchParams(query)] : [];
  /** @type {import('./work.js').Options} */
  const given = {};
  for (const [key, value] of pairs) if (table?.options.some(({ name }) => name === key)) (given[key] ??= []).push(value);
  const named = await Promise.all(pairs.filter(([key]) => /^(@|file$|sample$)/.test(key)).map((pair) => fileFrom(...pair)));
  return () => {
    work.command = (table ?? tables[0]).name;
    work.isChosen = Boolean(table);
    work.options[work.command] = given;
    work.files = [...work.files.filter((file) => !files().includes(file)), ...named.map((file) => {
      const option = table?.options.find((row) => row.kind === 'file' && given[row.name]?.includes(file.name))?.name;
      return { ...file, option, command: option || file.isSample || command === 'model' ? command : undefined };
    })];
  };
}
