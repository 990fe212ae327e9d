import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { ignores: ['server/web/**'], languageOptions: { globals: globals.nodeBuiltin } },
  // Browser tests hand functions to the page.
  { files: ['server/web/**', 'tests/browser/**'], languageOptions: { globals: globals.browser } },
];
