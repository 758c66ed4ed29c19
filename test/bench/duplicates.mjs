// Finding the duplicates among 100,000 indexed records, a tenth of which share one title.
import { writeRecords } from './support/corpora.mjs';
import { print } from './support/figures.mjs';
import { several } from './support/queries.mjs';

const common = (at) =>
  `TY  - JOUR\nTI  - Abstracts of the annual scientific meeting\nAU  - Okafor, N\nPY  - 2019\nSP  - ${at >> 1}\nER  - \n`;

export default async function (bench) {
  const root = bench.made('duplicates', (folder) => writeRecords(folder, bench.scaled(90_000)));
  bench.sandbox.write('duplicates/common.ris', several(bench.scaled(10_000), common).join('\n'));
  bench.command(root, 'index');
  const { documents, distinct, seconds, cpuSeconds } = bench.command(root, 'duplicates', '--json');
  print({ 'records, without duplicates': [documents, distinct], 'the command: wall, CPU, s': [seconds, cpuSeconds] });
}
