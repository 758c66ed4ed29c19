/** The fields that every corpus knows. Any other column or key is a field by its own name. */
import { fieldOfSynonym } from './field-synonyms';

export interface Field {
  name: string;
  short?: string;
  /** For a message, where the name would say little. */
  plainName?: string;
  holds: 'text' | 'dates' | 'symbols';
  /** Searched only when it is named, never by a bare term. */
  onRequest?: true;
}

export const FIELDS: readonly Field[] = [
  { name: 'title', short: 'ti', holds: 'text' },
  { name: 'abstract', short: 'ab', holds: 'text' },
  { name: 'text', short: 'te', holds: 'text' },
  { name: 'keyword', short: 'kw', holds: 'text' },
  { name: 'heading', short: 'mh', plainName: 'subject headings', holds: 'text' },
  { name: 'author', short: 'au', holds: 'text' },
  { name: 'source', short: 'so', holds: 'text', onRequest: true },
  { name: 'type', short: 'pt', plainName: 'publication type', holds: 'text', onRequest: true },
  { name: 'language', short: 'la', holds: 'text', onRequest: true },
  { name: 'date', short: 'da', holds: 'dates', onRequest: true },
  { name: 'entered', plainName: 'entry date', holds: 'dates', onRequest: true },
  { name: 'edat', plainName: 'Entrez date', holds: 'dates', onRequest: true },
  { name: 'crdt', plainName: 'create date', holds: 'dates', onRequest: true },
  { name: 'mhda', plainName: 'MeSH date', holds: 'dates', onRequest: true },
  { name: 'date_revised', plainName: 'revision date', holds: 'dates', onRequest: true },
  { name: 'substance', holds: 'text' },
  { name: 'registry', holds: 'text', onRequest: true },
  { name: 'issn', holds: 'text', onRequest: true },
  { name: 'volume', holds: 'text', onRequest: true },
  { name: 'issue', holds: 'text', onRequest: true },
  { name: 'pages', holds: 'text', onRequest: true },
  { name: 'country', holds: 'text', onRequest: true },
  { name: 'funding', holds: 'text', onRequest: true },
  { name: 'subset', holds: 'text', onRequest: true },
  { name: 'doi', holds: 'text' },
  { name: 'pmid', holds: 'text' },
  { name: 'court', short: 'co', holds: 'text' },
  { name: 'judge', short: 'ju', holds: 'text' },
  { name: 'synopsis', short: 'sy', holds: 'text' },
  { name: 'headnote', short: 'he', holds: 'text' },
  { name: 'address', holds: 'text', onRequest: true },
  { name: 'references', holds: 'text', onRequest: true },
  { name: 'from', holds: 'text' },
  { name: 'to', holds: 'text' },
  { name: 'custodian', holds: 'text' },
  { name: 'id', holds: 'text', onRequest: true },
  { name: 'path', holds: 'text', onRequest: true },
  { name: 'claims', short: 'clm', holds: 'text' },
  { name: 'description', holds: 'text' },
  { name: 'assignee', holds: 'text' },
  { name: 'inventor', holds: 'text' },
  { name: 'pn', holds: 'text' },
  { name: 'filed', holds: 'dates', onRequest: true },
  { name: 'priority', holds: 'dates', onRequest: true },
  { name: 'cpc', holds: 'symbols' },
  { name: 'ipc', holds: 'symbols' },
  { name: 'uspc', holds: 'symbols' },
];

const BY_NAME = new Map(FIELDS.flatMap((field) => [[field.name, field] as const, [field.short ?? field.name, field] as const]));

/** The built-in field with this name, short name or synonym, in any letter case. */
export function knownField(name: string): Field | undefined {
  return BY_NAME.get(fieldOfSynonym(name.toLowerCase()) ?? name.toLowerCase());
}

export function isSearchedByDefault(name: string): boolean {
  return !BY_NAME.get(name)?.onRequest;
}
