import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { BQUERY, HOST_DOCUMENTS, Sandbox } from '../support/cli.mjs';

const countsOf = ({ lines }) => lines.map(({ count }) => count);

describe('bquery count', () => {
  let sandbox;
  beforeEach(() => (sandbox = new Sandbox(HOST_DOCUMENTS)));
  afterEach(() => sandbox.remove());

  it('gives a note that many lines share once, with their numbers', () => {
    const { stdout } = sandbox.run(['count', '-e', 'ab(host)\nwine\nab(guest)\nab(wine)\n#1 & da(2020)']);
    assert.deepEqual(stdout.match(/Note: .*/g), [
      'Note: 5 of 5 documents have no "date" field.',
      'Note: 5 of 5 documents have no "abstract" field. (lines 1, 3-5)',
    ]);
  });

  it('gives a line’s own note before those of the lines that it uses', () => {
    const { lines } = sandbox.json(['count', '-e', 'ab(host)\n#1 & da(2020)']);
    assert.deepEqual(lines[1].caveats.map((caveat) => /"(\w+)"/.exec(caveat)[1]), ['date', 'abstract']);
  });

  it('names the dialect first on each line of a pasted strategy', () => {
    const { diagnostics } = sandbox.json(['count', '-e', 'host.ti,ab.\nguest.ti,ab.']);
    assert.deepEqual(diagnostics.map(({ message }) => message.startsWith('This looks like the syntax of Ovid')), [true, true]);
  });

  it('counts each line of a file', () => {
    sandbox.write('q.bq', '// Hosts\nhost /5 liab!\nhost /s liab!\n$wide = host /p liab!\n#4 host\n  & liab!\n#4 % $wide\n');
    const answer = sandbox.json(['count', 'q.bq']);
    assert.deepEqual(countsOf(answer), [1, 2, 3, 4, 1]);
    assert.deepEqual([answer.status, answer.documents, answer.complete, answer.diagnostics], [0, 5, true, []]);
    const { ms, ...line } = answer.lines[3];
    assert.deepEqual(line, { number: 4, query: 'host & liab!', count: 4, caveats: [] });
    assert.equal(typeof ms, 'number');
  });

  it('gives no count for a line with an error, or one that refers to it', () => {
    const answer = sandbox.json(['count', '-e', 'guest\nhost /s\n#2 & guest\nzebra']);
    assert.deepEqual(countsOf(answer), [2, null, null, 0]);
    assert.equal(answer.status, 1);
    assert.deepEqual([answer.diagnostics[0].line, answer.diagnostics[0].severity], [2, 'error']);
  });

  it('prints an aligned table, and says how many files were left out', () => {
    sandbox.write('binary.txt', Buffer.from([1, 0, 0, 2]));
    const { stdout, stderr } = sandbox.run(['count', '-e', '$who = host\nguest &']);
    const expected = ['Line  Documents  Query', '  #1          4  $who = host', '  #2   no count  guest &', ''];
    const searched = 'Searched 5 documents. Any duplicates are counted. 1 file left out: "bquery index" says why.';
    assert.deepEqual(stdout.split('\n'), [...expected, searched, '']);
    assert.match(stderr, /^-e:2:\d+: error: /);
  });

  it('brings the index up to date first', () => {
    assert.deepEqual(countsOf(sandbox.json(['count', '-e', 'guest'])), [2]);
    sandbox.write('new.txt', 'Another guest.');
    assert.deepEqual(countsOf(sandbox.json(['count', '-e', 'guest'])), [3]);
  });

  it('finds the corpus by the bquery.json above the file', () => {
    sandbox.write('inner/bquery.json', '{}');
    sandbox.write('inner/only.txt', 'One host.');
    sandbox.write('inner/searches/q.bq', 'host');
    assert.deepEqual(countsOf(sandbox.json(['count', 'inner/searches/q.bq'])), [1]);
    assert.deepEqual(countsOf(sandbox.json(['count', 'inner/searches/q.bq', '--corpus', '.'])), [5]);
  });

  it('reads files and their imports as people save them', () => {
    sandbox.write('filters/who.bq', Buffer.from('\ufeff$who = guest\r\n', 'utf16le'));
    sandbox.write('q.bq', '\ufeff@import filters/who.bq\r\n$who\r\nhost\r\n  & offer\r\n');
    assert.deepEqual(countsOf(sandbox.json(['count', 'q.bq'])), [2, 0]);
  });

  it('prints all of a long answer', () => {
    sandbox.write('long.bq', 'host /s liab!\n'.repeat(3000));
    assert.deepEqual(countsOf(sandbox.json(['count', 'long.bq'])), Array(3000).fill(2));
  });

  it('ends quietly when its reader has gone', async () => {
    const child = spawn(process.execPath, [BQUERY, 'count', '-e', 'host'], { cwd: sandbox.root, env: sandbox.env });
    child.stdout.destroy();
    assert.deepEqual(await Promise.all([text(child.stderr), once(child, 'exit')]), ['', [0, null]]);
  });

  for (const [args, message] of [
    [[], /either a \.bq file or -e/],
    [['q.bq', '-e', 'host'], /either a \.bq file or -e/],
    [['missing.bq'], /^bquery: Cannot read missing\.bq: no such file/],
    [['-e', 'host', '--corpus', 'nowhere'], /no folder nowhere/],
    [['-e', 'host', '--dialect', 'klingon'], /klingon/],
    [['-e', 'host', '--frobnicate'], /unknown option/],
  ]) {
    it(`refuses "count ${args.join(' ')}"`, () => {
      const { status, stdout, stderr } = sandbox.run(['count', ...args]);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
    });
  }
});
