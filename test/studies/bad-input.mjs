// Usage: npx tsx test/studies/bad-input.mjs [--seed N] [--tries N] [--only NAME] [--size N]
// Repeats a scrap of text many times at a random place in a sound file or search, and lists what takes far longer than its length explains.
import { Session } from 'node:inspector/promises';
import { parseArgs } from 'node:util';
import { diagnosticsOf } from '../../server/src/service/diagnostics.ts';
import { colours } from '../../server/src/service/editing/colours.ts';
import { formatted } from '../../server/src/service/editing/format/format.ts';
import { outline } from '../../server/src/service/editing/structure.ts';
import { Linter } from '../../server/src/service/lint/linter.ts';
import { Strategy } from '../../server/src/service/strategy.ts';
import { TARGETS, translateFile } from '../../server/src/service/translation/translate.ts';
import { fileOf, FILES, packed, recordOf, SIGNS } from '../support/fuzz/files.mjs';
import { indexed } from '../support/fuzz/reading.mjs';
import { SIDE_FILES } from '../support/fuzz/side-files.mjs';
import { SAMPLES } from '../support/translation/samples.mjs';
import { seededRandom } from '../bench/support/corpora.mjs';

const text = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({ options: { seed: text('1'), tries: text('100'), only: text(''), size: text('20000') } });
const size = Number(values.size);
/** Four times the text may take this many times as long. Quadratic work takes sixteen. */
const MOST_GROWTH = 9;
const NOTICEABLE_MS = size / 400;

const random = seededRandom(Number(values.seed));
const below = (count) => Math.floor(random() * count);
const oneOf = (list) => list[below(list.length)];

const DIRECTIVES = '@corpus a/*\n@rank bm25 b=0.5\n@important "a b", c\n$x = cat // ignore: no-hits\n@expect 10.1/a\n#2 $x /s\n  dog';
const searches = {
  ...SAMPLES,
  terms: [...SAMPLES.terms, DIRECTIVES, DIRECTIVES],
  natural: ['Is a "social host" liable?'],
  web: ['host -"dram shop" title:inn OR ale'],
};
const SUBJECTS = [
  ...Object.keys(FILES)
    .map((name) => ({ name, samples: [fileOf(name, [recordOf(0), recordOf(1)])], read: (all) => indexed(name, packed(name, all)) })),
  ...SIDE_FILES.map(({ name, sample, read }) => ({ name, samples: [sample], read })),
  ...Object.entries(searches)
    .map(([dialect, samples]) => ({ name: `${dialect}.bq`, samples, read: (all, to) => editSearch(all, dialect, to) })),
];

/** What the editor does with a search, short of counting it. */
async function editSearch(all, dialect, to = 'terms') {
  const [strategy, linter] = [new Strategy({ text: all, dialect }, { readImport: () => undefined }), new Linter()];
  await linter.finish({ strategy, signal: new AbortController().signal });
  diagnosticsOf(strategy, linter.findings(strategy));
  for (const feature of [colours, outline, formatted]) feature(strategy);
  await translateFile(strategy, { to });
}

async function processorTime(work) {
  const before = process.cpuUsage();
  await work();
  return process.cpuUsage(before).user / 1000;
}

/** The time that the work takes, and the function or pattern that takes most of it. */
async function profiled(work) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  const ms = await processorTime(work);
  const { nodes } = (await session.post('Profiler.stop')).profile;
  session.disconnect();
  const { functionName, url } = nodes.reduce((a, b) => (b.hitCount > a.hitCount ? b : a)).callFrame;
  return { ms, place: `${functionName.slice(0, 90)} ${url.split('/').slice(-2).join('/')}` };
}

for (const { name, samples, read } of SUBJECTS.filter((subject) => new RegExp(values.only).test(subject.name))) {
  await read(samples[0]);
  for (let tries = Number(values.tries); tries > 0; tries--) {
    const sample = oneOf(samples);
    const at = below(sample.length + 1);
    const scrap = oneOf([
      oneOf(SIGNS),
      oneOf(SIGNS) + oneOf(SIGNS),
      oneOf([...' \n1a']),
      sample.slice(Math.max(0, at - 1 - below(oneOf([3, 12, 60]))), at),
    ]) || ' ';
    const ending = oneOf(['', '', 'x', '"', '\n']);
    const to = oneOf(TARGETS).name;
    const work = (length) => () => read(sample.slice(0, at) + scrap.repeat(length / scrap.length) + ending + sample.slice(at), to);
    const report = (finding) =>
      console.log(`${name}: ${JSON.stringify([sample.slice(Math.max(0, at - 15), at), scrap, ending])} ${finding}`);
    try {
      if ((await processorTime(work(size))) < NOTICEABLE_MS) continue;
      const quarter = await processorTime(work(size / 4));
      const whole = await processorTime(work(size));
      if (whole > Math.max(NOTICEABLE_MS, MOST_GROWTH * quarter)) report(`${whole.toFixed()} ms, in ${(await profiled(work(size))).place}`);
    } catch (error) {
      report(`fails: ${(error.actual ?? error.stack).toString().slice(0, 300)}`);
    }
  }
}
