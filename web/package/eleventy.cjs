// An Eleventy plugin, with the shortcode {% litcube "globe --caption Home" %}.
// It is CommonJS, which both kinds of config can load.

/** @typedef {(this: {page?: {inputPath?: string}}, line: string) => Promise<string>} Shortcode */

/** @param {{addAsyncShortcode(name: string, shortcode: Shortcode): void}} config */
module.exports = function litcubePlugin(config) {
  config.addAsyncShortcode('litcube', async function (line) {
    const { fragment } = await import('./fragment.js');
    return fragment(line, this.page?.inputPath);
  });
};
