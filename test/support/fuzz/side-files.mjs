// The files other than documents and searches that users hand over: a sound sample of each, and its reader.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { descriptorsIn } from '../../../server/src/corpus/mesh/descriptors.ts';
import { readSettings } from '../../../server/src/corpus/settings.ts';
import { SourceFile } from '../../../server/src/formats/source-file.ts';
import { readQueryLog } from '../../../server/src/service/asking/query-log.ts';
import { readQrels } from '../../../server/src/service/ranking/evaluation/qrels.ts';
import { questionsIn } from '../../../server/src/service/ranking/evaluation/topics.ts';
import { marksInCsv } from '../../../server/src/service/recall/labels.ts';
import { readTermList } from '../../../server/src/service/reporting/term-list.ts';
import { listNamed } from '../../../server/src/service/testing/lists.ts';
import { importHistory } from '../../../server/src/service/translation/import-history.ts';
import { descriptorXml, DESCRIPTORS, treeList } from '../mesh.mjs';

const folder = mkdtempSync(join(tmpdir(), 'bquery-side-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const textOf = (path) => readFileSync(path, 'utf8');
const mesh = (path) => [...descriptorsIn(new SourceFile(path, 'mesh'))];
const history = {
  platform: 'PubMed', search_string: 'nap[ti]', authors: [{ name: 'Lee' }], date: { search_conducted: '2020.01.02' },
  record_info: { url: 'x' },
};

const SAMPLES = {
  'bquery.json': [
    '{"include": ["a/**", "*.{ris,txt}"], "exclude": ["b (1)"], "columns": {"Note": "text"}}',
    () => readSettings(folder).isFileIncluded('a/b.txt'),
  ],
  'desc.xml': [descriptorXml(DESCRIPTORS.slice(0, 2)), mesh],
  'trees.bin': [treeList(DESCRIPTORS.slice(0, 3)), mesh],
  'log.csv': ['Query,Count\n"flu, shot",12\npool hours,"1,200"\n', readQueryLog],
  'qrels.txt': ['1 0 a.txt 1\n1 0 b.txt 0\n2 0 a.txt 2\n', readQrels],
  'topics.tsv': ['1\tIs a host liable?\n2\tWho pays?\n', questionsIn],
  'marks.csv': ['id,relevant\na.txt,yes\n"b.txt",0\n', (path) => marksInCsv(textOf(path))],
  'terms.txt': [
    'Agreed terms:\n1. price w/3 list\n2)\t“rebate*” AND (a OR b)\n- lunch\n',
    (path) => readTermList({ text: textOf(path), path }),
  ],
  'known.txt': [
    'PMID 1234567\n1. https://doi.org/10.1000/a(1)2\nLee A. Naps. 2019. doi:10.1000/b.\na/b.txt\n',
    (path) => listNamed({ strategy: { source: { path } }, corpus: { folder } }, path),
  ],
  'history.json': [JSON.stringify(history), (path) => importHistory({ path })],
};

/** `read` takes any text, and gives the message with which it is refused, if it is. */
export const SIDE_FILES = Object.entries(SAMPLES).map(([name, [sample, reader]]) => ({
  name,
  sample,
  async read(text) {
    writeFileSync(join(folder, name), text);
    try {
      await reader(join(folder, name));
      return undefined;
    } catch (error) {
      if ([TypeError, RangeError, SyntaxError, ReferenceError].includes(error.constructor)) throw error;
      return error.message;
    }
  },
}));
