// The top 50, with passages, by each ranking model.
import { median, p95, print } from './support/figures.mjs';
import { queryKinds, several } from './support/queries.mjs';

const MODELS = ['bm25', 'cosine', 'pnorm', 'fuzzy', 'bim', 'lm', 'belief'];
const RANKINGS = [...MODELS, 'date', 'none', ...MODELS.map((model) => `${model} partial=on`), 'bm25 feedback=auto', 'bm25 unit=paragraph'];
const [WARM_UP, TIMED] = [20, 100];

/** Each ranking has a process of its own, and the same searches. The first ones warm it up, and work out the snapshot's statistics. */
export default async function (bench) {
  const word = bench.words(bench.files());
  const { and, phrase, 'groups under /s': sentence, 'groups under /p': paragraph } = queryKinds(word);
  const words = (count) => several(count, word).join(' ');
  const concepts = () => `(${words(3)}) & (${word().slice(0, 4)}! ${word()}) % ${word()}`;
  const fileOf = (name, makers) => bench.write(name, several(WARM_UP + TIMED, (line) => makers[line % makers.length]()).join('\n'));
  const time = (name, ...args) => {
    const times = bench.command(bench.files(), 'search', ...args, '--each', '--limit', '50', '--json').lines.map(({ ms }) => ms);
    print({ [`${name}: first, median, p95, ms`]: [times[0], median(times.slice(WARM_UP)), p95(times.slice(WARM_UP))] });
  };
  const searches = fileOf('searches.bq', [() => words(4), and, concepts, () => `${phrase()} ${word()}`, sentence, paragraph]);
  for (const ranking of RANKINGS) time(ranking, searches, '--rank', ranking);
  time('plain questions', fileOf('questions.bq', [() => `What is the ${words(2)} of ${words(3)}?`]), '--dialect', 'natural');
}
