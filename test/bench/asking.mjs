// Plain questions, web-style searches and the comparison of models. Every request follows a new line.
import { median, p95, print, rounds } from './support/figures.mjs';
import { several } from './support/queries.mjs';

const PAGE = { offset: 0, limit: 20 };

export default async function (bench) {
  const word = bench.words(bench.files());
  const { client, uri } = await bench.editor(bench.files(), '');
  await client.indexed();
  const words = (count) => several(count, word).join(' ');
  const twoParts = () => `terms\n(${words(3)}) & (${words(3)})`;
  const requests = {
    'web style': ['results', () => `web\n${words(3)}`, PAGE],
    'web style, misspelt': ['results', () => `web\n${word()}qz ${words(2)}`, PAGE],
    'question': ['results', () => `natural\n${words(6)}`, PAGE],
    'draft': ['draft', () => `natural\n${words(6)}`],
    'plot': ['plot', twoParts],
    'side by side': ['sides', twoParts],
  };
  for (const [name, [method, text, params]] of Object.entries(requests)) {
    const ask = () => client.request(`bquery/${method}`, { uri, line: 1, ...params });
    const times = await rounds(40, ask, () => client.edit(uri, `@dialect ${text()}`));
    print({ [`${name}: first, median, p95, ms`]: [times[0], median(times), p95(times.slice(1))] });
  }
}
