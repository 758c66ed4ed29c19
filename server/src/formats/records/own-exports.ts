/** Results that were exported and then piped or copied among the documents would count a second time. Each names its document. */
import type { Source } from '../source';
import type { MappedRecord } from './record';

/** In RIS, one of the tags that are left to users holds the document's id. */
export const ORIGIN = { tag: 'U5', prefix: 'bquery:' };
const AFTER_FILE = /[#!](?<=\.\w{1,10}.)/;

/** Tells the records of one file that were exported from documents of the same corpus. */
export class OwnExports {
  count = 0;
  private readonly files = new Map<string, boolean>();

  constructor(private readonly source: Source) {}

  has(record: MappedRecord): boolean {
    const path = originOf(record)?.split(AFTER_FILE, 1)[0];
    const isOwn = path !== undefined && this.isInCorpus(path);
    if (isOwn) this.count++;
    return isOwn;
  }

  private isInCorpus(path: string): boolean {
    if (!this.files.has(path)) this.files.set(path, this.source.surroundings.has(path));
    return this.files.get(path)!;
  }
}

/** The mark is taken out of the record, since its words are not the document's. */
function originOf(record: MappedRecord): string | undefined {
  const { values } = record;
  const at = values.findIndex(({ field, text }) => field === 'match' || (field === 'u5' && text.startsWith(ORIGIN.prefix)));
  if (at < 0) return undefined;
  if (values[at].field === 'u5') return values.splice(at, 1)[0].text.slice(ORIGIN.prefix.length);
  return /^(?:hit|near miss)$/.test(values[at].text) && record.first('rank') ? record.first('id') : undefined;
}
