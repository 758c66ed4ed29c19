// Made-up text whose words follow Zipf's law, so that the benchmarks need no outside data.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const COMMONEST = 'the of and to a in is that for it as was with be by on not he this are'.split(' ');
const SYLLABLES = 'ba be con de dis en ex fa gen ho im ka le li ma mo ne or pa per pro qui ra re sa sta ter tion tra un ve wi'.split(' ');
const VOCABULARY = 200_000;

export function seededRandom(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export class Writer {
  constructor(seed) {
    this.random = seededRandom(seed);
    const spelling = seededRandom(1);
    const coin = (rank) =>
      Array.from({ length: rank < 500 ? 2 : 3 + (rank % 2) }, () => SYLLABLES[Math.floor(spelling() * SYLLABLES.length)]).join('');
    this.words = Array.from({ length: VOCABULARY }, (_, rank) => COMMONEST[rank] ?? coin(rank));
  }

  several(least, most, make) {
    return Array.from({ length: least + Math.floor(this.random() * (most - least + 1)) }, make);
  }

  sentence() {
    const text = this.several(6, 30, () => this.words[Math.floor(VOCABULARY ** this.random()) - 1]).join(' ');
    return `${text[0].toUpperCase()}${text.slice(1)}.`;
  }

  paragraph() {
    return this.several(1, 6, () => this.sentence()).join(' ');
  }
}

export function writeFiles(root, megabytes) {
  const writer = new Writer(2);
  for (let [number, bytes] = [0, 0]; bytes < megabytes * 1e6; number++) {
    const folder = join(root, `${Math.floor(number / 1000)}`);
    const text = writer.several(4, 40, () => writer.paragraph()).join('\n\n');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${number}.txt`), text);
    bytes += text.length;
  }
}

export function writeRecords(root, count) {
  const writer = new Writer(3);
  for (let first = 0; first < count; first += 10_000) {
    const records = Array.from({ length: Math.min(10_000, count - first) }, (_, index) => ({
      id: first + index, title: writer.sentence(), abstract: writer.paragraph(), year: 1980 + (index % 45),
    }));
    appendFileSync(join(root, 'records.jsonl'), records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  }
}

export function writeOneParagraph(root, megabytes) {
  const writer = new Writer(4);
  writeFileSync(join(root, 'paragraph.txt'), Array.from({ length: megabytes * 8000 }, () => writer.sentence()).join(' '));
}

export function bytesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((path) => statSync(join(folder, path)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}

/** Words to search for, drawn from the corpus as often as they occur in it. */
export function sampleWords(root, random) {
  const paths = readdirSync(root, { recursive: true }).filter((path) => /\.(txt|jsonl|dat)$/.test(path));
  const textOf = (path) => readFileSync(join(root, path)).toString('utf8', 0, 200_000).replace(/"\w+":/g, '');
  const words = Array.from({ length: Math.min(50, paths.length) }, () => textOf(paths[Math.floor(random() * paths.length)]))
    .flatMap((text) => text.match(/\b[a-z]{6,}\b/g) ?? []);
  return () => words[Math.floor(random() * words.length)];
}
