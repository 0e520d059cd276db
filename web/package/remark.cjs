// A remark plugin, for Markdown and MDX: a code block in the language "litcube" becomes its scene.
// It is CommonJS, since Docusaurus would rewrite a module, and all that it imports, as that.

/**
 * @typedef {{type: string, lang?: string, value?: string, children?: Node[], position?: object}} Node
 * @typedef {{path?: string, fail(reason: string, place?: object): never}} File
 * @typedef {{data(key: 'fromMarkdownExtensions'): {enter?: object}[][] | undefined}} Processor
 */

/** @param {Node} node @returns {Node[]} */
function blocksIn(node) {
  return node.type === 'code' && node.lang === 'litcube' ? [node] : (node.children ?? []).flatMap(blocksIn);
}

/**
 * MDX would read the fragment as JSX, so there it goes into an attribute.
 * @param {string} html @param {boolean} isAstro
 */
function jsxElement(html, isAstro) {
  const property = {
    type: 'Property', kind: 'init', method: false, shorthand: false, computed: false,
    key: { type: 'Identifier', name: '__html' }, value: { type: 'Literal', value: html },
  };
  const expression = { type: 'ObjectExpression', properties: [property] };
  const estree = { type: 'Program', sourceType: 'module', body: [{ type: 'ExpressionStatement', expression }] };
  const attribute = isAstro ? { name: 'set:html', value: html } : {
    name: 'dangerouslySetInnerHTML',
    value: { type: 'mdxJsxAttributeValueExpression', value: JSON.stringify({ __html: html }), data: { estree } },
  };
  return {
    type: 'mdxJsxFlowElement', name: 'div', children: [],
    attributes: [{ type: 'mdxJsxAttribute', ...attribute }],
  };
}

/** @this {Processor} */
module.exports = function remarkLitcube() {
  /** @param {Node} tree @param {File & {data: object}} file */
  return async (tree, file) => {
    const { fragment } = await import('./fragment.js');
    const extensions = this.data('fromMarkdownExtensions')?.flat(2) ?? [];
    const isMdx = extensions.some(({ enter = {} }) => 'mdxJsxFlowTag' in enter);
    for (const block of blocksIn(tree)) {
      const html = await fragment(block.value ?? '', file.path)
        .catch((error) => file.fail(`litcube: ${error.message}`, block.position));
      Object.assign(block, isMdx ? jsxElement(html, 'astro' in file.data) : { type: 'html', value: html });
    }
  };
};
