import { fieldsByTag } from '../field-names';
import { addImplied } from '../implied';
import { taggedReader } from './tagged';

const FIELD_TAGS = {
  title: 'TI T1 TT',
  abstract: 'AB N2',
  keyword: 'KW K1 DE',
  heading: 'MH',
  author: 'AU A1',
  editor: 'A2 ED',
  source: 'T2 JF JO JA J1 J2 BT SO',
  type: 'TY M3 PT',
  language: 'LA',
  date: 'PY Y1 DA YR',
  doi: 'DO DI DOI',
  pmid: 'PM PMID',
  id: 'ID',
  accession_number: 'AN',
  address: 'AD',
  references: 'CR',
  notes: 'N1',
  url: 'UR',
  volume: 'VL',
  issue: 'IS',
  issn: 'SN',
  publisher: 'PB',
  database: 'DB DP',
};
const USUAL_TAGS = new Set([...Object.values(FIELD_TAGS).join(' ').split(' '), 'ER', 'SP', 'EP']);
const TAG = /^\s*([A-Z][A-Z0-9]{1,3})(\s*)[-–](\s*)/;

export const ris = taggedReader({
  name: 'RIS',
  firstTag: 'TY',
  lastTag: 'ER',
  listTags: ['KW', 'MH', 'AU', 'A1', 'A2', 'AD', 'UR', 'SN', 'DB', 'DO', 'AN', 'M3', 'LA', 'CR'],
  notesTag: 'N1',
  fieldOf: fieldsByTag(FIELD_TAGS),

  split(line, opening) {
    const [start, tag, before, after] = TAG.exec(line) ?? [];
    if (start === undefined) return undefined;
    const text = line.slice(start.length);
    // Untagged text can look much like a tag: "UK - based", "ER-positive", "ER - negative".
    const isSpacedLikeTag = before.length > 1 ||
      ((after !== '' || text === '') && (opening ? TAG.exec(opening)![2] === before : tag === 'TY'));
    const isTag = isSpacedLikeTag || (before !== '' && USUAL_TAGS.has(tag));
    return isTag && (tag !== 'ER' || text === '' || before.length > 1) ? [tag, text] : undefined;
  },

  complete(record) {
    // These tags are the title only where there is no other.
    const title = record.first('title') ?? record.first('ct') ?? record.first('st');
    if (title && !record.first('title')) record.addText('title', title);
    addImplied(record);
  },
});
