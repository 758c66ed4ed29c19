// How often the intervals hold the truth. Its argument is a folder with the four labelled reviews that docs/recall.md names.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shuffled } from '../../server/src/service/recall/sample.ts';
import { BQUERY } from '../support/cli.mjs';
import { coverage, simulatedCoverage } from '../support/recall-coverage.mjs';

const QUERIES = {
  ADHD: ['methylphenidate', 'adhd & (random! placebo)', 'child!'],
  Triptans: ['sumatriptan', 'migraine & random!', 'placebo'],
  'Bannach-Brown_2019': ['depress! & (rat mice)', '"forced swim!"', 'antidepress!'],
  Nagtegaal_2019: ['nudg! remind! default!', 'physician & prescri!', 'intervention'],
};
const SIZES = [[30, 100], [100, 400], [200, 800]];
const SEEDS = 1000;

const rows = [];
for (const [review, queries] of Object.entries(QUERIES)) {
  const folder = mkdtempSync(join(tmpdir(), 'bquery-recall-'));
  const run = (...words) =>
    JSON.parse(execFileSync(process.execPath, [BQUERY, ...words, '--json', '--index-dir', '.index'], { cwd: folder }));
  copyFileSync(join(process.argv[2], `${review}.csv`), join(folder, 'records.csv'));
  let orders;
  for (const query of queries) {
    writeFileSync(join(folder, 'search.bq'), query);
    run('sample', 'search.bq', '--hits', '100000', '--rest', '100000');
    const { hits, rest } = run('recall', 'search.bq', '--labels', 'label_included');
    const { sample, marks } = JSON.parse(readFileSync(join(folder, 'search.bq.sample.json'), 'utf8'));
    const idsOf = (documents) => documents.map(({ id }) => id);
    const truth = { found: new Set(idsOf(sample.hits.drawn)), relevant: new Set(idsOf(marks.filter(({ relevant }) => relevant))) };
    orders ??= Array.from({ length: SEEDS }, (_, seed) => shuffled(idsOf(marks), String(seed + 1), String));
    for (const sizes of SIZES) {
      const simulated = simulatedCoverage(hits, rest, sizes, orders, truth);
      const figures = Object.entries({ ...coverage(hits, rest, sizes), simulated })
        .map(([name, share]) => [name, Number(share.toFixed(3))]);
      rows.push({ review, query, found: hits.relevant, missed: rest.relevant, sizes: sizes.join('+'), ...Object.fromEntries(figures) });
    }
  }
  rmSync(folder, { recursive: true });
}
console.table(rows);
