// Between a command line and the module's arguments, by the option tables.

import { COMMANDS } from './tables.js';

/** @typedef {import('./types.js').Input} Input */
/** @typedef {Input | number | boolean | undefined} Value */
/** @typedef {Record<string, Value | readonly Value[]>} AnyOptions */
/** @typedef {{command: string, inputs: readonly Input[], options: AnyOptions}} Request */

/** max-bytes to maxBytes. @param {string} name */
export const keyOf = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** @param {string} key */
export const nameOf = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** @param {string} command */
export const tableOf = (command) => COMMANDS.find(({ name }) => name === command);

/** @param {string} command @param {string} name an option's name or letter */
const rowOf = (command, name) =>
  tableOf(command)?.options.find((row) => row.name === name || row.letter === name);

/** @param {string} word */
const isOption = (word) => /^-[^\d.]/.test(word);

/**
 * Leaves it to the program to refuse what is wrong, in its own words.
 * @param {Request} request
 * @param {(file: Input, option?: string) => string} pathOf
 */
export function toWords({ command, inputs, options }, pathOf) {
  const words = Object.entries(options).flatMap(([key, given]) => {
    const name = nameOf(key);
    return [given].flat().flatMap((value) => {
      if (value === undefined || value === null || value === false) return [];
      if (value === true) return [`--${name}`];
      const isFile = typeof value === 'object' || rowOf(command, name)?.kind === 'file';
      const text = isFile && typeof value !== 'number' ? pathOf(value, name) : `${value}`;
      const isApart = rowOf(command, name)?.placeholder && !text.startsWith('--');
      return isApart ? [`--${name}`, text] : [`--${name}=${text}`];
    });
  });
  const operands = inputs.map((input) => (tableOf(command)?.readsFiles ? pathOf(input) : `${input}`));
  return operands.some(isOption) ? [command, ...words, '--', ...operands] : [command, ...operands, ...words];
}

/**
 * Gives each word after the command as an operand, or as the value of an option.
 * @param {string[]} words
 * @returns {Generator<{index: number, name?: string, value: string | true}>}
 */
function* readWords(words) {
  let takesOptions = true;
  for (let index = 1; index < words.length; index++) {
    const word = words[index];
    if (!takesOptions || !isOption(word)) {
      yield { index, value: word };
    } else if (word === '--') {
      takesOptions = false;
    } else {
      const [, typed, joined] = /^-+([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
      const row = rowOf(words[0], typed);
      const takesNext = joined === undefined && row?.placeholder && words[index + 1]?.startsWith('--') === false;
      const value = takesNext ? words[++index] : joined ?? true;
      yield { index, name: row?.name ?? typed, value };
    }
  }
}

/** @param {string[]} words @returns {Request} */
export function fromWords(words) {
  /** @type {string[]} */ const inputs = [];
  /** @type {Record<string, Value[]>} */ const options = {};
  for (const { name, value } of readWords(words)) {
    if (name === undefined) inputs.push(`${value}`);
    else (options[keyOf(name)] ??= []).push(value);
  }
  return { command: words[0] ?? '', inputs, options };
}

/** The program parts paths only at /, which Windows takes too. @param {string[]} words */
export function withForwardSlashes(words) {
  const changed = [...words];
  for (const { index, name } of readWords(words)) {
    if (name === undefined ? tableOf(words[0])?.readsFiles : rowOf(words[0], name)?.kind === 'file') {
      changed[index] = words[index].replaceAll('\\', '/');
    }
  }
  return changed;
}

/** Parts a line at spaces outside quotes. A backslash only joins lines. @param {string} line */
export function splitLine(line) {
  const words = line.replace(/\\\r?\n/g, ' ').match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** For splitLine and for shells. Double quotes come first, since Windows reads them too. @param {string[]} words */
export function joinLine(words) {
  return words.map((word) => {
    if (/^[\w./:=+-]+$/.test(word)) return word;
    return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'"'"'`)}'` : `"${word}"`;
  }).join(' ');
}
