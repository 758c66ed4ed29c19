import assert from 'node:assert/strict';
import { placeOf, read } from '../files.mjs';
import { datesOf, fieldsOf, summaryOf } from './records.mjs';

const article = (pmid, inner) => `<PubmedArticle><MedlineCitation><PMID>${pmid}</PMID>${inner}</MedlineCitation></PubmedArticle>\n`;
const pubMed = (...articles) => read('a.xml', `<?xml version="1.0"?>\n<PubmedArticleSet>\n${articles.join('')}</PubmedArticleSet>`);

describe('XML exports', () => {
  it('reads PubMed', async () => {
    const result = await pubMed(
      article(
        7,
        `<DateRevised><Year>2022</Year></DateRevised><PubDate><Year>2018</Year><Month>May</Month></PubDate><ArticleTitle><i>CO</i><sub>2</sub></ArticleTitle>
        <Abstract><AbstractText Label="AIM">To &lt; see.</AbstractText><AbstractText>We saw.</AbstractText></Abstract>
        <Author><LastName>Vane</LastName><ForeName>Ada</ForeName><Initials>A</Initials></Author><CommentsCorrections><PMID>8</PMID></CommentsCorrections>
        <MeshHeading><DescriptorName>Asthma</DescriptorName><QualifierName MajorTopicYN="Y">therapy</QualifierName></MeshHeading>`,
      ),
    );
    assert.deepEqual([...summaryOf(result), ...datesOf(result)], ['CO2 | AIM: To < see.\nWe saw.', '2022,2018-05']);
    assert.deepEqual(fieldsOf(result.documents[0], 'pmid', 'author', 'heading', 'major_heading'), {
      pmid: ['7'], author: ['Vane, Ada', 'Vane A'], heading: ['Asthma', 'Asthma/therapy'], major_heading: ['Asthma'],
    });
  });

  it('reports a damaged record, and keeps its words and the other records', async () => {
    const result = await pubMed(article(1, '<ArticleTitle>R&D at p<0.05</ArticleTitle>'), article(2, '<ArticleTitle>Owls</ArticleTitle>'));
    assert.deepEqual(summaryOf(result).slice(0, 2), ['R&D at p<0.05', 'Owls']);
    assert.match(result.problems.join(), /^line 3: the record's XML is damaged/);
  });

  it('loses no record between chunks', async () => {
    const { documents, problems } = await pubMed(...Array.from({ length: 3000 }, (_, id) =>
      article(id, `<ArticleTitle>${'é'.repeat(400)}</ArticleTitle>`)));
    assert.deepEqual(
      [documents.filter(({ line, title }, index) => line === index + 2 && title.length === 400).length, problems], [3000, []],
    );
  });

  it('reads EndNote, all on one line, and opens at the hit', async () => {
    const record = (title) =>
      `<record><database>My.enl</database><ref-type name="Book">6</ref-type><titles><title><style>${title}</style><style> fly</style></title></titles><dates><year>2019</year><pub-dates><date>03 26</date></pub-dates></dates></record>`;
    const xml = `<xml><records>${record('Owls')}${record('Bats')}</records></xml>`;
    const result = await read('a.xml', xml);
    assert.deepEqual([...summaryOf(result), ...datesOf(result)], ['Owls fly', 'Bats fly', '2019-03-26', '2019-03-26']);
    assert.deepEqual(
      await placeOf(result.source, result.documents[1], 'title', 'fly'), [0, xml.lastIndexOf('fly'), xml.lastIndexOf('fly') + 3],
    );
  });
});
