import assert from 'node:assert/strict';
import { placeOf, read } from '../files.mjs';
import { datesOf, fieldsOf, summaryOf } from './records.mjs';

describe('BibTeX', () => {
  it('reads LaTeX, strings, and what databases export', async () => {
    const result = await read(
      'a.bib',
      String.raw`@string{jb = "Birds"}
@comment{nothing}
@Article{k1,
  author = {M{\"u}ller, A and {Food and Drug Office} and Stra\ss e, \'{E}},
  title = "The {DNA} of \emph{owls} in CO$_2$ and TNF-$\alpha$",
  journal = jb # " Today", year = 2019, month = mar,
  funding_text 1={none},
  keywords = {prey, barn owl},
  abstract = {50% cost $5 \& more,
     write a@b.org}
}`,
    );
    assert.deepEqual([...summaryOf(result), ...datesOf(result)], [
      'The DNA of owls in CO2 and TNF-α | 50% cost $5 & more, write a@b.org', '2019-03',
    ]);
    assert.deepEqual(fieldsOf(result.documents[0], 'author', 'source', 'keyword'), {
      author: ['Müller, A', 'Food and Drug Office', 'Straße, É'], source: ['Birds Today'], keyword: ['prey', 'barn owl'],
    });
    assert.deepEqual(await placeOf(result.source, result.documents[0], 'abstract', 'write'), [9, 5, 10]);
  });

  it('reports an unmatched brace, and reads on', async () => {
    const { documents, problems } = await read(
      'a.txt', '@book{a, title={Ow{ls},\n}\n@book{b, title={Ba}ts}, year={2019}}\n@book{c, title={Cats}}@book{d, title={Dogs}}',
    );
    assert.deepEqual([documents.slice(2).map(({ title }) => title), problems.map((problem) => problem.slice(0, 6))], [
      ['Cats', 'Dogs'], ['line 1', 'line 3'],
    ]);
  });
});
