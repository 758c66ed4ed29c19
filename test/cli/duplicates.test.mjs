import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Sandbox } from '../support/cli.mjs';
import { LspClient, uriOf } from '../support/lsp-client.mjs';

const FILE = 'corpus-duplicates.bq.json';
const TITLE = 'Randomised trial of willow bark for tension headache';
const ris = (tags) => {
  const all = Object.entries({ TY: 'JOUR', ID: 'r', TI: TITLE, AU: 'Okafor, Ngozi', PY: 2019, ...tags });
  return `${all.map(([tag, value]) => `${tag}  - ${value}\n`).join('')}ER  - \n`;
};
const mail = (body) =>
  `From: a@example.org\nTo: b@example.org\nSubject: Terms\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=x\n\n--x\n\n${body}\n` +
  '--x\nContent-Type: text/plain\nContent-Disposition: attachment; filename=terms.txt\n\nThe standard terms.\n--x--\n';

describe('Duplicates', () => {
  let sandbox;
  afterEach(() => sandbox.remove());
  const exported = (...records) =>
    (sandbox = new Sandbox(Object.fromEntries(records.map((tags, at) => [`${'abc'[at]}.ris`, ris(tags)]))));
  const filesOf = ({ groups }) => groups.map(({ documents }) => documents.map(({ id }) => id.replace(/#.*/, '')));
  const found = (...args) => sandbox.json(['duplicates', ...args]);
  const page = { VL: 4, SP: 12, DO: '10.1000/supplement' };

  for (const [name, distinct, ...records] of [
    ['merges a record that is styled otherwise', 1, {}, { TI: `${TITLE.toUpperCase()}.`, AU: 'Okafor NA' }],
    ['merges a name that has no comma', 1, {}, { AU: 'Okafor Ngozi A' }],
    ['keeps two authors of one given name', 2, {}, { AU: 'Ngozi Adeyemi' }],
    ['merges two spellings on one page', 1, page, { ...page, TI: TITLE.replace('ised', 'ized') }],
    ['merges by accession number', 1, { TI: 'Editorial', AN: 'WOS:000123456' }, { TI: 'Editorial', AN: 'ISI:000123456' }],
    [
      'keeps two titles under one trial number', 2, { TI: `${TITLE} in men`, AN: 'NCT0123456' },
      { TI: `${TITLE} in women`, AN: 'NCT0123456' },
    ],
    ['keeps abstracts that share a DOI', 2, { ...page, TI: `${TITLE} in men` }, { ...page, TI: `${TITLE} in women` }],
    ['keeps two parts', 2, { TI: `${TITLE}: part I` }, { TI: `${TITLE}: part II` }],
    ['keeps an erratum', 2, page, { ...page, TI: `Erratum: ${TITLE}` }],
    ['keeps one title on two pages', 2, { SP: 12 }, { SP: 'S40' }],
    ['keeps an update', 2, {}, { PY: 2020 }],
    ['keeps two editorials', 2, { TI: 'Editorial' }, { TI: 'Editorial' }],
    ['does not join two abstracts by way of a record with none', 2, { AB: 'We treated men. '.repeat(9) }, {}, {
      AB: 'Girls in school. '.repeat(9),
    }],
    ['does not join two authors by way of a record with none', 2, page, { ...page, AU: '' }, { ...page, AU: 'Lind, Eva' }],
    ['does not join two DOIs by way of a record with none', 2, { DO: '10.1000/a' }, {}, { DO: '10.1000/b' }],
  ])
    it(name, () => {
      exported(...records);
      assert.equal(found().distinct, distinct);
    });

  it('groups a renamed copy, but not files without text', () => {
    sandbox = new Sandbox({ 'a.txt': 'The terms.\n', 'old/b.txt': 'The terms.\r\n', 'c.txt': 'The term.', 'd.txt': ' ', 'e.txt': ' ' });
    assert.deepEqual(filesOf(found()), [['a.txt', 'old/b.txt']]);
  });

  it('groups mail only by whole families', () => {
    sandbox = new Sandbox({ 'a.eml': mail('Agreed.'), 'b.eml': mail('Agreed.'), 'c.eml': mail('Refused.') });
    assert.deepEqual(filesOf(found()), [['a.eml', 'b.eml'], ['a.eml!terms.txt', 'b.eml!terms.txt']]);
  });

  it('finds a group by any copy, and removes duplicates in the record only when asked', () => {
    exported({}, { AB: 'Salicin helped.' });
    sandbox.write('q.bq', 'salicin\nwillow');
    const counts = (...args) => sandbox.json(['count', 'q.bq', ...args]).lines.map(({ count }) => count);
    assert.deepEqual([counts(), counts('--without-duplicates')], [[1, 2], [1, 1]]);
    const removed = () => sandbox.json(['report', 'q.bq']).flow.duplicatesRemoved;
    assert.equal(removed(), undefined);
    found('--remove');
    assert.equal(removed(), 1);
    assert.equal(found().documents, 2);
  });

  it('screens by a field, and tells of open pairs and of a list that is searched', () => {
    exported({ C1: 'yes' }, { C1: 'no' }, { PY: 2020, C1: 'no' });
    sandbox.write('q.bq', 'willow\n@expect known.txt');
    sandbox.write('known.txt', '10.1000/elsewhere\n');
    found('--remove');
    sandbox.json(['mark', 'q.bq', '--labels', 'c1']);
    const { flow, warnings } = sandbox.json(['report', 'q.bq']);
    assert.deepEqual(flow, { records: 4, found: 3, duplicatesRemoved: 1, screened: 2, excluded: 1, included: 1 });
    assert.match(warnings.join(' '), /rename it q\.bq\.known\.txt.*1 pair of possible duplicates.*marked both ways/);
  });

  it('lists and exports the fullest copy that the line finds', () => {
    exported({ KW: 'poplar' }, { AB: 'Salicin helped.' });
    const listed = (query) => sandbox.json(['search', '-e', query, '--without-duplicates']).hits.map(({ id }) => id);
    assert.deepEqual([listed('willow'), listed('poplar')], [['b.ris#r'], ['a.ris#r']]);
    const { stdout, stderr } = sandbox.run(['search', '-e', 'willow', '--format', 'ris', '--without-duplicates']);
    assert.equal(stdout.match(/^ER/gm).length, 1);
    assert.match(stderr, /without its 1 duplicate/);
  });

  it('groups the rows of a load file whatever their numbers and custodians', () => {
    const row = (...cells) => `${cells.map((cell) => `þ${cell}þ`).join('\u0014')}\r\n`;
    const header = row('BegBates', 'EndBates', 'BegAttach', 'EndAttach', 'Custodian', 'Folder', 'From', 'Subject', 'Text');
    const message = (at, from) => row(...Array(4).fill(`X00${at}`), `Keeper ${at}`, `Inbox ${at}`, from, 'Terms', 'Agreed.');
    sandbox = new Sandbox({ 'a.dat': header + message(1, 'Ann') + message(2, 'Ann') + message(3, 'Bo') });
    assert.deepEqual(found().groups.map(({ documents }) => documents.map(({ id }) => id)), [['a.dat#X001', 'a.dat#X002']]);
  });

  it('stops offering a pair that is different, and keeps its own copies', () => {
    exported({}, {}, { PY: 2020 });
    const { possible, distinct } = found('--different', ...found().possible[0].documents.map(({ id }) => id));
    assert.deepEqual([possible, distinct], [[], 2]);
    assert.equal(found('--different', 'a.ris#r', 'b.ris#r').distinct, 3);
  });

  it('keeps and undoes decisions', () => {
    exported({}, {}, { PY: 2020 });
    const { groups, possible } = found();
    const [a] = groups[0].documents.map(({ id }) => id);
    assert.equal(found('--merge', ...possible[0].documents.map(({ id }) => id)).distinct, 1);
    assert.equal(found().distinct, 1);
    assert.equal(filesOf(found('--separate', a)).flat().includes('a.ris'), false);
    assert.equal(filesOf(found('--reset', a)).flat().includes('a.ris'), true);
    assert.match(sandbox.run(['duplicates', '--separate', 'nothing']).stderr, /No document has the id nothing/);
  });

  it('reads the first version of its file, and leaves a damaged one alone', () => {
    exported({}, {});
    const separated = [{ id: found().groups[0].documents[0].id, title: TITLE }, { id: 'gone.txt', title: 'Gone' }];
    sandbox.write(FILE, JSON.stringify({ format: 'bquery-duplicates', version: 1, removedInRecord: false, merged: [], separated }));
    const { distinct, caveats } = found();
    assert.deepEqual([distinct, caveats.length], [2, 1]);
    sandbox.write(FILE, '{');
    assert.match(sandbox.run(['duplicates', '--remove']).stderr, /cannot be read/);
    assert.equal(readFileSync(sandbox.path(FILE), 'utf8'), '{');
  });

  it('samples each group once if they are left out, and is stale when the groups change', () => {
    exported({ KW: 'salix' }, { KW: 'aspirin' }, { TI: 'Editorial' });
    sandbox.write('q.bq', 'aspirin');
    const sizes = (...args) => {
      const { hits, rest, includesDuplicates } = sandbox.json(['sample', 'q.bq', ...args]);
      return [hits.size, rest.size, includesDuplicates];
    };
    found('--remove');
    assert.deepEqual(sizes(), [1, 1, false]);
    assert.deepEqual(sizes('--with-duplicates'), [1, 2, true]);
    assert.deepEqual(sizes('--without-duplicates'), [1, 1, false]);
    found('--separate', found().groups[0].documents[0].id);
    assert.equal(sandbox.json(['recall', 'q.bq']).stale, 'duplicates');
  });

  it('says that they are in a live count of too many documents to compare unasked', async () => {
    sandbox = new Sandbox({ 'r.csv': `id,title\n${Array.from({ length: 20_001 }, (_, n) => `${n},willow`).join('\n')}` });
    sandbox.json(['index', sandbox.root]);
    const [uri, client] = [uriOf(sandbox.path('q.bq')), await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir })];
    try {
      await client.open(uri, 'willow');
      const lens = async () => (await client.request('textDocument/codeLens', { textDocument: { uri } }))[0].command.title;
      while (!/^20,?001/.test(await lens())) await setTimeout(100);
      assert.match(await lens(), / · includes any duplicates$/);
    } finally {
      await client.stop();
    }
  });

  it('answers the editor', async () => {
    exported({}, {});
    const [uri, client] = [uriOf(sandbox.path('q.bq')), await LspClient.start({ folders: [sandbox.root], cacheDir: sandbox.cacheDir })];
    try {
      await client.open(uri, 'willow');
      const lens = async () => (await client.request('textDocument/codeLens', { textDocument: { uri } }))[0].command.title;
      assert.equal(await lens(), '2 documents');
      assert.deepEqual(await client.request('bquery/lineDuplicates', { uri, line: 0 }), { surplus: 1 });
      while ((await lens()) === '2 documents') await setTimeout(2000);
      assert.equal(await lens(), '2 documents · includes 1 duplicate');
      const page = await client.request('bquery/results', { uri, line: 0, offset: 0, limit: 9, filter: { withoutDuplicates: true } });
      assert.deepEqual([page.total, page.hits.length, page.duplicatesLeftOut], [2, 1, 1]);
      const { groups } = await client.request('bquery/duplicates', { uri });
      const { id } = groups[0].documents[0];
      assert.match(JSON.stringify(await client.request('bquery/locate', { uri, id })), /a\.ris/);
      assert.equal((await client.request('bquery/duplicates', { uri, separate: [id] })).distinct, 2);
      assert.equal(await lens(), '2 documents');
      assert.equal((await client.request('bquery/duplicates', { uri, separate: [id], undo: true })).distinct, 1);
    } finally {
      await client.stop();
    }
  });
});
