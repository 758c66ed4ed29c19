import { hash } from 'node:crypto';
import { decodeHTMLStrict } from 'entities/decode';
import type { Document } from '../../text/document';
import type { Source } from '../source';
import { type MappedRecord, oneLine } from './record';

const KEY_FIELDS = ['id', 'pmid', 'accession_number', 'doi', 'record_id', 'key'];

/** Makes the documents of one file's records, with ids that outlast a new export. */
export class RecordDocuments {
  private readonly uses = new Map<string, number>();
  private readonly fileName: string;

  constructor(private readonly source: Source) {
    this.fileName = source.name;
  }

  /** The record's own values come first, in their order. */
  documentOf(record: MappedRecord, line: number): Document {
    const { path } = this.source;
    const key = ownKey(record) ?? contentHash(record);
    const values = [...record.values, { field: 'path', text: path }];
    if (record.first('id') === undefined) values.push({ field: 'id', text: key });
    return {
      id: `${path}#${this.unique(key)}`,
      title: oneLine(decodeHTMLStrict(record.first('title') ?? this.fileName)),
      values,
      dates: record.dates,
      line,
    };
  }

  private unique(key: string): string {
    let uses = this.uses.get(key) ?? 0;
    let candidate = key;
    if (uses > 0) {
      do candidate = `${key}~${++uses}`;
      while (this.uses.has(candidate));
      this.uses.set(key, uses);
    }
    this.uses.set(candidate, 1);
    return candidate;
  }
}

function ownKey(record: MappedRecord): string | undefined {
  for (const field of KEY_FIELDS) {
    const key = record.first(field);
    // A copy, since a slice that is remembered would keep its whole chunk of the file in memory.
    if (key !== undefined) return Buffer.from(oneLine(key)).toString();
  }
  return undefined;
}

/** Neither the order of the keys nor the file's spacing changes it. */
function contentHash({ values }: MappedRecord): string {
  const content = values.map(({ field, text }) => `${field}\0${text}`).sort();
  return hash('sha1', content.join('\0')).slice(0, 12);
}
