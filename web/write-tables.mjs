// write-tables.mjs TABLES FOLDER VERSION: writes the option tables as a module, and as the options' types.

import fs from 'node:fs';
import path from 'node:path';

/** @param {import('./package/tables.js').OptionRow} row */
function typeOf({ name, kind, placeholder, repeats }) {
  if (kind === 'switch') return 'boolean';
  if (kind === 'choice') return placeholder.split('|').map((choice) => `'${choice}'`).join(' | ');
  if (kind === 'file') return ['output', 'poster'].includes(name) ? 'string' : 'Input | readonly Input[]';
  if (repeats) return 'string | readonly string[]';
  // Text such as 200k, 0.25turn or fit may stand for a number.
  return kind === 'color' || placeholder === 'TEXT' ? 'string' : 'number | string';
}

/** @param {import('./package/tables.js').OptionRow} row */
function declare(row) {
  const about = `${row.placeholder && `${row.placeholder}: `}${row.help}${row.fallback && ` (default: ${row.fallback})`}`;
  const key = row.name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  return `    /** ${about.replaceAll('*/', '* /')} */\n    ${key}?: ${typeOf(row)};\n`;
}

const [source, folder, version] = process.argv.slice(2);
const text = fs.readFileSync(source, 'utf8');
/** @type {import('./package/tables.js').CommandTable[]} */
const commands = JSON.parse(text);
const types = commands.map(({ name, summary, options }) =>
  `  /** ${summary} */\n  ${name}: {\n${options.map(declare).join('')}  };\n`);

fs.writeFileSync(path.join(folder, 'options.d.ts'),
  `import type { Input } from './types.js';\n\nexport interface Options {\n${types.join('')}}\n`);
fs.writeFileSync(path.join(folder, 'tables.js'),
  `export const COMMANDS = JSON.parse(${JSON.stringify(text)});\nexport const VERSION = '${version}';\n`);
