import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { defineConfig, type Plugin } from 'vite';

/** The HTML renderer, the core chain and its typographer, raw HTML, linkify and the presets: src/markdown calls none of them. */
const UNUSED_SECTIONS =
  /^\/\/ src\/(?:markdownit|index|renderer|parser_core|rules_core\/|\w+\/html_|rules_inline\/linkify)/;
/** All that src/markdown and its plugin use of the class that ties the parsers together. */
const MARKDOWN_IT = `
export default class MarkdownIt {
  inline = new ParserInline();
  block = new ParserBlock();
  options = { maxNesting: 100 };
  utils = { isMdAsciiPunct, isPunctChar, isWhiteSpace, unescapeAll };
  helpers = { parseLinkDestination, parseLinkLabel, parseLinkTitle };
  use(plugin) {
    plugin(this);
    return this;
  }
}`;
/** What refers to them, and the two tables that a browser has built in. package.json says what `#entities` is. */
const REPLACEMENTS: [RegExp, string][] = [
  [/^import \* as mdurl .*/m, 'const mdurl = undefined;'],
  [/^import \* as ucmicro .*/m, 'const ucmicro = { P: /\\p{P}/u, S: /\\p{S}/u };'],
  [/(?<=^import .* from )"entities"/m, '"#entities"'],
  [/^import .* from "(?:linkify-it|punycode\.js)";/gm, ''],
  // Fields that are assigned make its parser states several times quicker to create.
  [/_defineProperty\(this, "(\w+)", (.*)\);$/gm, 'this.$1 = $2;'],
  [/(?<="(html_block|html_inline|linkify)",\s+)\1\b/g, '() => false'],
];

/** markdown-it is one class that no bundler can shake, so the package carries a copy without the third that it never calls. */
function trimmedMarkdownIt(): Plugin {
  const read = (path: string) => readFileSync(path, 'utf8');
  const id = fileURLToPath(new URL('src/vendor/markdown-it.js', import.meta.url)).replaceAll('\\', '/');
  return {
    name: 'trimmed-markdown-it',
    apply: 'build',
    enforce: 'pre',
    resolveId: (source) => (source === 'markdown-it' ? id : undefined),
    load(source) {
      if (source !== id) return undefined;
      const sections = read('node_modules/markdown-it/dist/markdown-it.mjs').split(/^(?=\/\/ src\/)/m);
      let code = sections.filter((section) => !UNUSED_SECTIONS.test(section)).join('');
      for (const [pattern, replacement] of REPLACEMENTS) {
        if (code.search(pattern) < 0) this.error(`markdown-it has changed: it no longer has ${pattern}.`);
        code = code.replace(pattern, replacement);
      }
      this.emitFile({
        type: 'asset',
        fileName: 'vendor/markdown-it.LICENSE',
        source: read('node_modules/markdown-it/LICENSE'),
      });
      return code + MARKDOWN_IT;
    },
  };
}

/** A host's minifier leaves templates as they are, so comments and indentation come out of the styles here. */
function compactStyles(): Plugin {
  const compact = (styles: string) =>
    styles
      .replace(/\/\*[^]*?\*\//g, '')
      .replace(/\s*\n\s*/g, ' ')
      .replace(/(?<=[;,{]|[\w-]:) | (?=\{)|;? (?=\})/g, '');
  return {
    name: 'compact-styles',
    apply: 'build',
    enforce: 'pre',
    // A template with a quoted comma, colon or brace, whose spaces may matter, stays as it is.
    transform: (code, id) =>
      /\/src\/.*\.ts$/.test(id)
        ? code.replace(/\bcss`[^`]*`/g, (styles) => (/content: '[^']*[;,{:] /.test(styles) ? styles : compact(styles)))
        : undefined,
  };
}

/** Markup loses its indentation too. Its line breaks stay, so its white space collapses as before. */
const compactMarkup = (): Plugin => ({
  name: 'compact-markup',
  apply: 'build',
  enforce: 'pre',
  transform: (code, id) => (/\/src\/elements\/.*\.ts$/.test(id) ? code.replace(/^ +/gm, '') : undefined),
});

export default defineConfig({
  plugins: [trimmedMarkdownIt(), compactStyles(), compactMarkup()],
  build: {
    target: 'es2022',
    minify: false,
    lib: { entry: globSync(['src/**/index.ts', 'src/define/*.ts']), formats: ['es'] },
    rolldownOptions: {
      // Dependencies stay imports, except markdown-it and the compiler's own helpers.
      external: (id) => !/^[.\0]|^src\/|^@oxc-project\/|^markdown-it$/.test(id) && !isAbsolute(id),
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  },
});
