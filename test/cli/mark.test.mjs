import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { promisify } from 'node:util';
import { BQUERY, HOST_DOCUMENTS, Sandbox } from '../support/cli.mjs';

const MARKS = 'q.bq.marks.json';
/** The first version of the format, as it was released. */
const VERSION_1 = {
  format: 'bquery-marks',
  version: 1,
  lines: [{
    number: 2,
    query: 'host & liab!',
    words: 'host liab',
    marks: [
      { id: 'apart.txt', mark: 'irrelevant', title: 'apart', fingerprint: 'HXNey9essfkKbM94' },
      { id: 'near.txt', mark: 'relevant', title: 'near', fingerprint: 'ZP12DYag9+NECcvF' },
    ],
  }],
  unmarked: '7614faab',
};

describe('bquery mark', () => {
  let sandbox;
  const mark = (...args) => sandbox.json(['mark', 'q.bq', ...args]).lines[0];
  const listed = (file = 'q.bq') =>
    sandbox.json(['mark', file]).lines.map(({ number, relevant, irrelevant }) => [number, relevant, irrelevant]);
  const stored = (file = MARKS) => readFileSync(sandbox.path(file), 'utf8');
  const move = (from, to) => renameSync(sandbox.path(from), sandbox.path(to));
  const ON_LINE = (number) => [[number, ['near.txt'], ['apart.txt']]];
  beforeEach(() => {
    sandbox = new Sandbox({ ...HOST_DOCUMENTS, 'q.bq': 'host\nhost & liab!\n', [MARKS]: JSON.stringify(VERSION_1) });
  });
  afterEach(() => sandbox.remove());

  it('writes the first version of the format, which is never a document', () => {
    rmSync(sandbox.path(MARKS));
    mark('--relevant', 'near.txt', '--irrelevant', 'apart.txt');
    assert.equal(stored(), `${JSON.stringify(VERSION_1, null, 2)}\n`);
    sandbox.write('q.bq.marks.tmp', 'host');
    const { documents, skipped } = sandbox.json(['index', '.']);
    assert.deepEqual([documents, skipped], [5, []]);
  });

  it('changes and clears marks, and keeps the permissions and what was added by hand', () => {
    sandbox.write(MARKS, Buffer.from(`\ufeff${stored().replace('"mark":"relevant"', '$&,"why":"on point"')}\r\n`, 'utf16le'));
    // The usual umask would take the group's right to write from a new file.
    chmodSync(sandbox.path(MARKS), 0o660);
    const { mode } = statSync(sandbox.path(MARKS));
    const { relevant, irrelevant } = mark('--irrelevant', 'near.txt', '--clear', 'apart.txt');
    assert.deepEqual([relevant, irrelevant, statSync(sandbox.path(MARKS)).mode], [[], ['near.txt'], mode]);
    assert.match(stored(), /"why": "on point"/);
  });

  it('marks nothing if one document is unknown', () => {
    const { status, stderr } = sandbox.run(['mark', 'q.bq', '--relevant', 'other.txt', '--irrelevant', 'none.txt']);
    assert.deepEqual([status, stderr], [2, 'bquery: The corpus has no document “none.txt”, so nothing was marked.\n']);
    assert.equal(stored(), JSON.stringify(VERSION_1));
  });

  for (const [what, text, message] of [
    ['is cut short', JSON.stringify(VERSION_1).slice(0, 90), /not valid JSON/],
    ['holds a merge conflict', '{\n<<<<<<< HEAD\n', /unfinished git merge/],
    ['has an unknown mark', JSON.stringify(VERSION_1).replace('irrelevant', 'maybe'), /a mark of line 2 needs/],
    ['is from a newer version', JSON.stringify({ ...VERSION_1, version: 2 }), /newer version/],
  ]) {
    it(`leaves alone a file that ${what}`, () => {
      sandbox.write(MARKS, text);
      const { status, stderr } = sandbox.run(['mark', 'q.bq', '--relevant', 'other.txt']);
      assert.match(stderr, message);
      assert.deepEqual([status, stored()], [2, text]);
    });
  }

  it('loses no mark between writers, after one that was killed', async () => {
    mkdirSync(sandbox.path('q.bq.marks.lock'));
    utimesSync(sandbox.path('q.bq.marks.lock'), 1, 1);
    sandbox.write('q.bq.marks.tmp', '{ "half');
    mark('--clear', 'near.txt');
    const ids = Object.keys(HOST_DOCUMENTS).sort();
    await Promise.all(ids.map((id) =>
      promisify(execFile)(process.execPath, [BQUERY, 'mark', 'q.bq', '--relevant', id], { cwd: sandbox.root, env: sandbox.env })));
    assert.deepEqual(listed(), [[2, ids, []]]);
    assert.deepEqual(readdirSync(sandbox.root).filter((name) => name.startsWith('q.')), ['q.bq', MARKS]);
  });

  it('follows documents that are moved, or take each other’s names', () => {
    mkdirSync(sandbox.path('kept'));
    move('near.txt', 'kept/first.txt');
    move('apart.txt', 'near.txt');
    assert.deepEqual(listed(), [[2, ['kept/first.txt'], ['near.txt']]]);
  });

  it('stays with an edited document rather than its backup, and keeps the mark of one that has gone', () => {
    copyFileSync(sandbox.path('near.txt'), sandbox.path('near copy.txt'));
    sandbox.write('near.txt', 'The host was liable after all.');
    rmSync(sandbox.path('apart.txt'));
    const { relevant, irrelevant, caveats } = mark('--relevant', 'other.txt');
    assert.deepEqual([relevant, irrelevant], [['near.txt', 'other.txt'], []]);
    assert.match(caveats[0], /no longer has 1 marked document \(apart\.txt\)/);
    sandbox.write('back.txt', HOST_DOCUMENTS['apart.txt']);
    assert.deepEqual(mark().irrelevant, ['back.txt']);
  });

  it('follows a record into a new export, but not to another record with its key', () => {
    sandbox.write('may.csv', 'id,title\n1,Hosts\n2,Guests\n');
    mark('--relevant', 'may.csv#1', 'may.csv#2');
    rmSync(sandbox.path('may.csv'));
    sandbox.write('june.csv', 'id,title\n1,Hosts\n2,Contracts\n');
    assert.deepEqual(mark().relevant, ['june.csv#1', 'near.txt']);
  });

  it('follows a line that is renumbered and edited, but not to one that was there before', () => {
    sandbox.write('q.bq', 'contract\nhost\n(host innkeeper) /p liability\n');
    assert.deepEqual(listed(), ON_LINE(3));
    sandbox.write('q.bq', 'host\noffer\n');
    assert.deepEqual(listed(), [[2, [], []]]);
    assert.deepEqual(mark('--relevant', 'other.txt', '--line', '1').relevant, ['other.txt']);
    assert.match(mark('--line', '2').caveats[0], /for “host & liab!” do not apply/);
    sandbox.write('q.bq', 'host & liab!\n');
    assert.deepEqual(listed(), ON_LINE(1));
  });

  it('gives a line the marks of those that it builds on', () => {
    sandbox.write('q.bq', 'host\nhost & liab!\n#2 & guest\n#1 % #2\n');
    assert.deepEqual(mark('--line', '4').relevant, []);
    assert.deepEqual(mark('--line', '3', '--relevant', 'apart.txt').relevant.sort(), ['apart.txt', 'near.txt']);
    assert.deepEqual(listed()[0], ON_LINE(2)[0]);
  });

  it('follows a query that is renamed, and gives nothing to a copy or to another query', () => {
    copyFileSync(sandbox.path('q.bq'), sandbox.path('new.bq'));
    assert.deepEqual(listed('new.bq'), [[2, [], []]]);
    rmSync(sandbox.path('q.bq'));
    sandbox.write('other.bq', 'offer\nhost & liab!\nwine');
    assert.deepEqual(listed('other.bq'), [[3, [], []]]);
    assert.deepEqual(listed('new.bq'), ON_LINE(2));
    sandbox.run(['mark', 'new.bq', '--clear', 'apart.txt']);
    assert.deepEqual(readdirSync(sandbox.root).filter((name) => name.includes('marks')), ['new.bq.marks.json']);
  });
});
