export { designTokens, type DesignToken } from './design-tokens.js';
export { densities, looks } from './presets.js';
export {
  customPropertyOf,
  declarationsOf,
  tokenValues,
  type TokenName,
  type TokenSet,
  type TokenValue,
} from './token-source.js';
