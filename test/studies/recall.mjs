// How often the intervals hold the truth. Its argument is a folder with the four labelled reviews that docs/recall.md names.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BQUERY } from '../support/cli.mjs';
import { coverage } from '../support/recall-coverage.mjs';

const QUERIES = {
  ADHD: ['methylphenidate', 'adhd & (random! placebo)', 'child!'],
  Triptans: ['sumatriptan', 'migraine & random!', 'placebo'],
  'Bannach-Brown_2019': ['depress! & (rat mice)', '"forced swim!"', 'antidepress!'],
  Nagtegaal_2019: ['nudg! remind! default!', 'physician & prescri!', 'intervention'],
};
const SIZES = [[30, 100], [100, 400], [200, 800]];

const rows = [];
for (const [review, queries] of Object.entries(QUERIES)) {
  const folder = mkdtempSync(join(tmpdir(), 'bquery-recall-'));
  const run = (...words) =>
    JSON.parse(execFileSync(process.execPath, [BQUERY, ...words, '--json', '--index-dir', '.index'], { cwd: folder }));
  copyFileSync(join(process.argv[2], `${review}.csv`), join(folder, 'records.csv'));
  for (const query of queries) {
    writeFileSync(join(folder, 'search.bq'), query);
    run('sample', 'search.bq', '--hits', '100000', '--rest', '100000');
    const { hits, rest } = run('recall', 'search.bq', '--labels', 'label_included');
    for (const sizes of SIZES) {
      const figures = Object.entries(coverage(hits, rest, sizes)).map(([name, share]) => [name, Number(share.toFixed(3))]);
      rows.push({ review, query, found: hits.relevant, missed: rest.relevant, sizes: sizes.join('+'), ...Object.fromEntries(figures) });
    }
  }
  rmSync(folder, { recursive: true });
}
console.table(rows);
