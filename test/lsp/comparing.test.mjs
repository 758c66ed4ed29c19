import assert from 'node:assert/strict';
import { Plane } from '../../client/src/webview/models/contours.ts';
import { useQueryEditor } from '../support/query-editor.mjs';

/** Each of the three words is in four documents, so a weight is the share of five occurrences. */
const FILES = {
  'even.txt': 'host host host host guest guest guest wine',
  'one.txt': 'host host host host host',
  'little.txt': 'host guest wine',
  'two.txt': 'guest guest wine wine wine',
  'long.txt': `host host guest guest wine ${'and so on '.repeat(200)}`,
  'other.txt': 'A contract needs an offer.',
};

describe('language server: comparing models', () => {
  let client, uri;
  const ask = async (method, text, params) => {
    await client.edit(uri, text);
    return client.request(`bquery/${method}`, { uri, line: text.split('\n').length - 1, ...params });
  };
  const rounded = (numbers) => numbers.map((number) => Number(number.toFixed(3)));
  const editor = useQueryEditor({ ...FILES, 'q.bq': '' });
  before(() => ({ client, uri } = editor));

  it('plots the published values, with near misses that are not counted', async () => {
    for (const [p, scores] of [['1', [0.7, 0.5]], ['2', [0.684, 0.293]], ['5', [0.65, 0.129]], ['inf', [0.6, 0]]]) {
      const { documents, total, listed } = await ask('plot', 'host & guest', { p });
      const two = ['even.txt', 'one.txt'].map((id) => documents.find((document) => document.id === id));
      assert.deepEqual(two.map(({ values, partial }) => [rounded(values), partial]), [[[0.8, 0.6], false], [[1, 0], true]]);
      assert.deepEqual([rounded(two.map(({ score }) => score)), total, listed], [scores, 3, 5]);
    }
  });

  it('names the parts as they are written, through references', async () => {
    const { parts, connective, p } = await ask('plot', '@rank pnorm p=3\n#1 host OR innkeeper\n#2 #1 & (guest visitor) % wine\n#3 #2');
    assert.deepEqual([parts.map(({ label }) => label), connective, p], [['#1 & (guest visitor)', 'NOT wine'], 'and', '3']);
    assert.deepEqual((await ask('plot', '#1 host OR innkeeper\n#2 #1 /s text(guest)')).parts.map(({ label }) => label), [
      '#1: host OR innkeeper', 'text(guest)',
    ]);
  });

  it('draws every document on the contour of its score', async () => {
    const lines = [
      'host & guest',
      'host^3 OR guest',
      'host & guest^0.5 & wine^2',
      'host guest (wine & offer)',
      '@important host, guest\n@rank bm25 feedback=auto\nhost % guest',
    ];
    for (const text of lines) {
      for (const p of ['1', '1.5', '4', '100', 'inf']) {
        const plot = await ask('plot', text, { p });
        for (const across of plot.parts.keys()) {
          const plane = new Plane(plot, across);
          for (const { id, score, values } of plot.documents) {
            const gap = distanceTo(plane.contourAt(score), plane.pointOf(values));
            assert.ok(gap < 0.01, `${id} is ${gap} off its contour for ${text} at p=${p}`);
          }
        }
      }
    }
  });

  it('plots sixty lines that each refer twice to the one above', async () => {
    const lines = ['#1 host & guest', ...Array.from({ length: 59 }, (_, index) => `#${index + 2} #${index + 1} & #${index + 1}`)];
    const { total, documents: [{ id, score }] } = await ask('plot', lines.join('\n'));
    assert.deepEqual([total, id, rounded([score])], [3, 'even.txt', [0.684]]);
  });

  for (const [text, message] of [
    ['host', /joins two or more parts/], ['NOT host', /joins two or more parts/], ['ale & mead', /No document has any/],
    ['host & (', /never closed/], ['', /Type a search/],
  ]) {
    it(`says why “${text}” has no plot`, () => assert.rejects(ask('plot', text), message));
  }

  it('gives each document its place on the other side, and its mark', async () => {
    await ask('setMark', 'host & guest', { ids: ['long.txt'], mark: 'relevant' });
    const { left, right, total } = await ask('sides', 'host & guest', { right: 'pnorm p=1.2 partial=on' });
    const rowsOf = ({ documents }) => documents.map(({ id, otherPlace, mark }) => [id, otherPlace, mark ?? ''].join(' ').trim());
    assert.deepEqual([total, left.ranking.text, rowsOf(left)], [3, 'bm25', ['even.txt 1', 'little.txt 4', 'long.txt 3 relevant']]);
    assert.deepEqual(rowsOf(right), ['even.txt 1', 'one.txt', 'long.txt 3 relevant', 'little.txt 2', 'two.txt']);
  });

  it('starts with the line’s own ranking and another model, and refuses one that does not exist', async () => {
    const { left, right } = await ask('sides', '@rank cosine partial=on\nwine');
    assert.deepEqual([left.ranking.text, right.ranking.text], ['cosine partial=on', 'bm25 partial=on']);
    await assert.rejects(ask('sides', 'wine', { left: 'best' }), /not a ranking model/);
  });
});

function distanceTo(line, [x, y]) {
  return Math.min(...line.slice(1).map(([toX, toY], index) => {
    const [fromX, fromY] = line[index];
    const [dx, dy] = [toX - fromX, toY - fromY];
    const along = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(fromX + along * dx - x, fromY + along * dy - y);
  }));
}
