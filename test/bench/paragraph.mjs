// Nested groups of the commonest words, in one paragraph of 10 MB.
import { writeOneParagraph } from './support/corpora.mjs';
import { print } from './support/figures.mjs';

export default async function (bench) {
  const root = bench.made('paragraph', (folder) => writeOneParagraph(folder, bench.scaled(10)));
  const run = (command) => bench.command(root, command, '-e', '((the /p of) /5 a) /s in', '--json');
  print({ 'count, ms': run('count').lines[0].ms, 'the whole command, with passages, s': run('search').seconds });
}
