// The command's report on 500 terms: on text files, and on a production of 100,000 rows with families and 40 custodians.
import { Writer } from './support/corpora.mjs';
import { median, print } from './support/figures.mjs';
import { several } from './support/queries.mjs';

function listOf(word) {
  const root = () => `${word().slice(0, 5)}*`;
  const forms = [
    word,
    root,
    () => `${word()} ${word()}`,
    () => `${root()} w/5 ${word()}`,
    () => `(${word()} OR ${root()}) w/10 (${word()} OR ${root()})`,
  ];
  return several(500, (at) => forms[at % forms.length]()).join('\n');
}

function production(count) {
  const writer = new Writer(5);
  const row = (...cells) => cells.map((cell) => `þ${cell}þ`).join('\x14');
  const rows = several(count, (at) => row(`D${at}`, `D${at - (at % 4)}`, `Holder ${(at >> 2) % 40}`, writer.paragraph()));
  return [row('BegBates', 'BegAttach', 'Custodian', 'Extracted Text'), ...rows].join('\n');
}

export default async function (bench) {
  const rows = bench.made('production', () => bench.sandbox.write('production/load.dat', production(bench.scaled(100_000))));
  for (const [name, root] of Object.entries({ files: bench.files(), production: rows })) {
    const list = bench.write('terms.txt', listOf(bench.words(root)));
    const commands = [['count', '-e', 'x'], ['terms', list], ['terms', list, '-o', bench.path('report.xlsx')]];
    const times = commands.map((args) => median(several(3, () => bench.command(root, ...args).seconds)));
    print({ [`${name}: one word, 500 terms, to XLSX, s`]: times });
  }
}
