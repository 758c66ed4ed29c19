import assert from 'node:assert/strict';
import { placeOf, read, valuesOf } from '../files.mjs';
import { datesOf, fieldsOf, summaryOf } from './records.mjs';

const RIS =
  'TY  - JOUR\nTI  - Café noise\nAB  - Loud rooms in the UK - based trial.\nER  - \n\nTY  - JOUR\nTI  - Owls\nAB  - They hunt.\nER  - \n';

describe('RIS', () => {
  const FORMS = {
    'a clean file': RIS,
    'a byte-order mark': `\ufeff${RIS}`,
    'UTF-16': Buffer.from(`\ufeff${RIS}`, 'utf16le'),
    CRLF: RIS.replaceAll('\n', '\r\n'),
    'bare CR': RIS.replaceAll('\n', '\r'),
    'numbering and notes': RIS.replaceAll('TY  -', '1.\nProvider: Acme\n\nTY  -'),
    'a note of any kind': RIS.replaceAll('TY  -', 'From my search\nTY  -'),
    'untagged continuation lines': RIS.replace(' UK', '\nUK').replace(' noise', '\n  noise'),
    'the abstract in N2': RIS.replaceAll('AB  -', 'N2  -'),
    'the title in T1': RIS.replaceAll('TI  -', 'T1  -'),
    'no final ER': RIS.replace(/ER {2}- \n$/, ''),
    'no ER at all, and numbering': RIS.replaceAll('ER  - \n', '').replaceAll('TY', '2.\nTY'),
    'one space before the hyphen': RIS.replaceAll('  -', ' -'),
    'HTML inside a value': RIS.replace('noise', '<i>noise</i>').replace('They hunt.', '<p>They <b>h</b>unt.</p>'),
  };
  for (const [form, content] of Object.entries(FORMS)) {
    it(`reads ${form}, whatever its extension`, async () => {
      for (const name of ['a.ris', 'a.txt']) {
        assert.deepEqual(summaryOf(await read(name, content)), ['Café noise | Loud rooms in the UK - based trial.', 'Owls | They hunt.']);
      }
    });
  }

  it('keeps repeated and unknown tags, lists on bare lines, and signs that are no HTML', async () => {
    const result = await read(
      'a.ris',
      'TY  - JOUR\nAB  - <i>p</i><0.05 if a<b and c>d\nAB  - Second\nKW  - owl\nbarn owl\nZZ  - odd\nCO  - x\nDO  - https://doi.org/10.1/x\nPY  - 2019\nDA  - Mar 4\nER  -',
    );
    assert.deepEqual(fieldsOf(result.documents[0], 'abstract', 'keyword', 'zz', 'court'), {
      abstract: ['p<0.05 if a<b and c>d', 'Second'], keyword: ['owl', 'barn owl'], zz: ['odd'], court: [],
    });
    assert.deepEqual([result.documents[0].id, ...datesOf(result)], ['cases/a.ris#10.1/x', '2019-03-04']);
  });

  it('opens at the hit', async () => {
    const { source, documents } = await read('a.ris', RIS.replace('They hunt', 'They\n  <i>hunt</i>'));
    assert.deepEqual([documents[1].line, await placeOf(source, documents[1], 'abstract', 'hunt')], [5, [8, 5, 9]]);
  });

  it('leaves a text that quotes an export a text', async () => {
    for (const [name, content] of [
      ['a.txt', `The export looked like this:\n${RIS}${'We then read it. '.repeat(20)}`],
      ['a.md', RIS],
      ['a.txt', 'Title, abstract and more, we said.\nYes, so.'],
    ]) {
      assert.deepEqual((await read(name, content)).documents.map(({ id }) => id), [`cases/${name}`]);
    }
  });

  it('says so when a file holds no records', async () => {
    assert.match((await read('a.ris', 'Your session has expired.')).problems[0], /no RIS records/);
  });
});

describe('other tagged exports', () => {
  it('reads MEDLINE, with its headings', async () => {
    const result = await read(
      'a.ris',
      'PMID- 11\nDP  - 2019 Mar-Apr\nTI  - Night\n      cough\nLID - 10.1/y [doi]\nMH  - Asthma/*drug therapy\nMH  - Humans\nDA  - 20200101\n\nPMID- 12\nTI  - Owls',
    );
    assert.deepEqual(
      [result.documents.map(({ id }) => id), datesOf(result)], [['cases/a.ris#11', 'cases/a.ris#12'], ['2019-03 to 2019-04', '']],
    );
    assert.deepEqual(fieldsOf(result.documents[0], 'title', 'doi', 'heading', 'subheading', 'major_heading'), {
      title: ['Night cough'],
      doi: ['10.1/y'],
      heading: ['Asthma', 'Asthma/drug therapy', 'Humans'],
      subheading: ['drug therapy'],
      major_heading: ['Asthma'],
    });
  });

  it('reads both forms of Web of Science alike', async () => {
    const plain =
      'FN Web of Science\nVR 1.0\nPT J\nAU Pell, A\n   Vane, B\nTI Barn\n   owls\nSO BIRDS\nID PREY; NIGHT\n   FLIGHT\nPD DEC 16\nPY 2020\nUT WOS:1\nER\n\nEF';
    const table = 'PT\tAU\tTI\tSO\tID\tPD\tPY\tUT\nJ\tPell, A; Vane, B\tBarn owls\tBIRDS\tPREY; NIGHT FLIGHT\tDEC 16\t2020\tWOS:1\t\n';
    for (const content of [plain, table]) {
      const result = await read('a.txt', content);
      assert.deepEqual(fieldsOf(result.documents[0], 'id', 'title', 'author', 'keyword'), {
        id: ['WOS:1'], title: ['Barn owls'], author: ['Pell, A', 'Vane, B'], keyword: ['PREY', 'NIGHT FLIGHT'],
      });
      assert.deepEqual([datesOf(result), result.problems], [['2020-12-16'], []]);
    }
  });

  it("reads EndNote's tags", async () => {
    const { documents } = await read('a.enw', '%0 Journal Article\n%T Owls\n%K prey\nnight\n\n%0 Book\n%T Bats');
    assert.deepEqual([documents.map(({ title }) => title), valuesOf(documents[0], 'keyword')], [['Owls', 'Bats'], ['prey', 'night']]);
  });
});

describe('exports that were joined together', () => {
  it('lose nothing where the first has no last line end', async () => {
    const { documents } = await read(
      'a.ris', 'TY  - JOUR\nTI  - Owls\nER  -\ufeffTY  - BOOK\nTI  - Bats\nER  - TY  - CHAP\nTI  - Moths\nER  -',
    );
    assert.deepEqual(documents.map((document) => [document.title, valuesOf(document, 'type').length > 0]), [
      ['Owls', true], ['Bats', true], ['Moths', true],
    ]);
  });
});
