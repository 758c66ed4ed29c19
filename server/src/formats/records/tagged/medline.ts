import { fieldsByTag } from '../field-names';
import { addStatusSubset } from '../implied';
import { taggedReader } from './tagged';

/** A tag is padded to four characters, though editors may squeeze the padding. */
const TAG = /^([A-Z][A-Z0-9]{1,3})(?: +|(?<=^.{4}))[-–](?: +|$)/;

export const medline = taggedReader({
  name: 'MEDLINE',
  firstTag: 'PMID',
  lastTag: 'ER',
  titleTag: 'TI',
  listTags: [],
  fieldOf: fieldsByTag({
    title: 'TI TT',
    abstract: 'AB OAB',
    keyword: 'OT',
    heading: 'MH',
    author: 'AU FAU CN',
    editor: 'ED FED',
    source: 'JT TA SO BTI',
    type: 'PT',
    language: 'LA',
    date: 'DP',
    pmid: 'PMID',
    address: 'AD IRAD',
    references: 'CIN CON EIN EFR',
    substance: 'RN NM',
    entered: 'DCOM',
    edat: 'EDAT',
    crdt: 'CRDT',
    mhda: 'MHDA',
    date_revised: 'LR',
    subset: 'SB',
    status: 'STAT',
    country: 'PL',
    funding: 'GR',
    volume: 'VI',
    issue: 'IP',
    pages: 'PG',
    issn: 'IS',
  }),

  split(line) {
    const match = TAG.exec(line);
    return match ? [match[1], line.slice(match[0].length)] : undefined;
  },

  complete(record, entries) {
    const doi = entries.find(([tag, text]) => (tag === 'LID' || tag === 'AID') && text.endsWith('[doi]'));
    if (doi) record.addText('doi', doi[1].slice(0, -'[doi]'.length).trim());
    addStatusSubset(record);
    const book = entries.find(([tag]) => tag === 'BTI');
    if (book && !record.first('title')) record.addText('title', book[1]);
  },
});
