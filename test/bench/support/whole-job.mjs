// Times what a person waits for on one corpus: its build and kinds of query by the command, and then the language server.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { rangeOf } from '../../support/lsp-client.mjs';
import { run } from './command.mjs';
import { bytesIn } from './corpora.mjs';
import { median, p95, print, rounds, timed } from './figures.mjs';
import { allCounted, isCount, queryKinds, settled, several, strategy } from './queries.mjs';

const HEAVY = '((a! e! i! o! s!) /p (t! c! p! d!)) /50 ((r! m!) /p (b! f! h! l!))';

/** Each kind's time is the median of the later half of its rounds. */
function timeCommand(bench, root, word) {
  const [indexDir, kinds] = [bench.path('fresh-index'), Object.entries(queryKinds(word))];
  const { documents, seconds, megabytes } = run(['index', root, '--index-dir', indexDir, '--json']);
  print({ documents, 'text, MB': bytesIn(root) / 1e6, 'index, MB': bytesIn(indexDir) / 1e6 });
  print({ 'build, s': seconds, 'build memory, MB': megabytes });
  const file = bench.write('timed.bq', several(40, () => kinds.map(([, make]) => make())).flat().join('\n'));
  const counted = bench.command(root, 'count', file, '--index-dir', indexDir, '--json');
  const later = counted.lines.slice(counted.lines.length / 2).map(({ ms }) => ms);
  kinds.forEach(([name], kind) => print({ [`${name}, ms`]: median(later.filter((_, at) => at % kinds.length === kind)) }));
  print({ 'search memory, MB': counted.megabytes });
  rmSync(indexDir, { recursive: true });
}

/** Types new clauses into a line that later ones refer to. Each keystroke asks for every count, and a screen of hints. */
async function keystrokes({ client, uri }, lines, word) {
  const text = strategy(lines, word);
  await client.edit(uri, text);
  await allCounted(client, uri);
  const typed = ['/s', '/10', 'OR', '/p', 'OR'].map((connector) => ` ${connector} ${word()}!`).join('');
  const press = async (at) => {
    await client.edit(uri, typed[at], rangeOf(2, text.split('\n')[2].length + at));
    await Promise.all([settled(client, uri), client.hints(uri, rangeOf(0, 0, 40, 0))]);
  };
  return p95(await rounds(typed.length, press, (at) => setTimeout(50, at)));
}

/** Diagnostics and hovers, by turns. */
async function responsiveness({ client, uri }, word) {
  const diagnose = () => client.edit(uri, `${word()}! /s (`, rangeOf(0, 0, 0, 1000)).then(() => client.diagnostics(uri));
  return p95(await rounds(30, (round) => (round % 2 ? client.hover(uri, 0, 1) : diagnose()), (round) => setTimeout(25, round)));
}

async function saving({ client, uri }, root) {
  const path = join(root, 'saved-by-the-benchmark.txt');
  const save = async (round) => {
    await setTimeout(300);
    writeFileSync(path, round % 2 ? 'It has gone.' : 'Here is zqzq.');
    return 1 - (round % 2);
  };
  await client.edit(uri, 'zqzq');
  const seen = (count) => client.titlesWhen(uri, ([title]) => isCount(title) && parseInt(title) === count);
  return median(await rounds(10, seen, save).finally(() => rmSync(path)));
}

export async function timeWholeJob(bench, root) {
  const word = bench.words(root);
  timeCommand(bench, root, word);
  bench.forgetIndexes();
  let editor = await bench.editor(root, word());
  print({ 'diagnostic or hover during a build, p95 ms': await responsiveness(editor, word) });
  await editor.client.indexed();
  await setTimeout(1000);
  await bench.closeEditors();

  const reopen = async () => allCounted((editor = await bench.editor(root, word())).client, editor.uri);
  print({ 'reopening to the first count, ms': await timed(reopen) });
  for (const lines of [30, 300]) print({ [`keystroke to counts, ${lines} lines, p95 ms`]: await keystrokes(editor, lines, word) });
  const { client, uri } = editor;
  const page = () => client.request('bquery/results', { uri, line: 0, offset: 0, limit: 20 });
  const [first, ...later] = await rounds(6, page, () => client.edit(uri, `${word().slice(0, 5)}! /p ${word().slice(0, 4)}!`));
  print({ 'a page of results: first, later, ms': [first, median(later)] });
  print({ 'saved document to new count, median ms': await saving(editor, root) });

  await client.edit(uri, `${word()}\n${HEAVY}`);
  const counting = client.titles(uri);
  print({ 'diagnostic or hover during a heavy query, p95 ms': await responsiveness(editor, word) });
  print({ 'replacing a heavy query to a count, ms': await timed(() => client.edit(uri, word()).then(() => allCounted(client, uri))) });
  await counting.catch(() => undefined);
}
