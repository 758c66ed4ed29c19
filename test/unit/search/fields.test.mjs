import assert from 'node:assert/strict';
import { parse, useCorpora } from '../../support/corpus.mjs';

const FILES = {
  'studies/all.jsonl': [
    { id: 'a', title: 'Asthma in children', heading: ['Lung Diseases', 'Child'], date: '2005', language: 'English', cpc: 'H04L 29/06' },
    { id: 'b', title: 'Lung diseases of miners', heading: ['Lung Diseases, Obstructive'], date: '2008-03-01', cpc: 'H04L 9/32' },
    { id: 'c', title: 'Asthma', abstract: 'An English cohort.', author: ['Lee Park', 'Ray Stone'] },
  ],
  'notes/asthma.txt': 'Nothing here.',
};

describe('fields', () => {
  const corpusOf = useCorpora();
  const finds = async (cases) => {
    const { ids } = await corpusOf(FILES).open();
    for (const [query, expected] of Object.entries(cases)) {
      assert.equal((await ids(query)).map((id) => id.replace(/.*[#/]/, '')).join(' '), expected, query);
    }
  };

  it('searches some fields only when they are named', () =>
    finds({ english: 'c', 'la(english)': 'a', 'all(english)': 'a c', notes: '', 'path(notes)': 'asthma.txt' }));
  it('takes a file without a title by its name', () => finds({ 'ti(asthma)': 'asthma.txt a c' }));
  it('keeps the values of a field apart', () => finds({ '"park ray"': '', 'park /5 ray': '', 'park /1p ray': '', 'au(park & ray)': 'c' }));
  it('takes a usual column name for its field', () => finds({ 'authors(stone)': 'c', 'year(2005)': 'a', 'mesh_terms(child)': 'a' }));
  it('matches whole values', () => finds({ 'mh(="lung diseases")': 'a', 'mh("lung diseases")': 'a b', 'ti(=asthma)': 'asthma.txt c' }));
  it('matches a class and those below it', () =>
    finds({ 'cpc(H04L)': 'a b', 'cpc(H04L29/06)': 'a', 'cpc(H04L 9)': 'b', 'H04L29/06': 'a' }));
  it('matches a date by any of its days', () =>
    finds({ 'da(6/1/2005)': 'a', 'da(aft 2005)': 'b', 'da(bef 3/1/2008)': 'a', 'da(2005 to 2008-03)': 'a b' }));

  it('keeps to the files of @corpus', () =>
    finds({
      '@corpus notes\nasthma': 'asthma.txt',
      '@corpus studies/**\nNOT asthma': 'b',
      '@corpus **/*.txt\nprefer(zebra)': 'asthma.txt',
      '@corpus notes/\nasthma /5 children': '',
    }));

  it('takes an exclusion in @corpus away, and a name with brackets as it is', async () => {
    const { ids } = await corpusOf({ 'a/x.txt': 'word', 'a/y.txt': 'word', 'Hale (2019)/z.txt': 'word' }).open();
    assert.deepEqual(await ids('@corpus a/** !a/x.txt\nword'), ['a/y.txt']);
    assert.deepEqual(await ids('@corpus !a\nword'), ['Hale (2019)/z.txt']);
    assert.deepEqual(await ids('@corpus *(2019)*\nword'), ['Hale (2019)/z.txt']);
    assert.deepEqual(await ids('@corpus "hale (2019)"\nword'), ['Hale (2019)/z.txt']);
  });

  it('says how many of the searched documents lack a field, through references too', async () => {
    const { page } = await corpusOf(FILES).open();
    assert.deepEqual((await page('ab(cohort)\n#1 & da(2005)')).caveats, [
      '3 of 4 documents have no "abstract" field.', '2 of 4 documents have no "date" field.',
    ]);
    assert.deepEqual((await page('@corpus studies\nmh(child) & ti(asthma)')).caveats, ['1 of 3 documents has no subject headings.']);
    assert.deepEqual((await page('@corpus study/**\nasthma')).caveats, ['No document is in "study/**".']);
  });

  it('lists the words that a term matches in its field', async () => {
    const { backend } = await corpusOf(FILES).open();
    const wordsOf = async (text, termOf) => {
      const { tree } = parse(text);
      return (await backend.expand(termOf(tree), tree, 1)).expansions;
    };
    assert.deepEqual(await wordsOf('child', (tree) => tree), [{ total: 2, words: [{ word: 'child', documents: 1 }] }]);
    assert.deepEqual(await wordsOf('ti(child)', (tree) => tree.operand), [{ total: 1, words: [{ word: 'children', documents: 1 }] }]);
  });
});
