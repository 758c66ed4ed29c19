// Lint, and the views for finding terms, in a 300-line file.
import { setTimeout } from 'node:timers/promises';
import { rangeOf } from '../support/lsp-client.mjs';
import { median, p95, print, rounds, timed } from './support/figures.mjs';
import { allCounted, strategy } from './support/queries.mjs';

const [LINES, ROUNDS] = [300, 21];

export default async function (bench) {
  const word = bench.words(bench.files());
  const text = () => `${strategy(LINES, word)}\nzqzq`;
  const { client, uri } = await bench.editor(bench.files(), text());
  const report = async (name, action, before) => {
    const times = await rounds(ROUNDS, action, before);
    print({ [`${name}: median, p95, ms`]: [median(times), p95(times)] });
  };
  /** Lines are linted in order, so a finding of the index in the last one says that all are done. */
  const linted = () => client.diagnostics(uri, (all) => all.some(({ code, range }) => code === 'no-hits' && range.start.line === LINES));
  const lastLine = rangeOf(LINES, 0, LINES, 1000);
  const setLast = (line) => client.edit(uri, line, lastLine);
  const counted = () => allCounted(client, uri);
  await client.indexed();
  await counted();

  const keystroke = () => setLast(`zqzq OR ${word()}!`).then(counted);
  // Each pause is long enough for lint to start again.
  await report('keystroke to counts while lint runs', keystroke, () => setTimeout(700));
  await linted();
  await report('keystroke to counts when it is done', keystroke, () => setTimeout(50));
  await report('counts to the findings of the index', linted, keystroke);

  const trap = () => setLast(`${word()} AND ${word()} OR ${word()}`).then(() => client.diagnostics(uri));
  await report('keystroke to diagnostics', trap, () => setTimeout(50));
  const fixes = { textDocument: { uri }, range: lastLine, context: { diagnostics: [], only: ['quickfix'] } };
  await report('quick fixes', () => client.request('textDocument/codeAction', fixes), trap);

  const cursor = { uri, position: lastLine.start };
  const write = () => setLast(`${word().slice(0, 4)}! /s ${word()}`).then(counted);
  await report('matching words', () => client.request('bquery/wildcardWords', cursor), write);
  await report('suggested terms', () => client.request('bquery/suggestTerms', cursor), write);

  await client.edit(uri, text());
  print({ 'all lint of 300 new lines, s': (await timed(linted)) / 1000 });
}
