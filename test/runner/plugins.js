import { relative, sep } from 'node:path';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';

/** Serves the test files bundled, since some dependencies are CommonJS. Lazy imports stay lazy. */
export function bundlePlugin(patterns) {
  const outputs = new Map();
  return {
    name: 'bundle',
    async serverStart() {
      const { outputFiles } = await build({
        entryPoints: globSync(patterns),
        outbase: '.',
        outdir: '.',
        chunkNames: 'chunks/[name]-[hash]',
        bundle: true,
        splitting: true,
        format: 'esm',
        target: 'es2022',
        write: false,
        external: ['/__web-dev-server__web-socket.js'],
        loader: { '.jsonl': 'text' },
        define: { 'process.env.NODE_ENV': '"test"' },
        plugins: [allStories],
      });
      for (const { path, text } of outputFiles) outputs.set(`/${relative('.', path).replaceAll(sep, '/')}`, text);
    },
    serve({ path }) {
      const body = outputs.get(path.replace(/\.ts$/, '.js'));
      return body === undefined ? undefined : { body, type: 'js' };
    },
  };
}

/** `import files from 'all-stories'` gives every story module; STORIES=<part of a file name> narrows them. */
const allStories = {
  name: 'all-stories',
  setup(bundler) {
    bundler.onResolve({ filter: /^all-stories$/ }, ({ path }) => ({ path, namespace: 'stories' }));
    bundler.onLoad({ filter: /./, namespace: 'stories' }, () => {
      const files = globSync('stories/**/*.stories.ts').filter((file) => file.includes(process.env.STORIES ?? ''));
      const imports = files.map((file, index) => `import * as m${index} from './${file}';`).join('');
      return { contents: `${imports} export default [${files.map((_, index) => `m${index}`)}];`, resolveDir: '.' };
    });
  },
};

/** Real mouse and key input through one command, in every browser. */
export const inputPlugin = () => ({
  name: 'input',
  async executeCommand({ command, payload, session }) {
    if (command !== 'input') return undefined;
    const page = session.browser.getPage(session.id);
    for (const [device, method, ...args] of payload) await page[device][method](...args);
    return true;
  },
});
