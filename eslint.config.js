import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const belowControllers = ['model', 'markdown', 'text', 'actions', 'marks', 'i18n', 'theme'];

/** The folders of `src` that each folder may import. */
const mayImport = {
  model: [],
  adapters: ['model'],
  markdown: [],
  text: ['markdown'],
  actions: ['model', 'text'],
  marks: ['model', 'text', 'actions'],
  host: ['model', 'text', 'actions', 'marks'],
  i18n: [],
  theme: [],
  controllers: belowControllers,
  elements: [...belowControllers, 'controllers'],
  define: ['elements'],
};

const importDirection = Object.entries(mayImport).map(([folder, allowed]) => {
  const others = Object.keys(mayImport).filter((other) => other !== folder && !allowed.includes(other));
  const message = `${folder}/ may import only: ${allowed.join(', ') || 'itself'}.`;
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: `^(\\.\\./)+(${others.join('|')})/`, message }] }],
    },
  };
});

export default defineConfig(
  globalIgnores(['**/dist', '**/node_modules', 'storybook-static', '**/.angular']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['src/**', 'stories/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended'], litA11y.configs.recommended],
  },
  {
    files: ['src/**'],
    rules: {
      // Model and tool text never becomes markup, and these also fail under a strict CSP.
      'no-restricted-syntax': [
        'error',
        { selector: 'MemberExpression[property.name=/^(innerHTML|insertAdjacentHTML)$/]', message: 'Build nodes.' },
        { selector: 'ImportDeclaration[source.value=/unsafe-(html|svg)|style-map/]', message: 'Build nodes.' },
      ],
    },
  },
  importDirection,
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
);
