// What the site builders' plugins share: a command line in a post becomes a fragment.

import path from 'node:path';
import { fromWords, splitLine } from './arguments.js';
import { litcube } from './index.js';

/**
 * Takes a line as it would be typed, with or without the program's name and -o.
 * @param {string} line
 * @param {string} [post] the file that relative paths start from
 */
export async function fragment(line, post) {
  const { command, inputs, options } = fromWords(splitLine(line.replace(/^\s*(npx\s+)?litcube\s/, '')));
  const { page } = await litcube(
    /** @type {import('./types.js').Command} */ (command),
    inputs,
    { embed: 'fragment', ...options, output: undefined },
    { cwd: post && path.dirname(post) },
  );
  return page;
}
