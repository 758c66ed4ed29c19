// Reading a 300-line Ovid strategy and translating it, in the language server.
import { median, print, rounds } from './support/figures.mjs';
import { Writer } from './support/corpora.mjs';
import { ovidStrategy } from './support/queries.mjs';

const TARGETS = ['pubmed', 'embase', 'cochrane', 'ebsco', 'scopus', 'wos', 'terms'];

export default async function (bench) {
  const { words, random } = new Writer(bench.seed);
  const write = () => ovidStrategy(10 * bench.scaled(30), () => words[500 + Math.floor(random() * 5000)]);
  const { client, uri } = await bench.editor(bench.made('empty', () => {}), '');
  await client.indexed();
  const report = (name, [first, ...later]) => print({ [`${name}: first, later, ms`]: [first, median(later)] });
  report('a new text to its diagnostics', await rounds(8, (text) => client.edit(uri, text).then(() => client.diagnostics(uri)), write));
  for (const to of TARGETS) report(`to ${to}`, await rounds(6, () => client.request('bquery/translate', { uri, to })));
}
