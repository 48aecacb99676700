import { resolve } from 'node:path';
import { startBridge } from './bridge.js';

// npm runs scripts in the package's folder, and keeps the caller's in INIT_CWD.
const cwd = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '.');
const bridge = await startBridge({ cwd });
console.log(`Codex works in ${cwd}. Open this address, and keep it to yourself:\n${bridge.url}`);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, bridge.close);
process.exitCode = await bridge.closed;
