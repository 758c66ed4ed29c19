import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { medline } from '../../support/mesh.mjs';
import { PRODUCTION } from '../../support/production.mjs';

const SAMPLE = join(import.meta.dirname, '../../../sample-corpus');
const samples = readdirSync(SAMPLE, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && entry.name !== 'bquery.json')
  .map(({ parentPath, name }) => join(parentPath, name));

/** The sample corpus with its query files, and something of each kind that it lacks. */
export const FILES = {
  ...Object.fromEntries(samples.map((path) => [relative(SAMPLE, path).replaceAll(sep, '/'), readFileSync(path)])),
  'production/load.dat': PRODUCTION['load.dat'],
  'exports/fevers.nbib': medline({ 1: ['*Lantern Fever/therapy', 'Humans'], 2: ['Wick Sickness'], 3: ['Soot Cough', 'Humans'], 4: [] }),
  'exports/plain.nbib': medline({ 5: ['Marsh Ague'], 10: ['Fevers'] }),
  'site/index.html': '<title>Start</title><p>See our <a href="rates.html">zeppelin tariff</a>.</p>',
  'site/rates.html': '<title>Rates</title><p>Prices are per crate.</p>',
  'notes/broken.txt': 'The ferryman was intoxi-\ncated, and quite well-\nmeaning.',
  'notes/copy of broken.txt': 'The ferryman was intoxi-\ncated, and quite well-\nmeaning.',
  'notes/Café 10.txt': 'The ferryman left.',
  'notes/cafe 9.txt': 'The ferryman left.',
  'notes/unreadable.json': '{"text": ',
};
