import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { readQueryFile } from '../../../server/src/syntax/query-file.ts';
import { Corpus, parse } from '../../support/corpus.mjs';

const FILES = {
  'cases/crash.txt': 'The driver went home. His negligence caused the crash of the car.',
  'cases/tavern.txt': 'A dram shop may go on serving children. The drivers were liable.',
  'cases/old/lorry.txt': 'A motor vehicle was driven into the house in 1990.',
  'notes/heart.md': '---\ndate: 2019-05-01\n---\n# Myocardial infarction\n\nSee [the *roadside* `rules`][r] and [myself](#top).\n\n[r]: ../cases/crash.txt',
  'site/index.html': '<p>Read the <a href="fees/">tuition<br>costs</a>, or <a href="my%20page.html?x=1#y"><img alt="parking"></a> <a href="/cases/none.txt">ghost</a></p>',
  'site/fees/index.html': '<p>A table of prices.</p>',
  'site/my page.html': '<p>Where to leave a bicycle.</p>',
};

describe('asking in plain words', () => {
  let corpus, index;
  const nameOf = (id) => id.replace(/^(?:cases|notes|site)\/(?:old\/)?|\.\w+$/g, '');
  const ask = async (text) => {
    const { tree } = parse(text);
    const [{ ids }, { counts: [{ count, caveats }] }, page] = [
      await index.backend.ask('ids', { query: tree }), await index.backend.count([tree]), await index.page(text),
    ];
    assert.deepEqual([count, page.total], [ids.length, ids.length], text);
    for (const caveat of caveats) assert.ok(page.caveats.includes(caveat), caveat);
    return { found: ids.map(nameOf).sort().join(' '), caveats };
  };
  const web = (text, above = '') => ask(`${above}\n@dialect web\n${text}`);
  before(async () => {
    corpus = new Corpus(FILES);
    index = await corpus.open();
  });
  after(() => corpus.remove());

  for (const [question, found] of [
    ['Who went there?', 'crash tavern'],
    ['What about a child or a bicycle?', 'my page tavern'],
    ['What causes "dram shop"?', 'crash tavern'],
  ]) it(`answers the question ${question}`, async () => assert.equal((await ask(`@dialect natural\n${question}`)).found, found));

  for (const [text, found] of [
    ['drivers car', 'crash'],
    ['go driver', 'crash tavern'],
    ['driver car OR shop', 'crash tavern'],
    ['driver or car', ''],
    ['(driver car) | bicycle', 'crash my page'],
    ['"drivers"', 'tavern'],
    ['+driver', 'crash'],
    ['"shop dram"', ''],
    ['driver -car', 'tavern'],
    ['driver NOT (car OR "dram shop")', ''],
    ['driver -went', 'tavern'],
    ['driver -neglegence', 'crash tavern'],
    ['-site:site -the', ''],
    ['neglig* driver', 'crash'],
    ['the site:cases/old', 'lorry'],
    ['the path:cases -path:old', 'crash tavern'],
    ['intitle:infarctions', 'heart'],
    ['the filetype:MD', 'heart'],
    ['after:2018 before:2019-06', 'heart'],
    ['after:2019', ''],
  ]) it(`finds ${text} in web style`, async () => assert.equal((await web(text)).found, found));

  it('corrects a word that no document has, and says so', async () => {
    assert.deepEqual(await web('neglegence'), {
      found: 'crash', caveats: ['No document has “neglegence”, so “negligence” is searched for in its place.'],
    });
    assert.equal((await web('naglegence')).found, 'crash');
    assert.equal((await web('dramshop')).found, 'tavern');
    assert.equal((await ask('@dialect web\nneglegence\n@dialect terms\n#1 /5 crash')).found, 'crash');
  });

  it('leaves alone real words, numbers and quoted words', async () => {
    assert.deepEqual(await web('horses'), { found: '', caveats: ['No document has “horses”.'] });
    for (const text of ['1991', '"neglegence"']) assert.deepEqual(await web(text), { found: '', caveats: [] });
  });

  it('names the other forms that count', async () => {
    assert.deepEqual((await web('go causing')).caveats, ['Other forms count too: caused, went.']);
  });

  it('takes synonyms from named lists, for several words too', async () => {
    const sets = '$car = automobile "motor vehicle"\n$mi = "heart attack" "myocardial infarct!"\n$both = bicycle & shop';
    const { found, caveats } = await web('cars', sets);
    assert.deepEqual([found, caveats[0]], ['crash lorry', '“cars” also finds its synonyms in $car: automobile, motor vehicle.']);
    assert.equal((await web('heart attacks', sets)).found, 'heart');
    assert.equal((await web('bicycle', sets)).found, 'my page');
    assert.equal((await web('"car"', sets)).found, 'crash');
  });

  it('finds a document by the text of links to it, in web style only', async () => {
    assert.deepEqual(await web('"tuition costs" prices'), {
      found: 'fees/index', caveats: ['1 document has “tuition costs” only in the text of links to it.'],
    });
    assert.equal((await web('parked bicycle')).found, 'my page');
    assert.equal((await web('"roadside rules"')).found, 'crash heart');
    assert.equal((await web('ghost')).found, 'index');
    assert.equal((await web('roadside', '@corpus notes')).found, 'heart');
    assert.equal((await web('text:roadside')).found, 'heart');
    assert.equal((await web('driver -roadside')).found, 'crash tavern');
    assert.equal((await ask('roadside')).found, 'heart');
  });

  it('forgets the links of a deleted document', async () => {
    rmSync(corpus.at('site/index.html'));
    await index.backend.update();
    assert.equal((await web('tuition')).found, '');
  });

  for (const [text, code] of [
    ['(a b', 'unclosed-bracket'], ['a) b', 'stray-bracket'], ['"a b', 'unclosed-quote'], ['a OR', 'missing-operand'],
    ['AND a', 'missing-operand'], ['a ()', 'missing-operand'],
    ['?', 'missing-operand'], ['a /s b', 'foreign-syntax'], ['titel:a', 'unknown-field'], ['after:soon', 'bad-date'],
    ['$none', 'unknown-label'], ['('.repeat(5000), 'limit'],
    ['NOT '.repeat(5000) + 'a', 'limit'],
  ]) {
    it(`gives no count for ${text.slice(0, 20)} in web style`, () => {
      const { statements, problems } = readQueryFile(text, { dialect: 'web', corpusFields: new Set() });
      assert.deepEqual([statements[0].runnable, problems.map((problem) => problem.code)], [false, [code]]);
    });
  }
});
