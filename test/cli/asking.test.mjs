import assert from 'node:assert/strict';
import { ASKING_DOCUMENTS } from '../support/asking-documents.mjs';
import { Sandbox } from '../support/cli.mjs';

describe('bquery: asking in plain words', () => {
  let sandbox;
  const found = (text, ...options) =>
    sandbox.json(['search', '-e', text, ...options]).hits.map(({ id, partial }) => (partial ? `(${id})` : id));
  const draftOf = (question) => sandbox.json(['draft', question]).text;
  const linesOf = (text) => text.split('\n').filter((line) => line.startsWith('#'));
  /** A log is kept outside the corpus, where it would be a document. */
  const important = (log, name = 'log.csv') => {
    sandbox.write(`../${name}`, log);
    return sandbox.run(['important', `../${name}`, '--json']);
  };
  before(() => (sandbox = new Sandbox(ASKING_DOCUMENTS)));
  after(() => sandbox.remove());

  it('ranks the answers to a question', () => {
    const hits = found('Which drivers go home?', '--dialect', 'natural');
    assert.deepEqual([hits[0], hits.toSorted()], ['bar.txt', ['bar.txt', 'club.txt', 'pub.txt']]);
  });

  it('shows each correction and relaxation, and counts no near miss', () => {
    const web = ['-e', 'neglegence drivers wine', '--dialect', 'web'];
    const { stdout } = sandbox.run(['search', ...web]);
    for (const note of [
      /so “negligence” is searched for/, /Other forms count too: driver, negligent/,
      /Fewer than ten documents hold all the words/,
    ]) {
      assert.match(stdout, note);
    }
    assert.deepEqual(found(...web.slice(1)), ['pub.txt', '(bar.txt)']);
    assert.equal(sandbox.json(['count', ...web]).lines[0].count, 1);
  });

  it('drafts a search with phrases, forms and alternatives, which runs', () => {
    const text = draftOf('Can a dram shop serve any beer or wine?');
    assert.deepEqual(linesOf(text), ['#1 "dram shop"', '#2 serve!', '#3 beer OR wine', '#4 #1 & #2 & #3']);
    assert.deepEqual(found(text).sort(), ['inn.txt', 'pub.txt']);
  });

  it('lists a word’s inflections in a draft, and not the strays that share its stem', () => {
    const texts = ['dutifully', 'Pub. Serv. Co.', 'serve', 'serving', ...Array(12).fill('duties served'), ...Array(9).fill('servant')];
    const own = new Sandbox(Object.fromEntries(texts.map((text, index) => [`${index}.txt`, text])));
    const { text } = own.json(['draft', 'duty to serve']);
    own.remove();
    assert.deepEqual(linesOf(text), ['#1 duty', '#2 serve OR served OR serving', '#3 #1 & #2']);
  });

  it('makes no phrase of a word that goes with both alternatives', () => {
    const texts = ['serve beer', 'serve beer', 'serve wine', 'social host', 'social host', 'tavern'];
    const own = new Sandbox(Object.fromEntries(texts.map((text, index) => [`${index}.txt`, text])));
    const drafts = ['serve beer or wine', 'social host or tavern'].map((question) => linesOf(own.json(['draft', question]).text));
    own.remove();
    assert.deepEqual(drafts, [['#1 serve', '#2 beer OR wine', '#3 #1 & #2'], ['#1 "social host" OR tavern']]);
  });

  it('only prefers a concept that would leave nothing', () => {
    assert.deepEqual(found(draftOf('dram shop drivers in Peru')).sort(), ['bar.txt', 'pub.txt']);
  });

  for (const [question, last] of [
    ['drivers, but not commercial leases', '#4 #1 % (#2 & #3)'],
    ['drivers, excluding wine and beer', '#4 #1 % #2 % #3'],
    ['Were drivers other than children served?', '#4 #1 & #3 % #2'],
  ]) it(`drafts the exclusion in “${question}”`, () => assert.equal(linesOf(draftOf(question)).at(-1), last));

  it('refuses a question with nothing to search for', () => {
    const { status, stderr } = sandbox.run(['draft', 'what', 'is', 'it']);
    assert.deepEqual([status, /only very common words/.test(stderr)], [2, true]);
  });

  const LOGS = {
    'one search a line': 'dram shop court\nDram Shop -gift\n"dram shop" OR contracts\r\n\ncontract unicorn\n',
    'CSV with counts': 'Query,Results,Count\ndram shop court,7,2\n"dram shop, contracts",1,1\ncontract unicorn,0,1\n',
    'a spreadsheet’s UTF-16': Buffer.from(
      '\ufeffTop searches\r\n\r\nSearches;Search term\r\n2;dram shop court\r\n1;dram shop contracts\r\n1;contract unicorn\r\n',
      'utf16le',
    ),
    'a total, an exponent and a cell of two lines': 'query,count\n"dram shop\ncourt",2.00E+00\ndram shop contracts,1\ncontract unicorn,1\nTotal,4\n',
    'searches whose quotes were left open': 'query\tcount\n"dram shop court\t2\ndram shop contracts"\t1\ncontract unicorn\t1\n',
    'counts without headings': '2\tdram shop court\n1\tdram shop contracts\n1\tcontract unicorn\n',
  };
  for (const [kind, log] of Object.entries(LOGS)) {
    it(`proposes important terms from ${kind}`, () => {
      const terms = [{ term: 'contract', searches: 2, documents: 2 }, { term: '"dram shop"', searches: 3, documents: 3 }];
      assert.deepEqual(JSON.parse(important(log).stdout), { searches: 4, terms, directive: '@important contract, "dram shop"' });
    });
  }

  for (const [log, name, message] of [
    ['query,count\nbeer,3\nwine,many\n', 'log.csv', /Line 3 of log\.csv has “many” where the count of “wine” should be/],
    ['\n\n', 'log.txt', /holds no searches/],
    ['PK', 'log.xlsx', /save it as CSV/],
  ]) {
    it(`says why it cannot use ${name}`, () => {
      const { status, stderr } = important(log, name);
      assert.equal(status, 2);
      assert.match(stderr, message);
    });
  }
});
