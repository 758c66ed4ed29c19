import assert from 'node:assert/strict';
import { HOST_DOCUMENTS, Sandbox } from '../support/cli.mjs';

const idsOf = ({ hits }) => hits.map(({ id }) => id);

describe('bquery search', () => {
  let sandbox;
  before(() => {
    const records = Array.from({ length: 25 }, (_, index) => JSON.stringify({ id: `r${index}`, abstract: 'A migraine study.' }));
    sandbox = new Sandbox({
      ...HOST_DOCUMENTS,
      'records.jsonl': records.join('\n'),
      'hostile.jsonl': JSON.stringify({ id: 'x', title: 'Wipe \x1b[2J this', abstract: 'A bell \x07 and a trick.' }),
      'q.bq': 'offer\nhost /s liab!\n',
    });
  });
  after(() => sandbox.remove());

  it("ranks the last line's documents and marks the words that matched", () => {
    const answer = sandbox.json(['search', 'q.bq']);
    assert.deepEqual([answer.status, answer.total, idsOf(answer)], [0, 2, ['near.txt', 'sentence.txt']]);
    const [best, next] = answer.hits;
    assert.deepEqual([best.title, best.partial], ['near', false]);
    assert.deepEqual(best.passages, [{ field: 'text', text: 'The host was liable to the guest.', marks: [[4, 8], [13, 19]] }]);
    assert.ok(best.score > next.score);
  });

  it('searches for one line, or for each', () => {
    assert.deepEqual(idsOf(sandbox.json(['search', 'q.bq', '--line', '1'])), ['other.txt']);
    const { lines } = sandbox.json(['search', 'q.bq', '--each', '--limit', '1', '--no-passages']);
    assert.deepEqual(lines.map((line) => [line.number, line.total, idsOf(line), line.hits[0].passages]), [
      [1, 1, ['other.txt'], []], [2, 2, ['near.txt'], []],
    ]);
  });

  it('lists 20 documents, or all with --limit 0', () => {
    const { total, hits } = sandbox.json(['search', '-e', 'migraine']);
    assert.deepEqual([total, hits.length], [25, 20]);
    assert.equal(sandbox.json(['search', '-e', 'migraine', '--limit', '0']).hits.length, 25);
  });

  it('takes the ranking from --rank', () => {
    const { hits } = sandbox.json(['search', '-e', 'guest', '--rank', 'bm25 b=0']);
    assert.equal(hits[0].score, hits[1].score);
    const { status, stderr } = sandbox.run(['search', '-e', 'guest', '--rank', 'astrology']);
    assert.equal(status, 2);
    assert.match(stderr, /`astrology` is not a ranking model/);
  });

  it('has no total for a query with an error', () => {
    const { status, total, hits, diagnostics } = sandbox.json(['search', '-e', '(host']);
    assert.deepEqual([status, total, hits, diagnostics.length], [1, null, [], 1]);
  });

  it('shows the matched words with or without colour', () => {
    assert.match(sandbox.run(['search', 'q.bq']).stdout, /1\. {2}near\n.*near\.txt.*\n {4}The «host» was «liable» to the guest\./);
    assert.ok(sandbox.run(['search', 'q.bq'], { env: { FORCE_COLOR: '1' } }).stdout.includes('\x1b[33mliable\x1b['));
  });

  it("keeps a document's control characters from the terminal", () => {
    const { stdout } = sandbox.run(['search', '-e', 'trick']);
    assert.match(stdout, /Wipe .*\[2J this/);
    assert.doesNotMatch(stdout.replaceAll('\n', ''), /\p{Cc}/u);
  });

  for (const [args, message] of [
    [['q.bq', '--line', '7'], /no line #7/],
    [['q.bq', '--limit', '-1'], /whole number/],
    [['q.bq', '--each', '--line', '1'], /cannot be used with/],
    [['q.bq', '--rank', 'bm25 b=2'], /from 0 to 1/],
    [['-e', '// nothing'], /no query/],
  ]) {
    it(`refuses "search ${args.join(' ')}"`, () => {
      const { status, stderr } = sandbox.run(['search', ...args]);
      assert.equal(status, 2);
      assert.match(stderr, message);
    });
  }
});
