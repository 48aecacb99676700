import root from '../../eslint.config.js';

// A tagged template runs a statement here.
export default [
  ...root,
  { rules: { '@typescript-eslint/no-unused-expressions': ['error', { allowTaggedTemplates: true }] } },
];
