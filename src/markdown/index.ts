export * from './projection/index.js';
export * from './url-policy.js';
