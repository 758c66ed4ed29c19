// Bundles the project into dist/. Usage: node scripts/build.mjs [server] [client] [webview] [--sourcemap]
import { existsSync } from 'node:fs';
import { chmod, readdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { thirdPartyNotices } from './packaging/notices.mjs';

const root = join(import.meta.dirname, '..');
const forNode = { platform: 'node', target: 'node20' };
const commonJs = { ...forNode, format: 'cjs', outExtension: { '.js': '.cjs' } };
/** The CommonJS packages in the bundle need `require` for Node's own modules. */
const PRELUDE = "#!/usr/bin/env node\nconst require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";

/** With a hash, since an index's version is a checksum of the builder, which names its parts. */
const PART_NAMES = 'part-[name]-[hash]';

const VIEWS = 'client/src/webview';
/** A folder with a `main.tsx` is a view of its own, bundled as `view-FOLDER`. */
const otherViews = Object.fromEntries(
  (await readdir(join(root, VIEWS)))
    .filter((name) => existsSync(join(root, VIEWS, name, 'main.tsx')))
    .map((name) => [`view-${name}`, `${VIEWS}/${name}/main.tsx`]),
);

/** The English word lists are 80,000 assignments, which hold up the editor while they are compiled. JSON is read far faster. */
const wordListAsJson = {
  name: 'word-list-as-json',
  setup({ onLoad }) {
    onLoad({ filter: /wn-(words|noun-exceptions)\.js$/ }, async ({ path }) => {
      const { default: words } = await import(pathToFileURL(path));
      return { contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(words))});` };
    });
  },
};

const requiredParts = {};
/** Splitting follows only `import()`. A file that our code loads by `require` becomes a bundle of its own here. */
const requiredOnDemand = {
  name: 'required-on-demand',
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/old-encodings$/ }, async ({ path, resolveDir }) => {
      const entryPoints = [join(resolveDir, `${path}.ts`)];
      const { outputs } = (await build({ ...shared, ...commonJs, entryNames: PART_NAMES, entryPoints })).metafile;
      Object.assign(requiredParts, outputs);
      return { path: `./${basename(Object.keys(outputs).find((name) => name.endsWith('.cjs')))}`, external: true };
    });
  },
};

const TARGETS = {
  server: {
    ...forNode,
    // Split, so that a reader's library is loaded only when a file needs it.
    format: 'esm',
    splitting: true,
    chunkNames: PART_NAMES,
    plugins: [wordListAsJson, requiredOnDemand],
    banner: { js: PRELUDE },
    define: { __filename: 'import.meta.filename' },
    entryPoints: {
      bquery: 'server/src/main.ts',
      'search-worker': 'server/src/corpus/search-worker.ts',
      'build-worker': 'server/src/corpus/build-worker.ts',
      'cluster-worker': 'server/src/opensearch/cluster-worker.ts',
      'load-worker': 'server/src/opensearch/loading/load-worker.ts',
    },
  },
  client: { ...commonJs, entryPoints: { extension: 'client/src/extension.ts' }, external: ['vscode'] },
  webview: { platform: 'browser', format: 'iife', target: 'es2022', entryPoints: { webview: `${VIEWS}/main.tsx`, ...otherViews } },
};

const { values, positionals } = parseArgs({ options: { sourcemap: { type: 'boolean' } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(TARGETS);
const unknown = names.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown) {
  console.error(`There is no target "${unknown}". The targets are: ${Object.keys(TARGETS).join(', ')}.`);
  process.exit(2);
}

const shared = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  metafile: true,
  // Some packages' UMD builds hide their imports from the bundler.
  mainFields: ['module', 'main'],
  sourcemap: values.sourcemap ?? false,
  // Less text is compiled sooner. Names are kept, so that a stack trace can be read.
  minifyWhitespace: !values.sourcemap,
  minifySyntax: !values.sourcemap,
  logLevel: 'warning',
};
// esbuild has already printed its errors.
const results = await Promise.all(names.map((name) => build({ ...shared, ...TARGETS[name] }))).catch(() => process.exit(1));
if (names.includes('server')) {
  const outputs = { ...results[names.indexOf('server')].metafile.outputs, ...requiredParts };
  for (const name of await readdir(join(root, 'dist'))) {
    if (name.startsWith('part-') && !outputs[`dist/${name}`]) await rm(join(root, 'dist', name), { force: true });
  }
  await writeFile(join(root, 'dist', 'package.json'), '{ "type": "module" }\n');
  await chmod(join(root, 'dist', 'bquery.js'), 0o755);
}
if (positionals.length === 0) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  await writeFile(join(root, 'dist', 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(inputs));
}
