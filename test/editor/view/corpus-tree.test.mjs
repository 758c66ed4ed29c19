import assert from 'node:assert/strict';
import { corpusRows } from '../../../client/src/corpus-tree.ts';
import { summarize } from '../../../server/src/service/documents/corpus-summary.ts';

const shown = (rows) => rows.map(({ label, description }) => [label, description].filter(Boolean).join(' | '));

function rowsFor(problems) {
  const skipped = new Set(problems.map(({ path }) => path)).size;
  return corpusRows(summarize({
    documents: 1200, files: 3, complete: true, skipped, formats: { PDF: 2, RIS: 1198 }, fields: { text: 2 }, problems,
  }));
}

describe('The Corpus view’s rows', () => {
  it('count documents by format and field, most first', () => {
    const rows = rowsFor([]);
    assert.deepEqual(shown(rows), ['Formats | 1,200 documents', 'Fields | 1', 'No file left out']);
    assert.deepEqual(shown([...rows[0].children(), ...rows[1].children()]), ['RIS | 1,198', 'PDF | 2', 'text | 2']);
  });

  it('group reasons that differ only in their numbers', () => {
    const reasons = rowsFor([
      { path: 'a.zip!a.mp3', reason: 'MP3 files are not supported' },
      { path: 'b.pdf', reason: 'pages 2, 4-6 have no text' },
      { path: 'c.pdf', reason: 'pages 1 and 9 have no text' },
    ])[2].children();
    assert.deepEqual(shown(reasons), ['2 files: pages … have no text', '1 file: MP3 files are not supported']);
    assert.deepEqual(shown(reasons.flatMap((row) => row.children())), [
      'b.pdf | pages 2, 4-6 have no text', 'c.pdf | pages 1 and 9 have no text', 'a.zip!a.mp3',
    ]);
  });

  it('divide 100,000 files into ranges, and lose none', () => {
    const paths = Array.from({ length: 100_001 }, (_, index) => `${index}.tif`);
    const ranges = rowsFor(paths.map((path) => ({ path, reason: 'it is a picture' })))[2].children()[0].children();
    assert.deepEqual([ranges.length, shown(ranges)[1]], [201, '501–1,000 | from 500.tif']);
    assert.deepEqual(ranges.flatMap((range) => range.children()).map(({ path }) => path), paths);
  });
});
