/** Fields that a record holds under another name. */
import { isNlmType } from '../../query/publication-types';
import type { MappedRecord } from './record';

/** Where reference managers keep the PMID, by the database that the record came from. */
const PMID_FIELDS: [database: RegExp, fields: string[]][] = [
  [/scopus/i, ['c2', 'custom2']],
  [/embase|medline/i, ['c5', 'custom5']],
  [/\bnlm\b|pubmed|ovid medline/i, ['accession_number']],
];

const CINAHL_TYPES = /(?:^|Publication Type: )([^.:]{1,300})\. Journal Subset:/;

/** For the records of a reference manager. */
export function addImplied(record: MappedRecord): void {
  const databases = record.values.filter(({ field }) => field === 'database').map(({ text }) => text).join();
  addIdentifiers(record, databases);
  for (const type of typesInNotes(record.first('notes') ?? '', databases)) record.addText('type', type);
}

/** EndNote keeps PubMed's publication types as lines of the notes, and CINAHL's as their first sentence. */
function typesInNotes(notes: string, databases: string): string[] {
  const lines = notes.split(/[\r\n]+/);
  const isOfPubMed = /\bnlm\b|pubmed/i.test(databases) || lines.includes('Journal Article');
  return isOfPubMed ? lines.filter(isNlmType) : (CINAHL_TYPES.exec(notes)?.slice(1) ?? []);
}

/** RIS and EndNote have no agreed place for the PMID, and EBSCO puts the DOI among the links. */
function addIdentifiers(record: MappedRecord, databases: string): void {
  const linked = record.first('l3');
  if (linked?.startsWith('10.') && !record.first('doi')) record.addText('doi', linked);
  if (record.first('pmid')) return;
  const candidates = PMID_FIELDS.flatMap(([database, fields]) =>
    database.test(databases) ? fields.map((field) => record.first(field)) : []);
  const pmid = candidates.find((text) => /^\d{1,8}$/.test(text ?? '')) ?? /PUBMED (\d+)/.exec(record.first('c3') ?? '')?.[1];
  if (pmid) record.addText('pmid', pmid);
}

/** PubMed also searches a record's status as a subset: `medline[sb]`, `inprocess[sb]`. */
export function addStatusSubset(record: MappedRecord): void {
  record.addText('subset', record.first('status')?.replace('In-Data-Review', 'In-Process').replaceAll('-', '') ?? '');
}
