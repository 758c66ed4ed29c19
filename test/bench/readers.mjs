// The CPU time of some readers, beside that of their library alone on the same file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { buildSync } from 'esbuild';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import PostalMime from 'postal-mime';
import { SaxesParser } from 'saxes';
import { fileOf, packed } from '../support/fuzz/files.mjs';
import { Writer } from './support/corpora.mjs';
import { print } from './support/figures.mjs';
import { several } from './support/queries.mjs';

const ignore = () => {};

function parseXml(text) {
  const parser = new SaxesParser();
  for (const event of ['opentag', 'text', 'closetag']) parser.on(event, ignore);
  parser.write(text).close();
}

const LIBRARIES = {
  'a.jsonl': (bytes) => String(bytes).trim().split('\n').forEach((line) => JSON.parse(line)),
  'a.csv': (bytes) => parse(bytes),
  'pubmed.xml': (bytes) => parseXml(String(bytes)),
  'a.xlsx': (bytes) => parseXml(String(Buffer.from(unzipSync(bytes)['xl/sheet.xml']))),
  'a.html': (bytes) => new Parser({ onopentag: ignore, ontext: ignore, onclosetag: ignore }).end(String(bytes)),
  async 'a.mbox'(bytes) {
    for (const message of String(bytes).split(/^From .*\r\n/m).slice(1)) await PostalMime.parse(message);
  },
};

/** The least of five runs, in ms. */
async function cpuTime(action) {
  let least = Infinity;
  for (let run = 0; run < 5; run++) {
    const before = process.cpuUsage();
    await action();
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}

export default async function (bench) {
  const contents = "export * from './read'; export * from './source-file';";
  const stdin = { contents, resolveDir: join(import.meta.dirname, '../../server/src/formats') };
  const outfile = bench.path('readers.mjs');
  const banner = { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" };
  buildSync({ stdin, outfile, banner, bundle: true, platform: 'node', format: 'esm', mainFields: ['module', 'main'], logLevel: 'error' });
  const { readDocuments, SourceFile } = await import(pathToFileURL(outfile));
  const writer = new Writer(bench.seed);
  const records = several(bench.scaled(5000), (at) => ({ id: `${1e6 + at}`, title: writer.sentence(), abstract: writer.paragraph() }));
  for (const [name, library] of Object.entries(LIBRARIES)) {
    const path = bench.path(name);
    writeFileSync(path, packed(name, fileOf(name, records)));
    const theirs = await cpuTime(() => library(readFileSync(path)));
    const ours = await cpuTime(async () => {
      for await (const { problem } of readDocuments(new SourceFile(path, name))) if (problem) throw new Error(`${name}: ${problem}`);
    });
    print({ [`${name}: ours, the library, ms; ratio`]: [ours, theirs, ours / theirs] });
  }
}
