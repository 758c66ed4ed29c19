import assert from 'node:assert/strict';
import { descriptorXml, medline } from '../support/mesh.mjs';
import { useQueryEditor, whenWhole } from '../support/query-editor.mjs';

const RECORDS = medline({
  1: ['Lantern Fever/*therapy'], 2: ['Lantern Fever, Chronic'], 3: ['Lantern Fever, Chronic', 'Lantern Oil'], 4: ['Soot Cough'],
});

describe('subject headings in the editor', () => {
  let client, uri;
  const show = async (text) => {
    await client.edit(uri, text);
    return client.titlesWhen(uri, (titles) => titles.every((title) => /^(?:\d|No count: (?!.*being read))/.test(title)));
  };

  const editor = useQueryEditor({ 'all.nbib': RECORDS, 'bquery.json': '{"mesh": "desc.xml"}', 'desc.xml': descriptorXml() });
  before(async () => {
    ({ client, uri } = editor);
    await show('@dialect ovid\nexp Fevers/');
  });

  /** The line as each offered heading or subheading would leave it. The cursor is at the bar. */
  async function completed(dialect, line) {
    const text = line.replace('|', '');
    await show(`@dialect ${dialect}\n${text}`);
    const params = { textDocument: { uri }, position: { line: 1, character: line.indexOf('|') } };
    const isHeading = (item) => /^(?:Sub)?heading/i.test(item.detail ?? item.labelDetails?.description ?? '');
    const ask = async () => (await client.request('textDocument/completion', params)).items.filter(isHeading);
    return (await whenWhole(ask, (items) => items.length > 0))
      .map(({ textEdit: { range, newText } }) => text.slice(0, range.start.character) + newText + text.slice(range.end.character));
  }

  it('offers the records\' commonest headings first', async () => {
    assert.deepEqual(await completed('ovid', 'exp lant|'), ['exp Lantern Fever, Chronic/', 'exp Lantern Oil/', 'exp Lantern Fever/']);
  });

  it('completes entry terms, subheadings and closed quotes in each database\'s form', async () => {
    for (const [dialect, line, expected] of [
      ['ovid', '1. wick sick|', '1. Lantern Fever/'],
      ['ovid', 'Soot Cough/ or *balm|', 'Soot Cough/ or *"Balms and Salves"/'],
      ['ovid', 'exp mar|sh/dt', 'exp Marsh Ague/dt'],
      ['ovid', 'Soot Cough/dt, rehab|', 'Soot Cough/dt, rh'],
      ['pubmed', '"soo|"', '"Soot Cough"[mh]'],
      ['pubmed', '"soo|"[majr] OR ague', '"Soot Cough"[majr] OR ague'],
      ['pubmed', '"Soot Cough/rehab|"[mh]', '"Soot Cough/rehabilitation"[mh]'],
      ['cochrane', '[mh ^"soo|"]', '[mh ^"Soot Cough"]'],
      ['embase', "'soo|'", "'Soot Cough'/exp"],
      ['ebsco', '(MH "soo|+")', '(MH "Soot Cough+")'],
      ['terms', 'heading(="soo|")', 'heading(="Soot Cough")'],
    ]) assert.deepEqual(await completed(dialect, line), [expected], line);
  });

  it('offers no heading where a word is being written', async () => {
    for (const [dialect, line] of [
      ['ovid', 'soo|.ti,ab.'], ['ovid', '(ague or soo|).tw.'], ['ovid', '((soo| or x) adj3 (y or z)).tw.'],
      ['pubmed', '"soo|"[tiab]'], ['embase', "'soo|':ti"], ['terms', '"soo|"'],
    ]) {
      assert.deepEqual(await completed(dialect, line), [], line);
    }
  });

  it('shows what MeSH says of a heading, as text', async () => {
    await show('@dialect ovid\nexp Lantern Fever/\nWick Sickness/');
    const [exploded, alone] = await Promise.all([1, 2].map(async (line) => (await client.hover(uri, line, 6)).contents.value));
    assert.match(exploded, /Includes 2 narrower headings: `Lantern Fever, Chronic` \(2 documents\), `Soot Cough` \(1\)/);
    assert.match(exploded, /Broader: `Fevers`, `Trade Diseases`\s+Entry terms: `Wick Sickness`(?!,)/);
    assert.match(exploded, /A fever of \\<lamp\\> .*\\\*wick\\\*/);
    assert.match(alone, /entry term for `Lantern Fever`.*Leaves out 2 narrower headings/s);
  });

  it('puts a caveat beside the count of each line that it concerns', async () => {
    const caveat = '"Lantern Oil" is not in the MeSH file, so it is not exploded.';
    const titles = await show('@dialect ovid\nexp Lantern Oil/\nSoot Cough/\n1 or 2');
    assert.deepEqual(titles, [`1 document · ${caveat}`, '1 document', `2 documents · ${caveat}`]);
  });
});
