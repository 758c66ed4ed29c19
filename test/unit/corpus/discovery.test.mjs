import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useCorpora } from '../../support/corpus.mjs';
import { eventually } from '../../support/eventually.mjs';

const all = (...paths) => Object.fromEntries(paths.map((path) => [path, 'word']));

describe('which files are documents', () => {
  const corpusOf = useCorpora();

  it('leaves out queries, settings, hidden folders, packages and its own files, without listing them', async () => {
    const ignored = all(
      'q.bq', 'Q.BQ', 'q.bq.marks.json', '~$a.docx', '.git/a.txt', 'x/node_modules/a.txt', '.DS_Store', '._a.txt', '.a.txt.swp',
    );
    const corpus = corpusOf({ ...ignored, 'bquery.json': '{} // word', ...all('a.txt', 'x/README', 'x/Hale v. Brandt', '.notes.txt') });
    const { ids, backend } = await corpus.open({ indexDir: corpus.at('x/index') });
    await backend.update();
    assert.deepEqual(await ids('word'), ['.notes.txt', 'a.txt', 'x/Hale v. Brandt', 'x/README']);
    assert.deepEqual((await backend.inventory()).problems, []);
  });

  it('lists what it cannot read with a reason, and indexes the rest', async () => {
    const corpus = corpusOf({ ...all('a.txt', 'b.xyz'), 'c.txt': 'word\0\0\x01\x02', 'd.jsonl': '{"title":"word"}\n{oops' });
    symlinkSync('nowhere', corpus.at('e.txt'));
    const { backend, page } = await corpus.open();
    const { problems, files, skipped } = await backend.inventory();
    assert.deepEqual(problems.map(({ path, reason }) => `${path}: ${reason.split(/[,;]/)[0]}`), [
      'b.xyz: XYZ files are not supported',
      'c.txt: it holds binary data',
      'd.jsonl: line 2: not valid JSON',
      'e.txt: it is a link that leads nowhere',
    ]);
    assert.deepEqual([(await page('word')).total, files, skipped], [2, 2, 4]);
  });

  it('keeps to the files that bquery.json takes in, and follows a change to it', async () => {
    const corpus = corpusOf({
      ...all('a/1.txt', 'a/drafts/2.txt', 'b/3.txt'), 'bquery.json': '{ "include": ["a"], "exclude": ["**/drafts"] }',
    });
    const { ids } = await corpus.open({ watch: true });
    assert.deepEqual(await ids('word'), ['a/1.txt']);
    corpus.write({ 'bquery.json': '{ "exclude": ["a/1.txt"] }' });
    await eventually(() => ids('word'), ['a/drafts/2.txt', 'b/3.txt']);
  });

  it('gives no count where bquery.json has a mistake', async () => {
    const mistakes = {
      '{ "include": "a" }': /"include" in bquery.json must be a list/,
      '{ "exlude": [] }': /"exlude", which is no setting/,
      '{\n"include" [] }': /not valid JSON at line 2/,
    };
    for (const [text, message] of Object.entries(mistakes)) await assert.rejects(corpusOf({ 'bquery.json': text }).open(), message);
  });

  it('follows links, ends their loops, and counts each file once', async () => {
    const corpus = corpusOf(all('real/a.txt'));
    const outside = join(corpus.folder, 'outside');
    mkdirSync(outside);
    writeFileSync(join(outside, 'b.txt'), 'word');
    writeFileSync(join(corpus.folder, 'above.txt'), 'word');
    const links = {
      again: 'real', 'real/self': '.', 'real/up': '../..', 'alias.txt': 'real/a.txt', out: outside, 'out/back': corpus.root,
      'out/loop': outside,
    };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, corpus.at(path));
    assert.deepEqual(await (await corpus.open()).ids('word'), ['out/b.txt', 'real/a.txt']);
  });
});
