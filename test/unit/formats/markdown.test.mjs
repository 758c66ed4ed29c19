import assert from 'node:assert/strict';
import { analyzeValue, flowsOf } from '../../../server/src/text/analyze.ts';
import { read, placeOf, valuesOf } from './files.mjs';

/** The paragraphs of the body, without its asides. */
async function paragraphsOf(markdown) {
  const value = (await read('a.md', markdown)).documents[0].values.find(({ field }) => field === 'text');
  const [{ decoded }] = flowsOf(value);
  return analyzeValue(value).paragraphs.map((extent) => decoded.text.slice(...extent).replace(/\s+/g, ' '));
}

describe('Markdown', () => {
  it('takes fields from its front matter', async () => {
    const { source, documents } = await read(
      'a.md', '---\ntitle: Hale v. Brandt\ndate: 2019-03-04\ntags: [stairs, rail]\ndocket: 007\n---\nThe rail broke.\n',
    );
    const [document] = documents;
    assert.equal(document.title, 'Hale v. Brandt');
    assert.deepEqual(document.dates, [{ field: 'date', from: 20190304, to: 20190304 }]);
    assert.deepEqual(
      ['keyword', 'docket', 'text'].map((name) => valuesOf(document, name)), [['stairs', 'rail'], ['007'], ['The rail broke.\n']],
    );
    assert.deepEqual(await placeOf(source, document, 'title', 'Brandt'), [1, 15, 21]);
    assert.deepEqual(await placeOf(source, document, 'text', 'rail'), [6, 4, 8]);
  });

  it('takes its title from its first heading, or else from its name', async () => {
    assert.equal((await read('a.md', '# The *Mill* Case\n\nText.')).documents[0].title, 'The Mill Case');
    assert.equal((await read('notes.md', 'Text.')).documents[0].title, 'notes');
  });

  it('keeps broken front matter as text, and says so', async () => {
    const text = '---\ntitle: [open\ncourt: x\n---\nBody.';
    const { documents, problems } = await read('a.md', text);
    assert.deepEqual(valuesOf(documents[0], 'text'), [text]);
    assert.match(problems[0], /not valid YAML/);
  });

  it('makes a paragraph of each block, whatever the line ends', async () => {
    const text = '# Facts\nThe rail\nbroke.\n\n- one\n- two\n\n> She\n> fell.\n\n| a | b |\n|---|---|\n| c | d |\n';
    for (const lineEnd of ['\n', '\r\n', '\r']) {
      assert.deepEqual(
        await paragraphsOf(text.replaceAll('\n', lineEnd)), ['Facts', 'The rail broke.', 'one', 'two', 'She fell.', 'a b', 'c d'],
      );
    }
  });

  it('lets a phrase run over markup, and keeps brackets that are no link', async () => {
    assert.deepEqual(await paragraphsOf('A [trade](files/x.md) **secret** <!-- sic --> in "[t]he" my_file'), [
      'A trade secret in "[t]he" my_file',
    ]);
  });
});
