import { ORIGIN } from '../../../formats/records/own-exports';
import { keyOf, onOneLine, type Row } from './rows';

/** In the order written. */
const TAGS = {
  author: 'AU',
  editor: 'A2',
  source: 'T2',
  volume: 'VL',
  issue: 'IS',
  keyword: 'KW',
  language: 'LA',
  doi: 'DO',
  issn: 'SN',
  publisher: 'PB',
  address: 'AD',
  url: 'UR',
  database: 'DB',
  notes: 'N1',
};
const WRITTEN_OTHERWISE = 'id title date path type abstract text pages sp ep pmid accession_number heading'.split(' ');
const REFERENCE_TYPES = new Set(
  `ABST ADVS AGGR ANCIENT ART BILL BLOG BOOK CASE CHAP CHART CLSWK COMP CONF CPAPER CTLG DATA DBASE DICT EBOOK ECHAP
  EDBOOK EJOUR ELEC ENCYC EQUA FIGURE GEN GOVDOC GRANT HEAR ICOMM INPR JFULL JOUR LEGAL MANSCPT MAP MGZN MPCT MULTI MUSIC
  NEWS PAMP PAT PCOMM RPRT SER SLIDE SOUND STAND STAT THES UNBILL UNPB VIDEO`.split(/\s+/),
);

type Entry = [tag: string, value: string | undefined];

export async function* ris(rows: AsyncIterable<Row[]>, fields: string[]): AsyncGenerator<string> {
  const untagged = fields.filter((field) => !Object.hasOwn(TAGS, field) && !WRITTEN_OTHERWISE.includes(field));
  const lineOf = ([tag, value]: Entry): string => (value ? `${tag}  - ${value}\r\n` : '');
  // Without the byte-order mark, EndNote on Windows may read UTF-8 as its own code page.
  yield '\ufeff';
  for await (const some of rows) yield some.map((row) => `${entriesOf(row, untagged).map(lineOf).join('')}ER  - \r\n\r\n`).join('');
}

function entriesOf(row: Row, untagged: string[]): Entry[] {
  const { id, title, date, valuesOf } = row;
  const each = (tag: string, values: string[]): Entry[] => values.map((value) => [tag, value]);
  const either = (field: string, other: string): string[] => (valuesOf(field).length > 0 ? valuesOf(field) : valuesOf(other));
  const [firstPage, lastPage] = valuesOf('pages')[0]?.split(/\s*[-–]+\s*/, 2) ?? [valuesOf('sp')[0], valuesOf('ep')[0]];
  const [, year, month = '', day = ''] = /^(\d{4})(?:-(\d\d))?(?:-(\d\d))?/.exec(date ?? '') ?? [];
  return [
    ['TY', typeOf(row)],
    ['ID', onOneLine(keyOf(id))],
    ['TI', valuesOf('title')[0] ?? onOneLine(title)],
    ...each('TT', valuesOf('title').slice(1)),
    ['PY', year],
    ['DA', month && `${year}/${month}/${day}`],
    ['AB', either('abstract', 'text').join(' ')],
    ['SP', firstPage],
    ['EP', lastPage],
    ...each(
      'M3',
      valuesOf('type').filter((type) => !REFERENCE_TYPES.has(type)),
    ),
    ...each('AN', either('accession_number', 'pmid')),
    ...Object.entries(TAGS).flatMap(([field, tag]) => each(tag, valuesOf(field))),
    ...untagged.map((field): Entry => ['N1', valuesOf(field).length > 0 ? `${field}: ${valuesOf(field).join('; ')}` : undefined]),
    [ORIGIN.tag, ORIGIN.prefix + onOneLine(id)],
    // Not every program knows these two, so they come last.
    ...each('PM', valuesOf('pmid')),
    ...each('MH', valuesOf('heading')),
  ];
}

function typeOf({ valuesOf }: Row): string {
  const has = (...fields: string[]): boolean => fields.some((field) => valuesOf(field).length > 0);
  const guess = has('pn')
    ? 'PAT'
    : has('court')
      ? 'CASE'
      : has('from')
        ? 'ICOMM'
        : has('source', 'doi', 'pmid', 'abstract')
          ? 'JOUR'
          : 'GEN';
  return valuesOf('type').find((type) => REFERENCE_TYPES.has(type)) ?? guess;
}
