import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from '../support/cli.mjs';

/** `apple` ranks a, b, c and d in that order. */
const RECORDS = {
  a: 'apple apple apple apple', b: 'apple apple apple pear', c: 'apple apple plum plum', d: 'apple pear pear pear',
  e: 'fig fig fig fig',
};
const QRELS = '1 0 a 0\n1 0 b 2\n1 0 d 1\n1 0 e 1\n2 0 e 1\n';
const FIRST = {
  map: (1 / 2 + 2 / 4) / 3,
  ndcg10: (2 / Math.log2(3) + 1 / Math.log2(5)) / (2 + 1 / Math.log2(3) + 1 / 2),
  p10: 0.2,
  recall: 2 / 3,
};
const SECOND = { map: 1, ndcg10: 1, p10: 0.1, recall: 1 };
const BOTH = Object.fromEntries(Object.keys(FIRST).map((name) => [name, (FIRST[name] + SECOND[name]) / 2]));

function assertMeasures(found, expected) {
  for (const [name, value] of Object.entries(expected)) {
    assert.ok(Math.abs(found[name] - value) < 1e-12, `${name} is ${found[name]}, not ${value}`);
  }
}

describe('bquery eval', () => {
  let sandbox;
  /** Outside the corpus, so that it is no document. */
  const saved = (name, content) => {
    writeFileSync(join(sandbox.folder, name), content);
    return join(sandbox.folder, name);
  };
  const judged = (...args) => sandbox.json(['eval', '--qrels', saved('qrels.txt', QRELS), ...args]);
  before(() => {
    sandbox = new Sandbox({
      'r.jsonl': Object.entries(RECORDS).map(([id, text]) => JSON.stringify({ id, text })).join('\n'),
      'q.bq': 'apple\nfig\nplum\n',
    });
  });
  after(() => sandbox.remove());

  it('gives the measures of each topic and their means, and says what it left out', () => {
    const found = judged('q.bq');
    assertMeasures(found, { ...BOTH, topics: 2, status: 0 });
    assertMeasures(found.byTopic[0], FIRST);
    assert.deepEqual(found.caveats, ['Left out for having no judgments: 1 line (3).']);
    assert.match(sandbox.run([
      'eval', 'q.bq', '--qrels', saved('qrels.txt', QRELS),
    ]).stdout, /MAP +nDCG@10 +P@10 +Recall\n0\.667 +0\.770 +0\.150 +0\.833\n/);
  });

  it('takes another ranking, in which near misses count as found', () => {
    assertMeasures(judged('-e', 'pear & plum'), { map: 0, recall: 0, topics: 1 });
    assertMeasures(judged('-e', 'pear & plum', '--rank', 'none partial=on'), { map: (1 + 2 / 3) / 3 });
  });

  it('counts a search that finds nothing as 0, and does not leave it out', () => {
    assertMeasures(judged('--questions', saved('q.tsv', '1\tWhere are the apples?\n2\tWhat is a kumquat?\n')), {
      map: FIRST.map / 2, topics: 2,
    });
  });

  it('compares the strict set with the models', () => {
    const { strict, models } = judged('-e', 'apple & pear', '--compare', 'bm25', 'pnorm p=1 partial=on');
    assertMeasures(strict, { map: 2 / 3, setPrecision: 1, setRecall: 2 / 3 });
    assert.deepEqual(strict.curve, [1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0]);
    assert.deepEqual(models.map(({ ranking }) => ranking), ['bm25', 'pnorm p=1 partial=on']);
  });

  it('measures marking on the documents that were not marked', () => {
    const found = judged('-e', 'apple', '--mark-top', '2');
    assertMeasures(found.before, { map: 1 / 2 / 2 });
    assertMeasures(found, { map: 1 / 2 });
  });

  it('judges by the marks, where there are some', () => {
    sandbox.write('marked.bq', 'apple');
    assert.match(sandbox.run(['eval', 'marked.bq']).stderr, /nothing to judge by/);
    sandbox.run(['mark', 'marked.bq', '--relevant', 'r.jsonl#c']);
    assertMeasures(sandbox.json(['eval', 'marked.bq']), { map: 1 / 3, recall: 1, topics: 1 });
  });

  const WAYS_TO_SAVE = {
    'UTF-16 with tabs and CRLF': Buffer.from(`\ufeff${QRELS.replaceAll(' ', '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
    'a spreadsheet with its own order of columns': 'Judgments\ndocument;topic;relevance\na;1;0\nb;1;2,0\nd;1;1\n;;\ne;1;1\ne;2;1\n',
    'topics in full-width digits and in exponent form': QRELS.replace(/^1/gm, '１').replace(/^2/m, '2.00E+00'),
    'three columns with whole ids': QRELS.replaceAll(' 0 ', ' r.jsonl#'),
  };
  for (const [way, content] of Object.entries(WAYS_TO_SAVE)) {
    it(`reads judgments saved as ${way}`, () =>
      assertMeasures(sandbox.json(['eval', 'q.bq', '--qrels', saved('other.txt', content)]), BOTH));
  }

  const REFUSED = {
    'a run file': ['1 Q0 a 1 2.5 run\n', /line 1: .* is not a judgment/],
    'an empty column of grades': ['topic,document,relevance\n1,a,\n1,b,\n', /line 2: .* is not a judgment/],
    'a contradiction': ['1 0 a 1\n1 0 a 0\n', /line 2: .* contradicts an earlier line/],
    'judgments of other topics': ['401 0 a 1\n', /judges none of these searches/],
    'judgments of another corpus': ['1 0 FT-93 1\n', /has none of the documents/],
  };
  for (const [name, [content, message]] of Object.entries(REFUSED)) {
    it(`refuses ${name}`, () => {
      const { status, stderr } = sandbox.run(['eval', 'q.bq', '--qrels', saved('bad.txt', content)]);
      assert.equal(status, 2);
      assert.match(stderr, message);
    });
  }

  it('gives no figures for a query with an error', () => {
    const { status, map, diagnostics } = judged('-e', 'apple & (');
    assert.deepEqual([status, map, diagnostics[0].severity], [1, null, 'error']);
  });
});
