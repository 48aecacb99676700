import { code } from '@streamdown/code';
import { streamdownDriver } from './streamdown.mjs';

export default { ...streamdownDriver({ code }), loadMs: 1500 };
