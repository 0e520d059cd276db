import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['web/package/*', '**/*.mjs'], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ['web/playground/*'], languageOptions: { globals: globals.browser } },
].map((config) => ({ ...config, ignores: ['**/*.{ts,css,html,svg,json,md}'] }));
