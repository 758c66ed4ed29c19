// A made-up MeSH file of NLM's size, and a 300-line Ovid strategy on 50,000 MEDLINE records.
import { appendFileSync, statSync } from 'node:fs';
import { descriptorXml } from '../support/mesh.mjs';
import { seededRandom } from './support/corpora.mjs';
import { median, print, rounds } from './support/figures.mjs';
import { ovidStrategy, several } from './support/queries.mjs';

const HEADINGS = 30_000;
const random = seededRandom(1);
/** Early items are the common ones. */
const pick = (items) => items[Math.floor(items.length * random() ** 3)];
const words = several(40_000, () => several(3 + Math.floor(random() * 2), () => pick('tnrslcdmpbgv') + pick('eaoiu')).join(''));
const phrase = (count) => several(count, () => pick(words)).join(' ');

const descriptors = [];
for (let number = 0; number < HEADINGS; number++) {
  const place = () => (number < 100 ? `C${number}` : `${pick(descriptors).places[0]}.${number}`);
  descriptors.push({
    name: `${phrase(1)} ${words[number]}`, places: several(2, place), entryTerms: several(8, () => phrase(3)), note: phrase(30),
  });
}

const heading = () => pick(descriptors).name;
const headingLine = () => `MH  - ${pick(['', '*'])}${heading()}${pick(['', '/therapy', '/*diagnosis/etiology'])}\n`;
const record = (pmid) =>
  `PMID- ${pmid + 1}\nTI  - ${phrase(10)}\nAB  - ${phrase(200)}\nLA  - eng\nPT  - Journal Article\n${several(12, headingLine).join('')}`;

function writeMesh(path) {
  const qualifiers = '<AllowableQualifier><QualifierName><String>therapy</String></QualifierName></AllowableQualifier>\n'.repeat(85);
  const parts = descriptorXml(descriptors).split(/(?=<TreeNumberList>)/);
  for (const part of parts) appendFileSync(path, part.startsWith('<Tree') ? qualifiers + part : part);
}

export default async function (bench) {
  const root = bench.made('medline', () => bench.sandbox.write('medline/all.nbib', several(bench.scaled(50_000), record).join('\n')));
  const indexTwice = () => several(2, () => bench.command(root, 'index').seconds);
  print({ 'without MeSH: build, reopening, s': indexTwice() });
  const mesh = bench.sandbox.path('medline/desc.xml');
  writeMesh(mesh);
  bench.sandbox.write('medline/bquery.json', '{"mesh": "desc.xml"}');
  print({ 'MeSH file, MB': statSync(mesh).size / 1e6, 'with it: first reading, reopening, s': indexTwice() });

  const strategy = ovidStrategy(300, () => phrase(1), heading);
  const { lines } = bench.command(root, 'count', bench.write('strategy.bq', strategy), '--json');
  print({ '300 lines from cold, ms': lines.reduce((sum, { ms }) => sum + ms, 0) });

  const { client, uri } = await bench.editor(root, strategy);
  await client.indexed();
  const counted = () => client.titlesWhen(uri, (titles) => titles.every((title) => /^\d/.test(title)));
  const edit = () => client.edit(uri, strategy.replace(/\n.*/, `\n1. exp ${heading()}/`)).then(counted);
  print({ 'all 300 counts after an edit of line 1, median ms': median(await rounds(21, edit)) });
}
