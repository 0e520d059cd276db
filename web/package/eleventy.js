// An Eleventy plugin, with the shortcode {% litcube "globe --caption Home" %}.

import { fragment } from './fragment.js';

/** @typedef {(this: {page?: {inputPath?: string}}, line: string) => Promise<string>} Shortcode */

/** @param {{addAsyncShortcode(name: string, shortcode: Shortcode): void}} config */
export default function litcubePlugin(config) {
  config.addAsyncShortcode('litcube', function (line) {
    return fragment(line, this.page?.inputPath);
  });
}
