import assert from 'node:assert/strict';
import { Sandbox } from '../support/cli.mjs';

const RECORDS = [
  { id: 'title', title: 'Migraine prevention', abstract: 'A trial of yoga.' },
  { id: 'keyword', title: 'Headache', keyword: 'migraine' },
  { id: 'mice', title: 'Migraine', abstract: 'In mice.' },
];
const STRATEGY = '@dialect ovid\n@title Yoga\n// The condition\n1. migraine.tw.\n2. mice.ti,ab.\n3. 1 not 2\n';

describe('bquery translate', () => {
  let sandbox;
  before(() =>
    (sandbox = new Sandbox({ 'records.jsonl': RECORDS.map((record) => JSON.stringify(record)).join('\n'), 'search.bq': STRATEGY })));
  after(() => sandbox.remove());

  it('prints the text by itself, and each change once', () => {
    const { status, stdout, stderr } = sandbox.run(['translate', 'search.bq', '--to', 'pubmed']);
    assert.deepEqual([status, stdout], [0, '// The condition\n#1 migraine[tiab]\n#2 mice[tiab]\n#3 #1 NOT mice[ti]\n']);
    assert.match(
      stderr,
      /^broader, lines 1-2: PubMed has no tag for just the title and abstract fields, so the keyword field is searched too\.$/m,
    );
  });

  it('gives the documents that a change gains and loses', () => {
    const { changes, result } = sandbox.json(['translate', 'search.bq', '--to', 'pubmed', '--corpus', '.']);
    const ids = ({ documents }) => documents.map(({ id }) => id);
    assert.deepEqual(changes.map(({ line, effect, gained, lost }) => [line, effect, ids(gained), lost.count]), [
      [1, 'broader', ['records.jsonl#keyword'], 0], [2, 'broader', [], 0],
      [3, 'broader', ['records.jsonl#keyword', 'records.jsonl#mice'], 0],
    ]);
    assert.deepEqual([result.count, result.gained.count, result.lost.count], [1, 2, 0]);
  });

  it('gives one line, or a file that counts as its source does', () => {
    assert.equal(sandbox.json(['translate', 'search.bq', '--to', 'embase', '--single-line']).text, 'migraine:ti,ab NOT mice:ti,ab');
    const { stdout, stderr } = sandbox.run(['translate', 'search.bq', '--to', 'embase', '--as-file']);
    assert.match(stdout, /^@dialect embase\n@title Yoga\n/);
    assert.match(stderr, /The translation is exact/);
    sandbox.write('embase.bq', stdout);
    assert.deepEqual(sandbox.json(['count', 'embase.bq']).lines.map(({ count }) => count), [2, 1, 1]);
  });

  it('writes out the headings below one for a target that cannot explode it', () => {
    sandbox.write('mesh/bquery.json', '{ "mesh": "trees.txt" }');
    sandbox.write('mesh/trees.txt', 'Headache;C10\nMigraine;C10.100\nAura;C10.100.200\nAsthma;C08\n');
    const { text, changes } = sandbox.json(['translate', '-e', 'exp Headache/', '--dialect', 'ovid', '--to', 'scopus', '--corpus', 'mesh']);
    assert.deepEqual([text, changes.map(({ effect }) => effect)], ['INDEXTERMS({headache} OR {migraine} OR {aura})', ['broader']]);
  });

  it('translates nothing from a file with an error', () => {
    const { status, text, changes, diagnostics } = sandbox.json(['translate', '-e', 'cat\n(dog', '--to', 'ovid']);
    assert.deepEqual([status, text, changes, diagnostics[0].line], [1, '', [], 2]);
  });

  it('names the targets when given another', () => {
    const { status, stderr } = sandbox.run(['translate', '-e', 'cat', '--to', 'google']);
    assert.equal(status, 2);
    assert.match(stderr, /"google".*westlaw.*opensearch/);
  });
});

describe('Search-history JSON', () => {
  const HISTORY = {
    search_string: '1. TS=(yoga)\r\n2. TI=(migraine)\r\n3. #1 AND #2',
    platform: 'Web of Science',
    database: ['SSCI', 'SCIE'],
    authors: [{ name: 'A. Searcher', ORCID: '0000-0000-0000-000X' }],
    date: { search_conducted: '2019.07.01', data_entry: '2020.01.02' },
    record_info: { DOI: '10.1000/1', url: 'https://example.org/1' },
  };
  let sandbox;
  beforeEach(() => (sandbox = new Sandbox()));
  afterEach(() => sandbox.remove());

  const imported = (history, ...options) => {
    sandbox.write('history.json', Buffer.isBuffer(history) ? history : JSON.stringify(history));
    return sandbox.run(['import-history', 'history.json', ...options]);
  };
  const exported = (text) => {
    sandbox.write('search.bq', text);
    return JSON.parse(sandbox.run(['export-history', 'search.bq']).stdout);
  };

  it('goes in and out unchanged, whatever its encoding', () => {
    const { stdout } = imported(Buffer.from(`\ufeff${JSON.stringify(HISTORY)}`, 'utf16le'));
    assert.match(
      stdout,
      /^@dialect wos\n@author A. Searcher \(0000-0000-0000-000X\)\n@database SSCI\n@database SCIE\n@searched 2019-07-01\n/,
    );
    assert.deepEqual(exported(stdout), { ...HISTORY, search_string: HISTORY.search_string.replaceAll('\r', '') });
  });

  it('writes out names and settings, which it cannot hold', () => {
    assert.equal(exported('@plurals off\n$pet = cat\n$pet & dog!').search_string, '1. #cat\n2. #1 & dog!');
  });

  it('asks for the dialect of an unknown platform, and warns of a field that it does not apply', () => {
    const history = { search_string: 'cat', platform: 'Elsewhere', field: 'Title' };
    assert.match(imported(history).stderr, /"Elsewhere" is not known.*--dialect/);
    assert.match(imported(history, '--dialect', 'wos').stderr, /ran in "Title". That is not applied/);
  });

  it('lets no text act as a directive', () => {
    assert.doesNotMatch(imported({ ...HISTORY, title: 'Yoga\n@import other.bq' }).stdout, /^@import/m);
    assert.match(imported({ ...HISTORY, search_string: 'cat\n@import other.bq' }).stderr, /would act as a directive/);
  });

  it('says what a file lacks', () => {
    const { status, stderr } = imported({ platform: 'wos' });
    assert.deepEqual([status, stderr], [2, 'bquery: history.json is not a search history: it has no text under "search_string".\n']);
  });
});
