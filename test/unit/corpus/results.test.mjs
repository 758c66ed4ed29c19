import assert from 'node:assert/strict';
import { useCorpora } from '../../support/corpus.mjs';

/** The text with each mark in [brackets]. */
const marked = ({ text, marks }) =>
  marks.reduceRight((rest, [start, end]) => `${rest.slice(0, start)}[${rest.slice(start, end)}]${rest.slice(end)}`, text);

describe('results', () => {
  const corpusOf = useCorpora();
  const passages = async (text, query) =>
    (await (await corpusOf({ '1.txt': text }).open()).page(query, { passages: true })).hits[0].passages.map(marked);

  it('highlights only the words of a sentence that matched', async () => {
    assert.deepEqual(
      await passages('The tenant left. The tenant owed rent. Rent was due.', 'tenant /s rent'), ['The [tenant] owed [rent].'],
    );
  });

  it('highlights nothing of a clause that failed or is negated', async () => {
    assert.deepEqual(await passages('The tenant owed rent.', 'tenant OR (rent & lease) % (owed & nothing)'), ['The [tenant] owed rent.']);
  });

  it('shows decoded text on one line, with overlapping matches as one mark', async () => {
    assert.deepEqual(
      await passages('“Hale &amp;  Sons’ co-owner” sued.', '"hale sons" sons coowner'), ['“[Hale & Sons]’ [co-owner]” sued.'],
    );
  });

  it('finds and shows a word that has markup or a line end inside', async () => {
    const { page } = await corpusOf({ '1.md': 'In *Hale*, an **un**fair and one-\nsided deal.' }).open();
    assert.deepEqual((await page('unfair & onesided', { passages: true })).hits[0].passages.map(marked), [
      'In Hale, an [unfair] and [one-sided] deal.',
    ]);
  });

  it('puts the passage with most of the query first, and marks where it cuts a sentence', async () => {
    const filler = 'and so on '.repeat(30);
    const found = await passages(`Rent rent rent. Then ${filler}the tenant paid rent ${filler}again.`, 'tenant & rent');
    assert.match(found[0], /^… .* the \[tenant\] paid \[rent\] .* …$/);
    assert.equal(found[1], '[Rent] [rent] [rent].');
  });

  it('shows the opening where no word matched', async () => {
    assert.deepEqual(await passages('The tenant left. He owed rent.', 'NOT lease'), ['The tenant left. He owed rent.']);
  });

  it('reads UTF-8 lines rightly beside a line in an older encoding', async () => {
    const text = Buffer.concat([
      Buffer.from('Müller’s “trade secret” is safe.\n\n'),
      Buffer.from('The café owner relied on the résumé and on § 5 of the lease.', 'latin1'),
    ]);
    assert.deepEqual(await passages(text, 'muller & cafe'), [
      '[Müller]’s “trade secret” is safe. The [café] owner relied on the résumé and on § 5 of the lease.',
    ]);
  });

  it('reads every record of an export with a stray NUL in one', async () => {
    const { page } = await corpusOf({ 'a.ris': 'TY  - JOUR\nTI  - Lease\0one\nER  - \n\nTY  - JOUR\nTI  - Lease two\nER  - \n' }).open();
    assert.equal((await page('lease')).total, 2);
  });

  it('locates a hit in its file, in a record too', async () => {
    const corpus = corpusOf({
      'a.txt': 'One &amp; two.\r\n\r\nThe lease ended.', 'b.jsonl': [{ id: 1, title: 'x' }, { id: 2, title: 'A "lease"' }],
    });
    const { page, backend } = await corpus.open();
    const found = {};
    for (const { id, passages: [{ place }] } of (await page('lease', { passages: true })).hits) {
      const { file, range: { start, end } } = await backend.locate(id, place);
      found[id] = [file, start.line, start.character, end.character];
    }
    assert.deepEqual(found, { 'a.txt': [corpus.at('a.txt'), 2, 4, 9], 'b.jsonl#2': [corpus.at('b.jsonl'), 1, 21, 26] });
    await assert.rejects(backend.locate('b.jsonl#3'), /changed or gone/);
  });

  it('shows no passage from a file that has changed since it was indexed', async () => {
    const corpus = corpusOf({ 'a.txt': 'The lease ended.' });
    const { page } = await corpus.open();
    corpus.write({ 'a.txt': 'Other words now.' });
    assert.deepEqual((await page('lease', { passages: true })).hits[0].passages, []);
  });

  it('breaks ties by id, numbers by value, and applies weights', async () => {
    const { page } = await corpusOf({ 'd10.txt': 'lease', 'd9.txt': 'lease', 'd100.txt': 'lease', 'e1.txt': 'rent' }).open();
    const order = async (query) => (await page(query)).hits.map(({ title }) => title).join(' ');
    assert.equal(await order('lease rent'), 'e1 d9 d10 d100');
    assert.equal(await order('lease^5 rent'), 'd9 d10 d100 e1');
  });
});
